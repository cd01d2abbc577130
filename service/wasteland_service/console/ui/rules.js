// Rules and refusals, in the service's own words.

import { reference, retryLookups } from "../api/lookups.js";
import { h } from "../lib/dom.js";
import { signed, words } from "../lib/words.js";
import { store } from "../table/store.js";
import { button, note } from "./controls.js";
import { openDialog } from "./dialog.js";

/** A row of the table `rules`. @param {Json} row */
export const ruleText = (row) => [
  h("p", null, row.text),
  row.ruling && h("p.ruling", null, h("strong", null, "Our ruling. "), row.ruling),
];

/** Text that opens a rule. @param {string} rule @param {View} label */
export function ruleLink(rule, label) {
  const body = () => {
    const { value, problem, pending } = reference("rules");
    const row = value?.rows.find((/** @type {Json} */ each) => each.rule === rule);
    if (!row) return refusal(problem) || note(pending ? "Looking it up…" : "This server has no such rule.");
    return [h("h3", null, row.title), ruleText(row), note(h("code", null, rule))];
  };
  return button(label, () => openDialog("The rule", body), { class: "link", "aria-haspopup": "dialog" });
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

/** @param {import("../api/problem.js").Problem | undefined} problem @returns {View} */
export function refusal(problem) {
  if (!problem) return null;
  const { errors, rule, code } = problem.details;
  /** @param {Json} error */
  const complaint = ({ pointer, message }) => {
    const name = pointer.split("/").findLast((/** @type {string} */ step) => /\D/.test(step));
    return h("span", null, name ? `${words(name)}: ${message}` : message);
  };
  return h(
    "p.refusal",
    { role: "alert", "data-code": code },
    errors?.length ? errors.map(complaint) : h("span", null, problem.message),
    rule && ruleLink(rule, "See the rule"),
    problem.passing && button("Try again", tryAgain, { class: "link" }),
  );
}

function tryAgain() {
  store.problems.clear();
  retryLookups();
}

/** The refusal of the last action, if this control caused it. @param {string} cause */
export const refusalOf = (cause) => refusal(store.problems.get(cause));
