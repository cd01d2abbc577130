// One line of a sheet's gear: what it is, how many, and where it can go.

import { note, tag } from "../controls.js";
import { h } from "../dom.js";
import { t, tc, tn } from "../language.js";
import { gearRow, rowOf } from "../reference.js";
import { capitalized, term } from "../words.js";
import { PLACE_FIELDS, placeName } from "./belongings.js";
import { dotted, gearFacts, pounds } from "./gear-facts.js";
import { thingIn, withValue } from "./paths.js";
import { thingFields } from "./thing-fields.js";

/** @import { Page } from "./page.js" */
/** @import { Thing } from "./paths.js" */

/**
 * A weapon's or a suit's own state, the path to it, and its figures: the service's if it is in hand or worn, and
 * otherwise those that it lists.
 * @param {Result<"characterSheet">} sheet @param {Thing} item
 */
export function gearOf(sheet, { id, place, table, thing, catalogId }) {
  /** @type {Json} */
  const listed = gearRow(catalogId)?.row;
  const field = table === "armor" ? "armor" : "weapon";
  // A packed one may be only an id, and such a gun is empty.
  const fresh = { catalogId, ...(listed?.magazine && { loaded: 0 }) };
  const inner = place === "INVENTORY" ? [{ field, fresh }] : [];
  const own = inner.length ? (thing[field] ?? fresh) : thing;
  const resolved =
    place === "ARMOR" ? sheet.armor : sheet.weapons.find(({ slot }) => slot === place)?.figures;
  /** @type {Json} */
  const figures = resolved ?? { ...listed, ...own };
  return { own, path: [{ thing: id }, ...inner], figures };
}

/** @param {Thing} item @param {Json} figures */
export function weightOf({ thing, table, quantity }, figures) {
  const weight = thing.exactWeight ?? thing.weight ?? figures.exactWeight ?? figures.weight;
  if (!weight) return undefined;
  const isPack = table === "ammunition" && weight === figures.weight && thing.weight === undefined;
  if (isPack) return t("{weight} for {n}", { weight: pounds(weight), n: figures.packSize });
  return quantity > 1 ? t("{weight} each", { weight: pounds(weight) }) : pounds(weight);
}

/** All that is not as it came from the shop. @param {Thing} item @param {Json} own */
export const stateOf = ({ thing, condition }, own) => [
  condition &&
    condition !== "NORMAL" &&
    t("Condition: {condition}", { condition: term("GearCondition", condition) }),
  rowOf("ammunition", own.ammunition)?.name,
  ...(own.modifications ?? []).map(
    (/** @type {Json} */ each) => rowOf("modifications", each.modification)?.name,
  ),
  thing.uses !== undefined && tn("{n} use left", "{n} uses left", thing.uses),
  thing.backpack && t("kept to hand"),
  own.helmetDestroyed && t("helmet destroyed"),
];

