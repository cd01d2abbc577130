// The table's optional rules, and the line that keeps them and its homebrew in view on every page.

import { field, note, panel, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { listing, t } from "../shared/language.js";
import { changedRules, optionalRules } from "../shared/optional-rules.js";
import { refusalOf } from "../shared/refusal.js";
import { withPart } from "../shared/values.js";
import { change } from "../table/store.js";

/** @param {Table} table */
export function optionalRulesPanel(table) {
  /** @type {Json} */
  const rules = table.situation.rules ?? {};
  const fields = Object.entries(optionalRules()).map(([key, { name, choices }]) => {
    /** @param {string} picked */
    function pick(picked) {
      const value = choices.slice(1).find(([each]) => String(each) === picked)?.[0];
      return change("rules", ({ situation }) => ({ situation: withPart(situation, ["rules", key], value) }));
    }
    const options = choices.map(([value, label]) => /** @type {[string, string]} */ ([String(value), label]));
    return field(name, select(options, String(rules[key] ?? choices[0][0]), pick));
  });
  return panel(
    "optional-rules",
    t("Optional rules"),
    null,
    note(t("These hold for everything that the table does in Fallout.")),
    h("div.fields", null, fields),
    refusalOf("rules"),
  );
}

/** @param {Table} table */
export function houseRulesLine({ packs, situation }) {
  const rules = [...packs.map(({ name }) => name), ...changedRules(situation.rules ?? {})];
  const text = t("In play: {rules}", { rules: listing(rules) });
  return rules.length > 0 && h("p.house-rules", null, h("a", { href: "#homebrew" }, text));
}
