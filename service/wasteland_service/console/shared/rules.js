// Rules, in the service's own words, one click from wherever they count.

import { button, note } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { t } from "./language.js";
import { plainText } from "./prose.js";
import { rowOf } from "./reference.js";
import { signed } from "./words.js";

/** @param {Row<"rules">} row */
const ruleText = (row) => [
  h("p", null, plainText(row.text)),
  row.ruling && h("p.ruling", null, h("strong", null, t("Our ruling.")), " ", plainText(row.ruling)),
];

/** Text that opens a rule. @param {string} rule @param {View} label */
export function ruleLink(rule, label) {
  const body = () => {
    const row = rowOf("rules", rule);
    return row ? [h("h3", null, row.title), ruleText(row)] : note(t("This rule is not in the reference."));
  };
  return button(label, () => openDialog(t("The rule"), body), { class: "link", "aria-haspopup": "dialog" });
}

/**
 * Numbers that go into a total, each one click from its rule.
 * @param {{rule: string, label: string, value: number}[]} parts @param {[string, number]} [first] @param {[string, number]} [total]
 */
export function sum(parts, first, total) {
  /** @param {string} selector @param {View} label @param {View} value */
  const line = (selector, label, value) => h(selector, null, h("span", null, label), h("b", null, value));
  return h(
    "ul.sum",
    null,
    first && line("li", ...first),
    parts.map(({ rule, label, value }) => line("li", ruleLink(rule, label), signed(value))),
    total && line("li.total", ...total),
  );
}
