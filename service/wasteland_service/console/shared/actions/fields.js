// The controls that the forms of this folder, and the console's camp, are made of.

import { checkbox, field, numberBox, segments, select } from "../controls.js";
import { h } from "../dom.js";
import { draft } from "../drafts.js";
import { t } from "../language.js";
import { dotted } from "../sheet/gear-facts.js";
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

/**
 * A chip for each character, and those who are ticked.
 * @param {string} key Of the draft. @param {string} legend @param {Character[]} characters
 * @param {{usually?: (character: Character) => boolean, aside?: (character: Character) => string | false}} [options]
 *   Whether one starts ticked, and what to say after its name.
 * @returns {[Character[], View]}
 */
export function chips(key, legend, characters, { usually = () => true, aside } = {}) {
  const [ticks, keep] = draft(key, /** @type {Record<string, boolean>} */ ({}));
  const ticked = characters.filter((each) => ticks[each.ref] ?? usually(each));
  /** @param {Character} character */
  const chip = (character) =>
    h(
      "span",
      { key: character.ref },
      checkbox(dotted([nameOf(character), aside?.(character)]), ticked.includes(character), (checked) =>
        keep({ [character.ref]: checked === usually(character) ? undefined : checked }),
      ),
    );
  return [ticked, h("fieldset.action-chips", { key }, h("legend", null, legend), characters.map(chip))];
}

/**
 * A bar of the forms that a screen has, and the one that is picked.
 * @param {string} key Of the draft. @param {[value: string, label: string, draw: () => View][]} forms @param {string} [usual]
 */
export function oneOf(key, forms, usual = forms[0][0]) {
  const [{ shown }, keep] = draft(key, { shown: usual });
  const [value, , draw] = forms.find(([each]) => each === shown) ?? forms[0];
  const options = forms.map(([each, label]) => /** @type {[string, string]} */ ([each, label]));
  return [
    segments(t("What to do"), options, value, (picked) => keep({ shown: picked })),
    h("div.stack", { key: value }, draw()),
  ];
}
