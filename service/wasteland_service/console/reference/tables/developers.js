// The API's own terms. Here alone, ids are shown.

import { t } from "../../shared/language.js";
import { purposeName } from "../../shared/result/names.js";
import { code, each, oneOf } from "../cells.js";
import { linkTo } from "../links.js";
import { withCode } from "../prose.js";

/** @import { Column, Layout, Layouts } from "../types.js" */

/** @param {string} key @param {Column[]} others @returns {Layout} */
const glossary = (key, ...others) => ({
  columns: [[t("Id"), key, code], [t("Meaning"), "text", withCode], ...others],
});

/** @returns {Column} */
const game = () => [
  t("Game"),
  "game",
  oneOf({ fallout: "Fallout", astate: "a|state", common: t("Both games") }),
];

/** @returns {Layouts} */
export const developerTables = () => ({
  "effect-targets": glossary("target"),
  "effect-circumstances": glossary("circumstance"),
  "creature-attacks": {
    columns: [
      [t("Id"), "attack", code],
      [t("Name"), "name"],
      [t("Creatures"), "creatures", each(linkTo("creatures"))],
    ],
  },
  purposes: glossary("purpose", [t("Shown as"), "purpose", purposeName], game()),
  "event-kinds": glossary("kind", game()),
  "refusal-codes": glossary("code", game()),
  corrections: glossary("correction", [t("Version of the rules"), "rulesVersion"], game()),
});
