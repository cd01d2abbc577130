// Weapons, and what is fired from them or fitted to them.

import { h } from "../../shared/dom.js";
import { t, tc, tn } from "../../shared/language.js";
import { pounds, roundsFor, weaponDamage, withBonus } from "../../shared/sheet/gear-facts.js";
import { signed, term } from "../../shared/words.js";
import { costing, each, inLine, lines, meters, named, plus, races, remarked } from "../cells.js";
import { rounds, share, skill, skillChange } from "../cells.js";
import { address, gearLink, rowLink } from "../links.js";

/** @import { Column, Layouts } from "../types.js" */

/** @returns {Column<{weight?: unknown, value?: unknown}>[]} */
export const weightAndValue = () => [
  [t("Weight"), "weight", pounds],
  [t("Value"), "value"],
];

/** @param {Schema.BlastRing} ring */
const ringInWords = ({ radius, percent, damage, status, duration }) =>
  inLine(
    t("Within {n} m", { n: radius }),
    percent && t("{n}% of the damage", { n: percent }),
    damage && t("{damage} damage", { damage }),
    status && term("RingStatus", status),
    duration && rounds(duration),
  );

export const blast = (/** @type {Schema.BlastRing[]} */ rings) => lines(...rings.map(ringInWords));

/** @param {Schema.GasPayload} payload */
const gas = ({ damageRounds, unconsciousRounds }) =>
  inLine(
    damageRounds && t("Does its damage for {time}", { time: rounds(damageRounds) }),
    unconsciousRounds && t("Knocks out for {time}", { time: rounds(unconsciousRounds) }),
  );

const acid = (/** @type {string} */ type) =>
  h("a", { href: address("acids", type) }, t("Acid {type}", { type }));

/** @param {string | undefined} dice @param {string | undefined} type */
export const damage = (dice, type) =>
  remarked(dice, dice && type && type !== "NORMAL" && term("DamageType", type));

/** What has no dice, such as a smoke grenade, says what it does instead. @param {Row<"weapons">} row @param {Row<"ammunition">} [round] */
function damageWith(row, round) {
  const dice = weaponDamage(row, round);
  if (dice) return damage(dice, row.damageType ?? round?.damageType);
  const statuses = (row.blast ?? round?.blast ?? []).flatMap(({ status }) => status ?? []);
  return statuses.length ? each(named("RingStatus"))(statuses) : t("No damage");
}

/** @param {Schema.WeaponBurst} burst */
const burstInWords = (burst) =>
  inLine(
    burst.rounds && tn("{n} shot", "{n} shots", burst.rounds),
    burst.volley && t("all hit or none do"),
    burst.allActionPoints ? t("All AP") : burst.actionPoints && costing(burst.actionPoints),
    burst.range && meters(burst.range),
    burst.hitModifier && t("{amount} to hit", { amount: signed(burst.hitModifier) }),
    burst.damageBonus && t("damage bonus of {n}", { n: burst.damageBonus }),
  );

/** @param {Schema.SpecialAttack} attack */
const specialAttack = ({ kind, extraActionPoints, dc, minSkill }) =>
  inLine(
    term("SpecialAttackKind", kind),
    extraActionPoints && costing(signed(extraActionPoints)),
    dc && t("DC {dc}", { dc }),
    minSkill && t("needs a skill of {n}", { n: minSkill }),
  );

/** What a weapon and a creature's own attack can both do. @param {Partial<Row<"weapons">>} row */
export const strikeNotes = (row) => [
  row.addsMeleeDamage && t("Adds melee damage"),
  row.armorPiercing && t("Pierces armour"),
  row.canAim === false && t("Cannot be aimed"),
  row.line && t("Strikes everyone in its path"),
  row.knockdownDc && t("Knocks down, DC {n}", { n: row.knockdownDc }),
  row.knockbackDc && t("Drives back, Endurance DC {n}", { n: row.knockbackDc }),
  row.knockback && t("Drives back {dice} m", { dice: row.knockback }),
  row.poisonPoints && t("Poison points: {n}", { n: row.poisonPoints }),
  row.neurotoxinPoints && t("Neurotoxin points: {n}", { n: row.neurotoxinPoints }),
  row.radiationPoints && t("Radiation points: {n}", { n: row.radiationPoints }),
];

/** @param {Row<"weapons">} row */
const weaponNotes = (row) =>
  lines(
    ...strikeNotes(row),
    row.antiTank && t("Pierces even armour that resists piercing"),
    row.addsAmmunitionDice && t("Its ammunition's dice add to its own"),
    row.thresholdPerRound && t("DT comes off each shot of a volley"),
    row.ignoresAccurateRange && t("Accurate to its full range"),
    row.ignoresArmorClass && t("Only the target's own AC counts"),
    row.burstOnly && t("Fires only bursts"),
    row.knockdown && t("Knocks down, DC of the wielder's Strength + {n}", { n: row.knockdown }),
    row.knockoutDc && t("Knocks out, Endurance DC {n}", { n: row.knockoutDc }),
    row.blade && t("A blade, which knocks nobody down"),
    row.grenade && t("A hand grenade"),
    row.usesLeg && t("Made with a leg"),
    row.loud && t("Too loud for a silent attack"),
    row.trained && t("Only for those who train in it"),
    row.singleUse && t("Fires once"),
    row.reloadsFromSunlight && t("Reloads in sunlight"),
    ...(row.skillCriticals ?? []).map(({ aboveSkill, criticalBonus }) =>
      t("{amount} critical chance above a skill of {n}", { amount: signed(criticalBonus), n: aboveSkill }),
    ),
  );