/** @param {Page} page @param {Thing} item */
export function thingLine(page, item) {
  const { id, place, table, choice } = item;
  const { own, path, figures } = gearOf(page.sheet, item);
  const name = place === "INVENTORY" ? item.name : (figures.name ?? item.name);
  const [part, values] = [`thing ${place} ${choice.index ?? ""}`.trim(), { thing: name }];
  const isPacked = place === "INVENTORY";
  const isGear = table === "weapons" || table === "armor";
  const listed = gearRow(item.catalogId);
  const pointer = `/character/${isPacked ? `inventory/${choice.index}` : PLACE_FIELDS[place]}/`;

  function left() {
    page.unfold(part, false);
    page.edits?.dropThing(id);
  }
  /** @param {string} text @param {string} label @param {Schema.GearPlace} to */
  const move = (text, label, to) =>
    place !== to &&
    page.action(
      text,
      label,
      id,
      (character, run) => run("equip", { character, item: thingIn(character, id).choice, to }),
      left,
    );
  /** @param {string} text @param {string} label @param {"reload" | "clearJam" | "pickUp"} operation */
  const handle = (text, label, operation) =>
    page.action(text, label, id, (character, run) =>
      run(operation, { character, slot: /** @type {Schema.WeaponSlot} */ (thingIn(character, id).place) }),
    );
  const packAway = move(t("Pack away"), t("Pack away {thing}", values), "INVENTORY");

  /** The one thing that is most likely to be wanted. */
  function usual() {
    if (own.dropped) return handle(t("Pick up"), t("Pick up {thing}", values), "pickUp");
    if (table === "armor") return move(t("Wear"), t("Wear {thing}", values), "ARMOR");
    if (table !== "weapons") return null;
    if (isPacked || place === "BACKPACK") return move(t("Wield"), t("Wield {thing}", values), "MAIN");
    if (own.jammed) return handle(t("Clear the jam"), t("Clear the jam of {thing}", values), "clearJam");
    return own.loaded < figures.magazine && handle(t("Reload"), t("Reload {thing}", values), "reload");
  }

  const hasMount = page.character.mountedWeapon || page.character.traits?.some(givesMount);
  const moves = () => [
    table === "weapons" && [
      place === "OFFHAND" && move(t("To the main hand"), t("Move {thing} to the main hand", values), "MAIN"),
      move(t("To the off hand"), t("Move {thing} to the off hand", values), "OFFHAND"),
      move(t("Keep as the spare"), t("Keep {thing} as the spare", values), "BACKPACK"),
      hasMount && move(t("Fit to the mount"), t("Fit {thing} to the mount", values), "MOUNT"),
    ],
    isGear && packAway,
    page.action(
      t("Remove"),
      t("Remove {thing}", values),
      id,
      (character) => withValue(character, [{ thing: id }], undefined),
      left,
    ),
  ];

  const isGun = table === "weapons" && (figures.magazine || own.loaded !== undefined);
  const count = isPacked
    ? {
        label: t("Number of {thing}", values),
        path: [...(own.quantity > 1 ? path : [{ thing: id }]), "quantity"],
        usual: 1,
      }
    : isGun
      ? { label: t("Shots in {thing}", values), path: [...path, "loaded"], hint: "∞" }
      : figures.kind === "THROWN" && {
          label: t("Number of {thing}", values),
          path: [...path, "quantity"],
          hint: "∞",
        };
  const subject = /** @type {const} */ ({ kind: "item", item });
  const shots = isPacked && own.loaded !== undefined && tn("{n} shot in it", "{n} shots in it", own.loaded);
  const facts = !isGear && listed && gearFacts(listed.row, listed.table);
  return h(
    "li",
    { key: part },
    h(
      "div",
      null,
      h(
        "div.row",
        null,
        page.handle(subject, h("b", null, name)),
        !isPacked && tag(placeName(place)),
        own.jammed && tag(t("Jammed"), "bad"),
        own.dropped && tag(tc("a weapon", "Dropped"), "bad"),
      ),
      note(dotted([shots, ...stateOf(item, own), facts, weightOf(item, figures)])),
    ),
    h(
      "div.row",
      null,
      page.buttons(subject),
      usual(),
      count &&
        h(
          "span.sheet-count",
          null,
          !isGun || isPacked ? "×" : null,
          page.control(count),
          isGun && !isPacked && figures.magazine && `/${figures.magazine}`,
        ),
      page.toggle(part, t("More"), t("More about {thing}", values)),
    ),
    count && page.complaint(count.path),
    page.problems
      .filter((problem) => `${problem.pointer}/`.startsWith(pointer))
      .map(({ message }) => h("p.warning", null, capitalized(message))),
    page.refusal(id),
    page.isOpen(part) &&
      h(
        "div.sheet-inset.stack",
        null,
        h("div.row", null, moves()),
        thingFields(page, { ...item, name }, { own, path, figures }),
        isGear && figures.gmNotes && note(figures.gmNotes),
      ),
  );
}

/** @param {Schema.HeldTraitInput} held */
const givesMount = ({ trait, cost }) =>
  rowOf("traits", trait)?.levels.some((level) => level.mount && (cost === undefined || level.cost === cost));
