// The controls that the forms of this folder, and the console's camp, are made of.

import { field, numberBox, select } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { nameOf } from "../words.js";

/** @import { Option } from "../controls.js" */

/** A number in a draft. An emptied box is null, so that no default comes back unseen. @typedef {number | null} Typed */

/** @param {string} label @param {Typed} value @param {(value: Typed) => unknown} take @param {Json} [props] */
export const numberField = (label, value, take, props) =>
  field(
    label,
    numberBox(value ?? undefined, (typed) => take(typed ?? null), props),
  );

/** @param {Typed} value @param {(changes: {modifier: Typed}) => unknown} keep */
export const modifierField = (value, keep) =>
  numberField(t("GM's modifier"), value, (modifier) => keep({ modifier }), { placeholder: "0" });

/** @param {string} label @param {Option[]} options @param {string | undefined} value @param {(value: Json) => unknown} pick */
export const menuField = (label, options, value, pick) => field(label, select(options, value, pick));

/** @param {string} label @param {Character[]} characters @param {Character} chosen @param {(ref: string) => unknown} pick */
export const whoField = (label, characters, chosen, pick) =>
  menuField(
    label,
    characters.map((each) => [each.ref, nameOf(each)]),
    chosen.ref,
    pick,
  );

/** The first of these refs that is still in the list. @param {Character[]} characters @param {(string | null | undefined)[]} refs */
export const firstOf = (characters, ...refs) =>
  refs.map((wanted) => characters.find(({ ref }) => ref === wanted)).find(Boolean);

/** What was picked, while it is still on offer, or else the first option. @param {Option[]} options @param {string | undefined} value @returns {Json} */
export const offered = (options, value) => (options.find(([each]) => each === value) ?? options[0])?.[0];

/** @param {View[]} fields */
export const fieldRow = (...fields) => h("div.action-fields", null, fields);

/** Whether the rules have said no to what a form holds now. @param {Answer<unknown> | undefined} answer */
export const isRefused = (answer) => Boolean(answer?.problem && !answer.problem.passing && !answer.pending);

/** @param {string} label @param {boolean} [barred] */
export const submitButton = (label, barred) => h("button.primary", { disabled: barred }, label);

/**
 * Radio buttons, one to a line.
 * @param {string} name @param {{value: string, label: View, facts?: View}[]} options @param {string} value @param {(value: string) => unknown} pick
 */
export const pickList = (name, options, value, pick) =>
  h(
    "div.action-picks",
    { key: name, role: "radiogroup", "aria-label": name },
    options.map((each) =>
      h(
        "label",
        { key: each.value },
        h("input", { type: "radio", name, checked: each.value === value, onchange: () => pick(each.value) }),
        h("span", null, h("b", null, each.label), each.facts && [" ", h("span.note", null, each.facts)]),
      ),
    ),
  );
