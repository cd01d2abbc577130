// Spending the starting money, and saying where each thing goes.

import { button, note, select, tag } from "../controls.js";
import { h } from "../dom.js";
import { listing, t, tn } from "../language.js";
import { gearName, rowOf } from "../reference.js";
import { placeName } from "../sheet/belongings.js";
import { catalogue } from "../sheet/catalogue.js";
import { roundsFor } from "../sheet/gear-facts.js";
import { capitalized } from "../words.js";
import { notNaming, withEntry } from "./build.js";
import { barredBy, barredSwitch, stepper } from "./options.js";
import { questionsAbout } from "./traits.js";

/** @import { Work } from "./build.js" */
/** @typedef {Map<string, Schema.GoodsOption>} Goods */

const MOST_OF_ONE = 1000;

/** @param {Schema.GoodsOption | undefined} good */
function priceOf(good) {
  if (!good || good.price === null) return null;
  const { price, packSize } = good;
  return packSize > 1 ? t("{price} for {n}", { price, n: packSize }) : t("costs {price}", { price });
}

/** @param {Schema.PurchaseInput} purchase */
export function purchaseName({ catalogId, quantity = 1 }) {
  const name = gearName({ catalogId }) ?? t("Something");
  if (rowOf("ammunition", catalogId)) return tn("{name}, {n} pack", "{name}, {n} packs", quantity, { name });
  return quantity > 1 ? `${quantity} × ${name}` : name;
}

/** @param {Work} work @param {string} catalogId */
function buy({ build: { purchases }, edit }, catalogId) {
  const place = purchases.findIndex((each) => each.catalogId === catalogId);
  const quantity = Math.min((purchases[place]?.quantity ?? 1) + 1, MOST_OF_ONE);
  edit({ purchases: place < 0 ? [...purchases, { catalogId }] : withEntry(purchases, place, { quantity }) });
}

/** The way to buy rounds for a gun that has none. @param {Work} work @param {Goods} goods @param {string} gun */
function ammunitionOffer(work, goods, gun) {
  const rounds = roundsFor(rowOf("weapons", gun)?.caliber).flatMap(
    ({ catalogId }) => goods.get(catalogId) ?? [],
  );
  const isBought = rounds.some(({ catalogId }) =>
    work.build.purchases.some((each) => each.catalogId === catalogId),
  );
  const round = rounds.find(({ price }) => price !== null);
  if (isBought || !round) return null;
  const label = t("Buy a pack of {name} for {price}", { name: round.name, price: round.price ?? 0 });
  return h(
    "div.row",
    { key: "rounds" },
    h("span.builder-needs", null, t("It has no ammunition.")),
    button(label, () => buy(work, round.catalogId), { class: "small" }),
  );
}

/** @param {Work} work @param {Goods} goods */
function basket(work, goods) {
  const { build, edit } = work;
  /** @param {Schema.PurchaseInput} purchase @param {number} index */
  function line({ catalogId, quantity = 1, place }, index) {
    const good = goods.get(catalogId);
    const name = good?.name ?? t("Something");
    /** @param {Partial<Schema.PurchaseInput>} changes */
    const alter = (changes) => edit({ purchases: withEntry(build.purchases, index, changes) });
    const drop = () =>
      edit({
        purchases: build.purchases.toSpliced(index, 1),
        ...(good?.table === "weapons" && notNaming(build, catalogId)),
      });
    const places = [...new Set([...(good?.places ?? []), ...(place ? [place] : [])])];
    /** @type {[string, string][]} */
    const menu = places.map((each) => [each, placeName(each)]);
    return h(
      "li",
      { key: catalogId },
      h("div", null, h("b", null, name), note(priceOf(good))),
      h(
        "div.row",
        null,
        places.length > 1 &&
          select(
            [["", t("Where it fits")], ...menu],
            place,
            (picked) => alter({ place: places.find((each) => each === picked) }),
            { "aria-label": t("Where {name} goes", { name }) },
          ),
        stepper(name, quantity, [1, MOST_OF_ONE], (wanted) => alter({ quantity: wanted })),
        button("×", drop, { class: "quiet", "aria-label": t("Remove {name}", { name }) }),
      ),
      ammunitionOffer(work, goods, catalogId),
    );
  }
  return build.purchases.length
    ? h("ul.things.builder-basket", { "aria-label": t("Bought") }, build.purchases.map(line))
    : note(t("Nothing yet. Whatever is not spent is kept as money."));
}

/** What backgrounds and traits bring for nothing. @param {Work} work */
export function giftsOf({ build }) {
  const starts = [
    ...build.backgrounds.map(({ background }) => rowOf("backgrounds", background)?.start),
    ...build.traits.map(
      ({ trait, cost }) =>
        rowOf("traits", trait)?.levels.find((level) => level.cost === (cost ?? level.cost))?.start,
    ),
  ];
  return starts
    .flatMap((start) => start?.gear ?? [])
    .map(({ catalogId, quantity }) => {
      const name = gearName({ catalogId }) ?? t("Something");
      return quantity > 1 ? `${quantity} × ${name}` : name;
    });
}

/** @param {Work} work */
export function gearStep(work) {
  const { key, build, options } = work;
  /** @type {Goods} */
  const goods = new Map(options.goods.map((good) => [good.catalogId, good]));
  const [hideBarred, hiding] = barredSwitch(key);
  const gifts = giftsOf(work);
  /** @param {{catalogId: string, name: string}} row */
  function buttons({ catalogId, name }) {
    const bought = build.purchases.find((each) => each.catalogId === catalogId);
    return [
      bought && tag(t("{n} bought", { n: bought.quantity ?? 1 }), "good"),
      button(t("Buy"), () => buy(work, catalogId), {
        class: "small",
        "aria-label": t("Buy {name}", { name }),
        "aria-disabled": !goods.get(catalogId)?.available,
      }),
    ];
  }
  /** @param {{catalogId: string}} row */
  function below({ catalogId }) {
    const { reasons = [], unusable } = goods.get(catalogId) ?? {};
    return [barredBy(reasons), unusable && h("p.builder-needs", null, capitalized(unusable))];
  }
  return h(
    "div.builder-halves",
    null,
    h(
      "div.stack",
      null,
      h("h3", null, t("Bought")),
      basket(work, goods),
      gifts.length > 0 && note(t("Given for nothing: {things}.", { things: listing(gifts) })),
      questionsAbout(work, "WEAPON"),
    ),
    h(
      "div.stack",
      null,
      h("div.row.spread", null, h("h3", null, t("For sale")), hiding),
      catalogue({
        key: `${key}/shop`,
        tables: ["weapons", "ammunition", "armor", "chems", "items", "traps"],
        only: ({ catalogId }) => !hideBarred || Boolean(goods.get(catalogId)?.available),
        price: ({ catalogId }) => priceOf(goods.get(catalogId)),
        buttons,
        below,
      }),
    ),
  );
}
