// Buying and selling: who deals with whom, and what each side has on offer.

import { fieldRow, firstOf, menuField, numberField, oneOf, whoField } from "../shared/actions/fields.js";
import { note, panel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { lookUp } from "../shared/lookups.js";
import { gearRow } from "../shared/reference.js";
import { refusal } from "../shared/refusal.js";
import { belongings } from "../shared/sheet/belongings.js";
import { catalogue } from "../shared/sheet/catalogue.js";
import { dotted, gearFacts } from "../shared/sheet/gear-facts.js";
import { nameOf } from "../shared/words.js";
import { basketPanel, basketSide } from "./basket.js";
import { everyoneAlive, livingParty } from "./party.js";
import { columns, nobodyAlive, notInAFight, screen } from "./screen.js";
import { addButton, choiceOf, countedName, thingFacts } from "./things.js";

/** @import { Typed } from "../shared/actions/fields.js" */
/** @import { BasketSide, Ware } from "./basket.js" */

const KEY = "camp/shop";

/** A round may cost a fraction. @param {number} price */
const rounded = (price) => Math.round(price * 100) / 100;

/** @param {Character} owner @param {Schema.Offer[] | undefined} offers @returns {Ware[]} */
function waresOf(owner, offers) {
  return belongings(owner).flatMap((each) => {
    const offer = offers?.find(
      ({ choice }) => choice.place === each.place && choice.index === each.choice.index,
    );
    // Until the prices come, a basket still knows what is in it.
    if (offers && !offer) return [];
    const listed = gearRow(each.catalogId);
    return {
      key: each.key,
      name: each.name,
      label: countedName(each),
      facts: dotted([thingFacts(each), listed && gearFacts(listed.row, listed.table)]),
      choice: choiceOf(each),
      available: offer?.available ?? each.quantity,
      step: each.table === "ammunition" ? each.quantity : 1,
      offer,
    };
  });
}

/** @param {string} catalogId @param {Schema.Offer[] | undefined} offers @returns {Ware | undefined} */
function shopWare(catalogId, offers) {
  const row = /** @type {Json} */ (gearRow(catalogId)?.row);
  const offer = offers?.find(({ choice }) => choice.catalogId === catalogId);
  return row && { key: catalogId, name: row.name, choice: { catalogId }, step: row.packSize ?? 1, offer };
}

/** @param {Ware[]} wares @param {BasketSide} side @param {(offer: Schema.Offer) => string} price @param {string} none */
function wareList(wares, side, price, none) {
  /** @param {Ware} ware */
  const line = (ware) =>
    h(
      "li",
      { key: ware.key },
      h(
        "div",
        null,
        h("b", null, ware.label),
        h("span.note", null, " ", ware.offer && price(ware.offer)),
        note(ware.facts),
      ),
      h("div.row", null, adder(ware, side)),
    );
  return wares.length ? h("ul.things.camp-wares", null, wares.map(line)) : note(none);
}

/** @param {Ware} ware @param {BasketSide} side */
function adder(ware, side) {
  const count = side.countOf(ware);
  return [
    count > 0 && h("span.tag.good", null, t("{n} in the basket", { n: count })),
    addButton(ware.name, () => side.add(ware), count >= (ware.available ?? Infinity)),
  ];
}

/** @param {Schema.Offer[] | undefined} offers @param {BasketSide} side */
const shelves = (offers, side) =>
  catalogue({
    key: `${KEY}/search`,
    only: ({ value }) => value !== undefined && value !== null,
    price({ catalogId, value }) {
      const ware = shopWare(catalogId, offers);
      if (ware?.offer) return t("costs {n}", { n: rounded(ware.offer.price * ware.step) });
      return offers && t("worth {n}, and hard to come by", { n: value });
    },
    buttons({ catalogId }) {
      const ware = shopWare(catalogId, offers);
      return ware && adder(ware, side);
    },
  });

/** @param {string} [ref] The customer's. */
export function shopScreen(ref) {
  const barred = notInAFight() || nobodyAlive();
  if (barred) return screen(t("Buy and sell"), ["trade"], barred);
  const [picked, keep] = draft(KEY, { merchant: "", askingPercent: /** @type {Typed} */ (200) });
  const everyone = everyoneAlive();
  const customers = everyone.filter((each) => livingParty().includes(each) || each.ref === ref);
  const character = firstOf(customers, ref) ?? customers[0];
  const merchants = everyone.filter((each) => !customers.includes(each));
  const merchant = firstOf(merchants, picked.merchant);
  const deal = { character, merchant, askingPercent: picked.askingPercent ?? undefined };
  const lists = lookUp(
    "tradeQuote",
    { ...deal, priceLists: true },
    `${KEY} ${character.ref} ${merchant?.ref}`,
  );
  // Offers name stacks by their places, which a deal may just have shifted.
  const { forSale, sellable } = (!lists.pending && lists.value) || {};
  const theirs = merchant && waresOf(merchant, forSale);
  const ours = waresOf(character, sellable);
  const shopOffers = lists.value?.forSale;
  const buying = basketSide(`${KEY}/buy/${merchant?.ref ?? ""}/${character.ref}`, (key) =>
    theirs ? theirs.find((ware) => ware.key === key) : shopWare(key, shopOffers),
  );
  const selling = basketSide(`${KEY}/sell/${character.ref}`, (key) => ours.find((ware) => ware.key === key));
  /** @param {Character} owner */
  const hasNothing = (owner) => t("{name} has nothing that would fetch a price.", { name: nameOf(owner) });
  const buy = () =>
    merchant && theirs
      ? wareList(theirs, buying, ({ price }) => t("costs {n}", { n: rounded(price) }), hasNothing(merchant))
      : shelves(shopOffers, buying);
  const sell = () =>
    wareList(
      ours,
      selling,
      ({ worth, price }) =>
        t("{worth} in trade, or {price} in money", { worth: rounded(worth), price: rounded(price) }),
      hasNothing(character),
    );
  return columns(
    panel(
      "camp-form",
      t("Buy and sell"),
      null,
      fieldRow(
        whoField(
          t("Customer"),
          customers,
          character,
          (other) => (location.hash = `camp/shop/${encodeURIComponent(other)}`),
        ),
        menuField(
          t("Merchant"),
          [
            ["", t("A shop")],
            ...merchants.map((each) => /** @type {[string, string]} */ ([each.ref, nameOf(each)])),
          ],
          merchant?.ref,
          (other) => keep({ merchant: other }),
        ),
        numberField(
          t("Asking price, % of worth"),
          picked.askingPercent,
          (askingPercent) => keep({ askingPercent }),
          {
            placeholder: lists.value?.bill.pricePercent,
          },
        ),
      ),
      refusal(lists.problem),
      oneOf(`${KEY}/side`, [
        ["buy", t("Buy"), buy],
        ["sell", t("Sell"), sell],
      ]),
    ),
    ["trade"],
    basketPanel(deal, buying, selling),
  );
}
