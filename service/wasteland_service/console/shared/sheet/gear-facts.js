// What a row of the catalogue is good for, in a few words.

import { t, tn } from "../language.js";
import { rowsOf } from "../reference.js";
import { signed, term } from "../words.js";

/** @typedef {"weapons" | "ammunition" | "armor" | "chems" | "items" | "traps" | "modifications"} GearTable */

/** @param {string | undefined} dice @param {number | undefined} bonus */
export const withBonus = (dice, bonus) => (dice && bonus ? dice + signed(bonus) : dice);

/** @param {string | undefined} damage */
const dealing = (damage) => damage && t("{damage} damage", { damage });

/** The rounds that a weapon takes. It is loaded with the first unless it says otherwise. @param {string | null | undefined} caliber */
export const roundsFor = (caliber) => rowsOf("ammunition").filter((round) => round.caliber === caliber);

/** The dice of one shot or blow. Most guns take theirs from the round. @param {Row<"weapons">} row @param {Row<"ammunition">} [round] */
export function weaponDamage(row, round) {
  const fired = !row.damage || row.addsAmmunitionDice ? round : undefined;
  const dice = [row.damage, fired?.damage].filter(Boolean).join("+");
  return withBonus(dice, (row.damageBonus ?? 0) + (fired?.damageBonus ?? 0));
}

/** @param {Row<"weapons">} row */
function weaponFacts(row) {
  const [round] = roundsFor(row.caliber);
  return [
    row.kind && term("WeaponKind", row.kind),
    dealing(weaponDamage(row, round)),
    row.actionPoints && t("{n} AP", { n: row.actionPoints }),
    row.range && row.range > 1 && t("{n} m", { n: row.range }),
    round && (row.magazine ? `${row.magazine} × ${round.name}` : round.name),
    row.burst && t("burst"),
    row.minStrength && t("Strength {n}", { n: row.minStrength }),
  ];
}

/** @type {{[T in GearTable]: (row: Row<T>) => unknown[]}} */
const FACTS = {
  weapons: weaponFacts,
  ammunition: (row) => [
    dealing(withBonus(row.damage, row.damageBonus)),
    row.hitModifier && t("{amount} to hit", { amount: signed(row.hitModifier) }),
    row.armorPiercing && t("pierces armour"),
  ],
  armor: (row) => [
    t("AC {n}", { n: row.armorClass ?? 0 }),
    t("DT {n}", { n: row.thresholds?.normal ?? 0 }),
    row.wearer !== "HUMAN" && t("cut for: {wearer}", { wearer: term("ArmorWearer", row.wearer) }),
  ],
  chems: (row) => [
    row.healing && t("heals {dice}", { dice: row.healing }),
    ...Object.entries(row.effects?.attributes ?? {}).map(
      ([attribute, amount]) => amount && `${term("Attribute", attribute)} ${signed(amount)}`,
    ),
    row.effects?.actionPoints && t("{n} AP", { n: signed(row.effects.actionPoints) }),
    row.addictionRate && t("addictive"),
  ],
  items: (row) => [
    row.skill &&
      [term("Skill", row.skill), row.skillBonus && signed(row.skillBonus)].filter(Boolean).join(" "),
    row.uses && tn("{n} use", "{n} uses", row.uses),
    row.gmNotes,
  ],
  traps: (row) => [term("TrapKind", row.kind), dealing(withBonus(row.damage, row.damageBonus))],
  modifications: (row) => [
    row.kind === "GUN" ? t("for a gun") : t("for a melee weapon"),
    row.damageBonus && dealing(signed(row.damageBonus)),
    row.hitModifier && t("{amount} to hit", { amount: signed(row.hitModifier) }),
    row.range && t("{amount} m of range", { amount: signed(row.range) }),
  ],
};

/** @param {unknown[]} facts Those that are no text are left out. */
export const dotted = (facts) => facts.filter((fact) => fact && typeof fact === "string").join(" · ");

/** @param {number} weight */
export const pounds = (weight) => t("{n} lb", { n: Math.round(weight * 100) / 100 });

/** Without its weight and value. @param {Json} row @param {GearTable} table */
export const gearFacts = (row, table) => dotted(FACTS[table](row));
