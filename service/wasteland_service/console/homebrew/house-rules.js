// The table's optional rules, and the line that keeps them and its homebrew in view on every page.

import { note, panel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { inPlay, optionalRuleFields } from "../shared/optional-rules.js";
import { refusalOf } from "../shared/refusal.js";
import { withPart } from "../shared/values.js";
import { change } from "../table/store.js";

/** @param {Table} table */
export function optionalRulesPanel(table) {
  const fields = optionalRuleFields(table.situation.rules ?? {}, (key, value) =>
    change("rules", ({ situation }) => ({ situation: withPart(situation, ["rules", key], value) })),
  );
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
  const rules = inPlay(packs, situation.rules ?? {});
  if (!rules) return null;
  return h("p.house-rules", null, h("a", { href: "#homebrew" }, t("In play: {rules}", { rules })));
}
