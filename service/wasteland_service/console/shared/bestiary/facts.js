// What a GM wants to know of a creature before bringing it on.

import { note } from "../controls.js";
import { h } from "../dom.js";
import { listing, t, tc } from "../language.js";
import { lookUp } from "../lookups.js";
import { gearName, rowOf, rowsOf } from "../reference.js";
import { dotted } from "../sheet/gear-facts.js";
import { capitalized, choicesOf, term } from "../words.js";

/** A homebrew family is called whatever its author typed. @param {string} family */
export function familyName(family) {
  const names = new Map([
    ["alien", t("Aliens")],
    ["deathclaw", t("Deathclaws")],
    ["ghoul", t("Ghouls")],
    ["human", t("Humans")],
    ["insect", t("Insects")],
    ["lizard", t("Lizards")],
    ["mammal", t("Mammals")],
    ["mutant", t("Mutants")],
    ["other", tc("creatures", "Others")],
    ["plant", t("Plants")],
    ["raider", t("Raiders")],
    ["rat", t("Rats")],
    ["robot", t("Robots")],
    ["slaver", t("Slavers")],
    ["soldier", t("Soldiers")],
  ]);
  return names.get(family) ?? capitalized(family);
}

/** Every family, as a menu's options. @returns {[string, string][]} */
export const families = () =>
  [...new Set(rowsOf("creatures").map(({ family }) => family))]
    .map((family) => /** @type {[string, string]} */ ([family, familyName(family)]))
    .toSorted(([, one], [, other]) => one.localeCompare(other));

/** @param {{catalogId: string}[]} things */
const namesOf = (things) => [...new Set(things.flatMap((thing) => gearName(thing) ?? []))];

/** What it fights with. @param {Row<"creatures">} row */
export const armsOf = (row) => [
  ...namesOf(row.weaponOptions),
  ...row.attacks.map(({ name }) => capitalized(name)),
];

/** A beast's figures are in its block. The sheet is asked for those that are left out, or that armour changes. @param {Row<"creatures">} row */
export function sheetAnswer(row) {
  const isWhole = !writtenIn(row).includes(undefined) && !row.armorOptions.length;
  return isWhole ? undefined : lookUp("characterSheet", { character: { creature: row.creature } });
}

/** @param {Row<"creatures">} row */
const writtenIn = (row) => [row.maxHitPoints, row.maxActionPoints, row.armorClass, row.thresholds?.normal];

/** @param {Row<"creatures">} row */
export function keyFigures(row) {
  const sheet = sheetAnswer(row)?.value;
  const [hp, ap, ac, dt] = sheet
    ? [
        sheet.state.maxHitPoints,
        sheet.state.maxActionPoints,
        sheet.armorClass.value,
        sheet.thresholds.find(({ damageType }) => damageType === "NORMAL")?.value,
      ]
    : writtenIn(row);
  /** @type {[string, number | undefined][]} */
  const all = [
    [t("HP"), hp],
    [t("AP"), ap],
    [t("AC"), ac],
    [t("DT"), dt],
    [t("XP"), row.experience],
  ];
  return h(
    "span.bestiary-figures",
    null,
    all.map(([label, value]) => h("span", null, label, " ", h("b", null, value ?? "…"))),
  );
}

/** @param {Schema.CreatureAttack} attack */
export const attackFacts = (attack) =>
  dotted([
    t("{amount} to hit", { amount: attack.hitChance }),
    t("{damage} damage", { damage: attack.damage }),
    attack.damageType !== "NORMAL" && term("DamageType", attack.damageType),
    t("{n} AP", { n: attack.actionPoints }),
    attack.ranged && t("{n} m", { n: attack.range }),
    (attack.poisonPoints || attack.neurotoxinPoints) && t("venomous"),
    attack.radiationPoints && t("radioactive"),
  ]);

/** The rest of its block. @param {Row<"creatures">} row */
export function statBlock(row) {
  // One that a pack leaves out is 0 in its row, and average in play.
  const attributes = choicesOf("Attribute").flatMap(([attribute, name]) => {
    const score = row.attributes[/** @type {"luck"} */ (attribute.toLowerCase())];
    return score ? `${name} ${score}` : [];
  });
  /** @type {[string, string][]} */
  const lines = [
    ...row.attacks.map((attack) => /** @type {[string, string]} */ ([attack.name, attackFacts(attack)])),
    [t("Weapons"), dotted(namesOf(row.weaponOptions))],
    [t("Armour"), dotted(namesOf(row.armorOptions.map((catalogId) => ({ catalogId }))))],
    [t("Skills"), dotted(row.skills.map(({ skill, value }) => `${term("Skill", skill)} ${value ?? ""}`))],
    [t("Perks"), listing(row.perks.flatMap((perk) => rowOf("perks", perk)?.name ?? []))],
    [t("Attributes"), dotted(attributes)],
  ];
  return [
    h(
      "dl.bestiary-block",
      null,
      lines.map(([label, text]) => text && [h("dt", null, label), h("dd", null, text)]),
    ),
    row.gmNotes && note(row.gmNotes),
  ];
}