/** @returns {Layouts} */
export const weaponTables = () => ({
  weapons: {
    rules: "attack-roll attack-damage usable-weapons weapon-range ammunition-use reloading",
    columns: [
      [tc("sort", "Kind"), "kind", named("WeaponKind")],
      [t("Damage"), (row) => damageWith(row, roundsFor(row.caliber)[0])],
      [t("AP"), (row) => (row.allActionPoints ? t("All AP") : row.actionPoints)],
      [t("Range"), "range", meters],
      [t("Magazine"), "magazine"],
      [t("Strength needed"), "minStrength"],
      ...weightAndValue(),
    ],
    card: [
      [
        t("Ammunition"),
        (row) =>
          lines(
            ...roundsFor(row.caliber).map((round) =>
              inLine(rowLink("ammunition", round), damageWith(row, round)),
            ),
          ),
      ],
      [t("Ammunition for each shot"), "ammunitionPerShot"],
      [
        t("Reloading"),
        (row) =>
          row.reloadAllActionPoints
            ? t("All AP")
            : !!row.reloadActionPoints && costing(row.reloadActionPoints),
      ],
      [t("Burst"), "burst", burstInWords],
      [t("Skill"), "skill", skill],
      [t("Grip"), "grip", named("Grip")],
      [t("To hit"), "hitModifier", plus],
      [t("Added accurate range"), "accurateRangeBonus", meters],
      [t("Critical chance"), "criticalBonus", plus],
      [t("Fumble chance"), "fumbleBonus", plus],
      [t("Roll on the fumble table"), "fumbleShift", plus],
      [t("Damage if it blows up"), "fumbleExplosion"],
      [t("Setting up"), "setUpRounds", rounds],
      [t("Special attacks"), "specialAttacks", (all) => lines(...all.map(specialAttack))],
      [t("Blast"), "blast", blast],
      [t("Acid"), "acid", acid],
      [t("Gas"), "gas", gas],
      [t("Steps of wear to armour"), "armorWear"],
      [t("While carried"), "carriedBonus", skillChange],
      [t("Natural to"), "naturalTo", races],
      [t("Bars the techniques of"), "rulesOut", each(gearLink)],
      [t("Availability"), "availability", named("Availability")],
      [t("Notes"), weaponNotes],
    ],
  },
  ammunition: {
    rules: "ammunition-use attack-damage armor-piercing reloading",
    columns: [
      [t("Damage"), (row) => damage(withBonus(row.damage, row.damageBonus), row.damageType)],
      [t("To hit"), "hitModifier", plus],
      [t("Pierces armour"), "armorPiercing"],
      [t("In a pack"), "packSize"],
      ...weightAndValue(),
    ],
    card: [
      [t("Pierces even armour that resists piercing"), "antiTank"],
      [t("Blast"), "blast", blast],
      [t("Acid"), "acid", acid],
      [t("Gas"), "gas", gas],
      [t("Steps of wear to armour"), "armorWear"],
      [t("Availability"), "availability", named("Availability")],
    ],
  },
  modifications: {
    rules: "modifications modifying-weapons weapon-doses",
    columns: [
      [tc("sort", "Kind"), "kind", named("ModificationKind")],
      [t("Science DC to fit"), (row) => row.dc ?? t("The GM's choice")],
      [t("Damage"), "damageBonus", plus],
      [t("To hit"), "hitModifier", plus],
      ...weightAndValue(),
    ],
    card: [
      [t("Fits"), (row) => inLine(each(named("WeaponKind"))(row.weaponKinds), each(gearLink)(row.weapons))],
      [t("Does not fit"), "barredWeapons", each(gearLink)],
      [t("Tool needed"), "tool", gearLink],
      [t("Explosive needed"), "charge", gearLink],
      [t("Works in"), "worksIn", named("ModifiedAttacks")],
      [t("AP"), "actionPoints", plus],
      [
        t("Range"),
        (row) =>
          inLine(row.rangePercent !== 100 && share(row.rangePercent), row.range && meters(signed(row.range))),
      ],
      [t("Added accurate range"), "accurateRangeBonus", meters],
      [t("Setting up"), "setUpRounds", rounds],
      [t("Reloading"), "reloadActionPoints", costing],
      [t("Tearing damage"), "tearingDamage"],
      [t("Availability"), "availability", named("Availability")],
      [
        t("Notes"),
        (row) =>
          lines(
            row.needsBlade && t("Fits only a blade"),
            row.ignoresLighting && t("Cancels the penalty for poor light"),
            row.ignoresAimPenalty && t("Cancels the penalty for aiming"),
            row.silent && t("Silences single shots"),
            row.carriesDose && t("Holds one dose, for the next hit that does damage"),
            row.enlargesMagazine && t("Enlarges the magazine"),
          ),
      ],
    ],
  },
});
