// Stripping the fallen, or opening a cache. Either way, every find goes to someone.

import { isDead, stateOf } from "../fight/sides.js";
import {
  chips,
  fieldRow,
  firstOf,
  menuField,
  numberField,
  oneOf,
  submitButton,
  whoField,
} from "../shared/actions/fields.js";
import { checkbox, form, note } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft, dropDraft } from "../shared/drafts.js";
import { listing, t, tn } from "../shared/language.js";
import { gearRow } from "../shared/reference.js";
import { belongings } from "../shared/sheet/belongings.js";
import { catalogue } from "../shared/sheet/catalogue.js";
import { choicesOf, nameOf } from "../shared/words.js";
import { characterAt } from "../table/characters.js";
import { store } from "../table/store.js";
import { likeliest, livingParty, moneyInWords } from "./party.js";
import { afterRoll, perform, playAndShow } from "./screen.js";
import { addButton, countedName, quantityBox, removeButton } from "./things.js";

/** @import { Typed } from "../shared/actions/fields.js" */

const CAUSE = "camp/loot";
const BODIES = "camp/loot/bodies";
const CACHE = "camp/loot/cache";

/** Fists and teeth stay on a body. @param {Character} body */
const gearOn = (body) =>
  belongings(body).filter(({ thing, catalogId, quantity }) => {
    const { grip } = { ...gearRow(catalogId)?.row, ...thing };
    return quantity > 0 && grip !== "NATURAL";
  });

/** @param {Character} body */
export const hasLoot = (body) => Boolean(gearOn(body).length || body.money);

/** Who takes the finds, and how good they are. */
function terms() {
  const [picked, keep] = draft(CAUSE, {
    taker: "",
    quality: /** @type {Schema.LootQuality} */ ("AVERAGE"),
    keepCondition: false,
  });
  const party = livingParty();
  const taker = firstOf(party, picked.taker) ?? likeliest(party);
  const { quality, keepCondition } = picked;
  const controls = [
    fieldRow(
      whoField(t("Who takes it"), party, taker, (ref) => keep({ taker: ref })),
      menuField(t("Quality of the gear"), choicesOf("LootQuality"), quality, (value) =>
        keep({ quality: value }),
      ),
    ),
    checkbox(t("Nothing comes out better than it was"), keepCondition, (checked) =>
      keep({ keepCondition: checked }),
    ),
  ];
  return { input: { taker, quality, keepCondition }, controls };
}

function bodiesForm() {
  const { characters, party } = store.table;
  const fallen = characters.filter(
    (each) => (isDead(each) || (each.team !== party && stateOf(each)?.conscious === false)) && hasLoot(each),
  );
  if (!fallen.length) return note(t("No body has anything left on it."));
  const [bodies, who] = chips(BODIES, t("Bodies"), fallen, { usually: ({ team }) => team !== party });
  const { input, controls } = terms();
  /** @param {Character} body */
  const line = (body) =>
    h(
      "li",
      { key: body.ref },
      h("b", null, nameOf(body)),
      note(listing([...gearOn(body).map(countedName), ...(body.money ? [moneyInWords(body.money)] : [])])),
    );
  return form(
    () => perform(CAUSE, { operation: "loot", input: { ...input, bodies } }, () => dropDraft(BODIES)),
    who,
    h("ul.camp-bodies", null, bodies.map(line)),
    controls,
    submitButton(tn("Loot {n} body", "Loot {n} bodies", bodies.length), !bodies.length),
    afterRoll(CAUSE),
  );
}

function cacheForm() {
  const [held, keep] = draft(CACHE, /** @type {Record<string, Typed>} */ ({}));
  const [{ money }, keepMoney] = draft(`${CACHE}/money`, { money: /** @type {Typed} */ (null) });
  const lines = Object.entries(held).flatMap(([catalogId, quantity]) => {
    const name = gearRow(catalogId)?.row.name;
    return name ? { catalogId, name, quantity } : [];
  });
  const { input, controls } = terms();
  // Only a body has money and an inventory to give up, so the cache is sent as one.
  const cache = {
    ref: "cache",
    name: t("The cache"),
    conditions: [{ kind: "dead" }],
    inventory: lines.map(({ catalogId, quantity }) => ({ catalogId, quantity: quantity ?? 0 })),
    money: money ?? undefined,
  };
  const open = () =>
    playAndShow(
      CAUSE,
      (playing) =>
        playing.run("loot", {
          ...input,
          taker: characterAt(playing.table, input.taker.ref),
          bodies: [cache],
        }),
      () => [CACHE, `${CACHE}/money`].forEach(dropDraft),
    );
  /** @param {typeof lines[number]} line */
  const line = ({ catalogId, name, quantity }) =>
    h(
      "li",
      { key: catalogId },
      h("span", null, name),
      quantityBox(name, quantity, (typed) => keep({ [catalogId]: typed })),
      removeButton(name, () => keep({ [catalogId]: undefined })),
    );
  return [
    catalogue({
      key: `${CACHE}/search`,
      buttons: ({ catalogId, name, packSize }) =>
        addButton(name, () => keep({ [catalogId]: (held[catalogId] ?? 0) + (packSize ?? 1) })),
    }),
    form(
      open,
      lines.length ? h("ul.camp-lines", null, lines.map(line)) : note(t("Add what the party finds.")),
      fieldRow(
        numberField(t("Money"), money, (typed) => keepMoney({ money: typed }), { min: 0, placeholder: "0" }),
      ),
      controls,
      submitButton(t("Take it all"), !(lines.length || money) || lines.some(({ quantity }) => !quantity)),
      afterRoll(CAUSE),
    ),
  ];
}

export const lootForms = () =>
  oneOf("camp/loot/form", [
    ["bodies", t("The fallen"), bodiesForm],
    ["cache", t("A cache or treasure"), cacheForm],
  ]);
