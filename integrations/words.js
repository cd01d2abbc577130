// The words of every language but English, for a build to bundle. Python reads them from the catalogues.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

const OWN_PYTHON = `${import.meta.dirname}/../.venv/bin/python`;

/** @returns {import("../service/wasteland_service/console/shared/language.js").Catalog[]} */
export function catalogs() {
  const python = existsSync(OWN_PYTHON) ? OWN_PYTHON : "python3";
  const printed = execFileSync(python, ["-m", "wasteland_service.console_words"], { maxBuffer: Infinity });
  return JSON.parse(printed.toString());
}
