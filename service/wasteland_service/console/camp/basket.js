// What is about to be bought and sold, what it comes to, and making the deal.

import { fieldRow, isRefused, modifierField, submitButton } from "../shared/actions/fields.js";
import { rehearse } from "../shared/actions/odds.js";
import { button, checkbox, form, note, panel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft, dropDraft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { lookUp } from "../shared/lookups.js";
import { refusal, refusalOf } from "../shared/refusal.js";
import { sum } from "../shared/rules.js";
import { nameOf, percent } from "../shared/words.js";
import { ownDiceSwitch } from "../ui/toolbar.js";
import { balance } from "./balance.js";
import { playAndShow } from "./screen.js";
import { quantityBox, removeButton } from "./things.js";

/** @import { Typed } from "../shared/actions/fields.js" */

/**
 * @typedef {object} Ware
 * @property {string} key
 * @property {string} name
 * @property {string} [label]
 * @property {string} [facts]
 * @property {Schema.ItemChoiceInput} choice
 * @property {number} step How many a click adds.
 * @property {number} [available]
 * @property {Schema.Offer} [offer]
 */

/** @typedef {ReturnType<typeof basketSide>} BasketSide */
/** @typedef {{character: Character, merchant?: Character, askingPercent?: number}} Deal */

const CAUSE = "camp/basket";

/** What is bought, or what is sold. A ware that has gone drops out. @param {string} key Of the draft. @param {(key: string) => Ware | undefined} wareAt */
export function basketSide(key, wareAt) {
  const [counts, keep] = draft(key, /** @type {Record<string, Typed>} */ ({}));
  const lines = Object.entries(counts).flatMap(([each, quantity]) => {
    const ware = wareAt(each);
    return ware ? { ware, quantity } : [];
  });
  const countOf = (/** @type {Ware} */ ware) => counts[ware.key] ?? 0;
  return {
    lines,
    choices: lines.map(({ ware, quantity }) => ({ ...ware.choice, quantity: quantity ?? 0 })),
    countOf,
    add: (/** @type {Ware} */ ware) =>
      keep({ [ware.key]: Math.min(countOf(ware) + ware.step, ware.available ?? Infinity) }),
    /** @param {Ware} ware @param {Typed | undefined} quantity */
    set: (ware, quantity) => keep({ [ware.key]: quantity }),
    empty: () => dropDraft(key),
  };
}

/** @param {string} heading @param {BasketSide} side */
const sideList = (heading, { lines, set }) =>
  lines.length > 0 && [
    h("h3", null, heading),
    h(
      "ul.camp-lines",
      { key: heading, "aria-label": heading },
      lines.map(({ ware, quantity }) =>
        h(
          "li",
          { key: ware.key },
          h("span", null, ware.name),
          quantityBox(ware.name, quantity, (typed) => set(ware, typed), ware.available),
          removeButton(ware.name, () => set(ware, undefined)),
        ),
      ),
    ),
  ];

/** @param {Schema.Bill} bill */
const billInWords = ({ balance: owed }) =>
  owed < 0 ? t("Be paid {n}", { n: -owed }) : t("Pay {n}", { n: owed });

/** @param {Result<"tradeQuote">} quote */
function barterOdds({ barter, angerChance }) {
  /** @param {View} label @param {Schema.Probability} chance */
  const line = (label, chance) =>
    chance.value > 0 && h("li", null, h("span", null, label), h("b", null, percent(chance)));
  return h(
    "ul.sum",
    { key: "barter", "aria-label": t("The odds of bartering") },
    barter.map(({ bill, chance }) =>
      line([billInWords(bill), !bill.affordable && [" ", h("span.tag.bad", null, t("Too dear"))]], chance),
    ),
    line(t("The merchant takes offence"), angerChance),
  );
}

/** The customer's load is worth knowing even if the deal is too dear, so whoever pays is lent the money for it. @param {Input<"trade"> & Deal} input @param {number} owed */
function afterDeal({ character, merchant, buy, sell, askingPercent }, owed) {
  /** @param {Character} payer @param {number} amount */
  const inFunds = (payer, amount) => ({ ...payer, money: Math.max(payer.money ?? 0, amount) });
  const funded = { character: inFunds(character, owed), merchant: merchant && inFunds(merchant, -owed) };
  return rehearse("trade", { ...funded, buy, sell, askingPercent }, `${CAUSE} after`);
}

/** A deal that falls through leaves the basket full. @param {Input<"trade">} input @param {() => void} done */
function makeDeal(input, done) {
  /** @type {Json} */
  let result;
  return playAndShow(
    CAUSE,
    async (playing) => (result = await playing.perform({ operation: "trade", input })),
    () => result.outcome === "DONE" && done(),
  );
}

/** @param {Deal} deal @param {BasketSide} buying @param {BasketSide} selling */
export function basketPanel(deal, buying, selling) {
  const { character, merchant } = deal;
  const [picked, keep] = draft(CAUSE, {
    barter: false,
    modifier: /** @type {Typed} */ (null),
    oppositeSex: false,
    sameSex: false,
  });
  const lines = [...buying.lines, ...selling.lines];
  const empty = () => [buying, selling].forEach((side) => side.empty());
  if (!lines.length)
    return panel(
      "camp-basket",
      t("Basket"),
      null,
      note(t("Add things to buy or sell, and the price is worked out here.")),
      balance(character, undefined, undefined),
      refusalOf(CAUSE),
    );
  const barter = picked.barter && buying.lines.length > 0;
  const { oppositeSex, sameSex } = picked;
  const haggling = barter && { modifier: picked.modifier ?? undefined, oppositeSex, sameSex };
  const input = { ...deal, buy: buying.choices, sell: selling.choices, ...haggling };
  const answer = lines.every(({ quantity }) => quantity) ? lookUp("tradeQuote", input, CAUSE) : undefined;
  const quote = answer?.value;
  const after = quote && !answer.pending ? afterDeal(input, quote.bill.balance) : undefined;
  const bills = quote && (barter ? quote.barter.map(({ bill }) => bill) : [quote.bill]);
  const isTooDear = bills && !bills.some(({ affordable }) => affordable);
  const payer = quote && quote.bill.balance < 0 && merchant ? merchant : character;
  return panel(
    "camp-basket",
    t("Basket"),
    button(t("Empty it"), empty, { class: "small quiet" }),
    form(
      () => makeDeal({ ...input, barter }, empty),
      sideList(t("To buy"), buying),
      sideList(t("To sell"), selling),
      quote &&
        h(
          "div.odds.stack",
          { "aria-busy": answer.pending },
          sum(
            quote.modifiers.filter(({ appliesTo }) => appliesTo === "balance"),
            undefined,
            [quote.bill.balance < 0 ? t("To be paid") : t("To pay"), Math.abs(quote.bill.balance)],
          ),
          balance(character, after?.value?.character, (character.money ?? 0) - quote.bill.balance),
        ),
      refusal(answer?.problem ?? after?.problem),
      buying.lines.length > 0 &&
        checkbox(t("Barter for a better price"), barter, (checked) => keep({ barter: checked })),
      barter && [
        quote && barterOdds(quote),
        fieldRow(modifierField(picked.modifier, keep)),
        checkbox(t("With someone of the opposite sex"), oppositeSex, (checked) =>
          keep({ oppositeSex: checked }),
        ),
        checkbox(t("With someone of the same sex"), sameSex, (checked) => keep({ sameSex: checked })),
      ],
      isTooDear && h("p.warning", null, t("{name} has too little money for this.", { name: nameOf(payer) })),
      submitButton(
        barter ? t("Roll to barter") : quote ? billInWords(quote.bill) : t("Make the deal"),
        !answer || isRefused(answer) || (isTooDear && !answer.pending),
      ),
      refusalOf(CAUSE),
      barter && ownDiceSwitch(),
    ),
  );
}
