// Picking some of a character's things, and some of its money.

import { fieldRow, numberField } from "../shared/actions/fields.js";
import { button, checkbox, numberBox } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { placeName } from "../shared/sheet/belongings.js";
import { dotted } from "../shared/sheet/gear-facts.js";
import { term } from "../shared/words.js";

/** @import { Typed } from "../shared/actions/fields.js" */
/** @import { Belonging } from "../shared/sheet/belongings.js" */

/** It says what the thing is as well as where, so that it cannot come to mean another. @param {Belonging} belonging @returns {Schema.ItemChoiceInput} */
export const choiceOf = ({ choice, catalogId, thing }) => ({
  ...choice,
  ...(catalogId ? { catalogId } : { name: thing.name }),
});

/** @param {Belonging} belonging */
export const countedName = ({ name, quantity }) => (quantity === 1 ? name : `${name} × ${quantity}`);

/** What tells a thing from another of its name. @param {Belonging} belonging */
export const thingFacts = ({ place, condition }) =>
  dotted([
    place !== "INVENTORY" && placeName(place),
    condition && condition !== "NORMAL" && term("GearCondition", condition),
  ]);

/** @param {string} name @param {Typed} value @param {(value: Typed) => unknown} take @param {number} [max] */
export const quantityBox = (name, value, take, max) =>
  numberBox(value ?? undefined, (typed) => take(typed ?? null), {
    class: "camp-quantity",
    min: 1,
    max,
    "aria-label": t("How many: {thing}", { thing: name }),
  });

/** @param {string} name @param {() => unknown} add @param {boolean} [isSpent] */
export const addButton = (name, add, isSpent) =>
  button(t("Add"), add, {
    class: "small",
    "aria-label": t("Add {thing}", { thing: name }),
    "aria-disabled": Boolean(isSpent),
    "data-repeats": true,
  });

/** @param {string} name @param {() => unknown} remove */
export const removeButton = (name, remove) =>
  button("×", remove, { class: "small quiet", "aria-label": t("Remove {thing}", { thing: name }) });

/**
 * A list to tick things in, if there is anything to tick, and what is `chosen` as an operation takes it.
 * @param {string} key Of the draft. @param {Character} owner @param {Belonging[]} all
 */
export function pickThings(key, owner, all) {
  const [picked, keep] = draft(key, /** @type {Record<string, Typed>} */ ({ money: null }));
  const things = all.filter(({ dropped, quantity }) => !dropped && quantity > 0);
  const ticked = things.filter((each) => picked[each.key] !== undefined);
  const money = (owner.money && picked.money) || undefined;
  /** @param {Belonging} each */
  const line = (each) =>
    h(
      "li",
      { key: each.key },
      checkbox(
        [countedName(each), " ", h("span.note", null, thingFacts(each))],
        ticked.includes(each),
        (checked) => keep({ [each.key]: checked ? each.quantity : undefined }),
      ),
      ticked.includes(each) &&
        each.quantity > 1 &&
        quantityBox(each.name, picked[each.key], (typed) => keep({ [each.key]: typed }), each.quantity),
    );
  const list = [
    things.length > 0 && h("ul.camp-lines", null, things.map(line)),
    Boolean(owner.money) &&
      fieldRow(
        numberField(
          t("Money, of {n}", { n: owner.money ?? 0 }),
          picked.money,
          (typed) => keep({ money: typed }),
          {
            min: 0,
            max: owner.money,
            placeholder: "0",
          },
        ),
      ),
  ];
  return {
    chosen: { items: ticked.map((each) => ({ ...choiceOf(each), quantity: picked[each.key] ?? 0 })), money },
    isReady: Boolean(ticked.length || money) && ticked.every((each) => picked[each.key]),
    list: list.some(Boolean) ? list : undefined,
  };
}
