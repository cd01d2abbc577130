// All that the GM can change about one weapon, suit or stack. An empty box shows the listed figure in grey.

import { folded } from "../controls.js";
import { h } from "../dom.js";
import { t, tc } from "../language.js";
import { rowOf, rowsOf } from "../reference.js";
import { choicesOf, term } from "../words.js";
import { roundsFor } from "./gear-facts.js";
import { valueAt, withValue } from "./paths.js";

/** @import { Option } from "../controls.js" */
/** @import { Control, Page } from "./page.js" */
/** @import { Thing } from "./paths.js" */
/** @import { Step } from "./types.js" */

/** @typedef {{own: Json, path: Step[], figures: Json}} Gear */
/** @typedef {(caption: string, path: string, more?: Partial<Control>) => Control} Describe */

/** @param {Page} page @param {Thing} item @param {Gear} gear */
export function thingFields(page, item, gear) {
  const { table, thing, id, name } = item;
  const isGear = table === "weapons" || table === "armor";
  /** @param {Step[]} start @param {Json} figures @returns {Describe} */
  const within = (start, figures) => (caption, fields, more) => ({
    caption,
    label: t("{field} of {thing}", { field: caption, thing: name }),
    path: [...start, ...fields.split(".")],
    hint: valueAt(figures, fields.split(".")),
    ...more,
  });
  const [ofStack, ofGear] = [within([{ thing: id }], gear.figures), within(gear.path, gear.figures)];
  // A stack's own name, weight and value come before those of the weapon or suit in it.
  /** @param {string} field */
  const holder = (field) => (isGear && thing[field] === undefined ? ofGear : ofStack);
  const shared = [
    holder("name")(t("Name"), "name", { text: true, hint: name }),
    holder("exactWeight")(t("Weight in lb"), "exactWeight", {
      hint: table === "ammunition" ? undefined : (thing.weight ?? gear.figures.weight),
    }),
    holder("value")(t("Value"), "value", table === "ammunition" ? { hint: undefined } : {}),
  ];
  /** @param {(Control | false | undefined)[]} controls */
  const fields = (controls) =>
    h(
      "div.fields",
      null,
      controls.map((control) => control && page.field(control)),
    );
  if (!isGear)
    return [
      fields([...shared, gear.figures.uses > 0 && ofStack(t("Uses left"), "uses")]),
      page.tick(ofStack(t("Kept to hand"), "backpack")),
    ];
  const condition = ofGear(t("Condition"), "condition", {
    options: choicesOf("GearCondition"),
    usual: "NORMAL",
  });
  const { state, ticks, printed } =
    table === "armor" ? armorFields(ofGear) : weaponFields(ofGear, item, gear);
  return [
    fields([condition, ...state]),
    h(
      "div.checks",
      null,
      ticks.map((control) => control && page.tick(control)),
    ),
    table === "weapons" && modifications(page, item, gear),
    item.catalogId
      ? folded(t("Its name and figures"), fields([...shared, ...printed]))
      : fields([...shared, ...printed]),
  ];
}

/** @param {Describe} of */
const armorFields = (of) => ({
  state: [],
  ticks: [of(t("Helmet destroyed"), "helmetDestroyed")],
  printed: [
    of(t("Armour class"), "armorClass"),
    ...["normal", "laser", "fire", "plasma", "explosive"].map((kind) =>
      of(t("DT: {kind}", { kind: term("DamageType", kind) }), `thresholds.${kind}`),
    ),
  ],
});

/** @param {Describe} of @param {Thing} item @param {Gear} gear */
function weaponFields(of, { place, catalogId }, { own, figures }) {
  /** @type {Option[]} */
  const rounds = roundsFor(figures.caliber).map((round) => [round.catalogId, round.name]);
  /** @type {Option[]} */
  const calibers = [...Map.groupBy(rowsOf("ammunition"), ({ caliber }) => caliber)].map(
    ([caliber, [first]]) => [caliber, first.name],
  );
  const isGun = Boolean(figures.magazine || own.loaded !== undefined);
  return {
    state: [
      isGun && place === "INVENTORY" && of(t("Shots"), "loaded", { hint: "∞", usual: own.loaded }),
      rounds.length > 1 && of(t("Ammunition"), "ammunition", { options: rounds, usual: rounds[0][0] }),
    ],
    ticks: [
      isGun && of(t("Jammed"), "jammed"),
      (place === "MAIN" || place === "OFFHAND") && of(tc("a weapon", "Dropped"), "dropped"),
      figures.setUpRounds > 0 && place !== "INVENTORY" && of(tc("a weapon", "Set up"), "setUp"),
    ],
    printed: [
      of(t("Damage dice"), "damage", { text: true }),
      of(t("Damage bonus"), "damageBonus", { signed: true }),
      of(t("Kind of damage"), "damageType", { options: [["", t("As listed")], ...choicesOf("DamageType")] }),
      of(t("Bonus to hit"), "hitModifier", { signed: true }),
      of(t("AP"), "actionPoints"),
      of(t("Range in m"), "range"),
      of(t("Least Strength"), "minStrength"),
      of(t("Magazine"), "magazine"),
      !catalogId && of(t("Calibre"), "caliber", { options: [["", t("None")], ...calibers] }),
      (figures.burst || !catalogId) && of(t("Rounds in a burst"), "burst.rounds"),
    ],
  };
}

/** Written straight onto the weapon: no part is used up, and no check is made. @param {Page} page @param {Thing} item @param {Gear} gear */
function modifications(page, { id, catalogId }, { own, path, figures }) {
  /** @type {Schema.FittedModificationInput[]} */
  const fitted = own.modifications ?? [];
  /** @param {(list: typeof fitted) => typeof fitted} revised @returns {(character: Character) => Character} */
  const refit = (revised) => (character) =>
    withValue(
      character,
      [...path, "modifications"],
      revised(valueAt(character, [...path, "modifications"]) ?? []),
    );
  /** @type {Option[]} */
  const options = rowsOf("modifications")
    .filter((row) => row.weaponKinds.includes(figures.kind) || row.weapons.includes(catalogId ?? ""))
    .filter((row) => !row.carriesDose && !row.enlargesMagazine)
    .filter((row) => !fitted.some(({ modification }) => modification === row.catalogId))
    .map((row) => [row.catalogId, row.name]);
  /** @param {Schema.FittedModificationInput} part */
  function remover({ modification }) {
    const text = t("Take off {part}", { part: rowOf("modifications", modification)?.name ?? "" });
    return page.action(
      text,
      undefined,
      id,
      refit((list) => list.filter((each) => each.modification !== modification)),
    );
  }
  /** @param {Character} character @param {string} modification */
  const fit = (character, modification) => refit((list) => [...list, { modification }])(character);
  return (
    options.length + fitted.length > 0 &&
    h(
      "div.row",
      null,
      fitted.map(remover),
      options.length > 0 && page.adder(`part ${id}`, t("Fit a part…"), options, fit),
    )
  );
}
