// The words of every language but English, for a build to bundle. Python reads them from the catalogues.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

const OWN_PYTHON = `${import.meta.dirname}/../.venv/bin/python`;

/** The JSON that Python prints. @param {string[]} options */
export function fromPython(...options) {
  const python = existsSync(OWN_PYTHON) ? OWN_PYTHON : "python3";
  return JSON.parse(execFileSync(python, options, { maxBuffer: Infinity }).toString());
}

/** @returns {import("../service/wasteland_service/console/shared/language.js").Catalog[]} */
export const catalogs = () => fromPython("-m", "wasteland_service.console_words");
