// The bestiary, and how its creatures are met and behave.

import { armsOf, attackFacts, familyName } from "../../shared/bestiary/facts.js";
import { h } from "../../shared/dom.js";
import { t, tc } from "../../shared/language.js";
import { temperamentName } from "../../shared/sheet/about.js";
import { term } from "../../shared/words.js";
import { attributes, condition, each, inLine, lines, meters, named, plus, races } from "../cells.js";
import { remarked, share, skill, span, thresholds } from "../cells.js";
import { address, gearLink, linkTo } from "../links.js";
import { traitOrBackground } from "./perks.js";
import { strikeNotes } from "./weapons.js";

/** @import { Layouts } from "../types.js" */

/** @param {Schema.CreatureAttack} attack */
const attackLine = (attack) => [
  h("b", null, attack.name),
  " ",
  remarked(attackFacts(attack), inLine(...strikeNotes(attack))),
];

/** An option is listed more than once to make it likelier. @param {Schema.GearOption[]} options */
const gearOptions = (options) =>
  inLine(
    ...[...Map.groupBy(options, ({ catalogId }) => catalogId)].map(([catalogId, [{ quantity }]]) =>
      remarked(gearLink(catalogId), quantity && quantity !== "1" && `×${quantity}`),
    ),
  );

const encounter = (/** @type {string} */ kind) =>
  h("a", { href: address("encounters", kind) }, term("EncounterKind", kind));

/** @returns {Layouts} */
export const creatureTables = () => ({
  creatures: {
    rules: "number-appearing carried-gear encounter-groups creature-bodies",
    columns: [
      [t("Family"), "family", familyName],
      [t("Level"), "level"],
      [t("XP"), "experience"],
      [t("Number appearing"), "numberAppearing"],
      [t("Fights with"), (row) => inLine(...armsOf(row))],
    ],
    card: [
      [t("Attacks"), "attacks", (all) => lines(...all.map(attackLine))],
      [t("Weapons"), "weaponOptions", gearOptions],
      [t("Armour"), "armorOptions", each((/** @type {string} */ id) => gearLink(id) ?? t("No armour"))],
      [t("Attributes"), "attributes", attributes],
      [
        t("Skills"),
        (row) => inLine(...row.skills.map((known) => `${skill(known.skill)}\u00a0${known.value ?? ""}`)),
      ],
      [t("Perks"), "perks", each(linkTo("perks"))],
      [t("Traits"), "traits", each(traitOrBackground)],
      [t("Backgrounds"), "backgrounds", each(linkTo("backgrounds"))],
      [t("Race"), "race", linkTo("races")],
      [t("Sequence"), "sequence"],
      [t("Melee damage"), "meleeDamage"],
      [t("DT"), "thresholds", thresholds],
      [t("Poison resistance"), "poisonResistance"],
      [t("Radiation resistance"), "radiationResistance"],
      [t("Resistance to inhaled gas"), "gasResistanceInhaled"],
      [t("Resistance to gas on contact"), "gasResistanceContact"],
      [t("May carry"), "itemOptions", gearOptions],
      [t("How many of those"), (row) => row.itemOptions.length > 0 && row.itemsCarried],
      [t("Spare ammunition"), (row) => row.weaponOptions.length > 0 && row.spareRounds],
      [t("Money"), "money"],
      [t("Karma"), "karma", plus],
      [t("Fame"), "fame"],
      [
        t("Temperament"),
        "temperament",
        (id) => h("a", { href: address("temperaments", id) }, temperamentName(id)),
      ],
      [t("DC to tame"), "tamingDc"],
      [t("Met as"), "encounters", each(encounter)],
      [
        t("Notes"),
        (row) =>
          lines(
            !row.canBeAimedAt && t("Has no parts to aim at"),
            !row.canMove && t("Cannot move"),
            row.mindless && t("Mindless"),
            row.source === "DERIVED" && t("Its figures are worked out from the book's"),
            row.source === "SUPPLEMENT" && t("Its figures are ours, not the book's"),
          ),
      ],
    ],
  },
  encounters: {
    rules: "encounters encounter-groups",
    columns: [
      ["d100", span],
      [tc("sort", "Kind"), "kind", named("EncounterKind")],
      [t("What the party meets"), "text"],
      [t("Hostile"), "hostile"],
      [t("Bands"), "bands"],
      [t("Armour"), "armor", gearLink],
      [
        t("Notes"),
        (row) =>
          lines(
            row.timesAsMany > 1 && t("{n} times as many appear", { n: row.timesAsMany }),
            row.lastBandIsFriendly && t("The last band is friendly"),
          ),
      ],
    ],
  },
  "fight-difficulties": {
    rules: "simulation built-encounters",
    columns: [
      [t("Difficulty"), "name"],
      [t("Wins at least"), "leastWins", share],
      [t("Fallen at most"), "mostFallen", share],
      [t("What to expect"), "text"],
    ],
  },
  temperaments: {
    rules: "playing-itself morale tactics-supplies",
    columns: [
      [t("Temperament"), "temperament", temperamentName],
      [t("How it fights"), "text"],
      [t("Flees below"), "fleesBelow", (n) => (n ? t("{n}% of its HP", { n }) : t("Never flees"))],
      [t("Unless its side has"), "holdsAtOdds", (n) => t("{n}% of the enemy's HP", { n })],
      [t("Caution"), "caution"],
      [t("Loyalty"), "loyalty"],
      [t("Aims"), "aims"],
      [t("Heals itself"), "usesItems"],
      [t("Usual for"), "races", races],
    ],
  },
  tactics: {
    rules: "influence tactics-influence",
    columns: [
      [t("Tactic"), "tactic", named("Tactic")],
      [t("Perk"), "perk", linkTo("perks")],
      [t("The enemy is then"), "condition", condition],
      [t("Works on"), "races", races],
      [t("Range"), "reach", meters],
      [t("Most targets"), "mostTargets"],
      [t("Skill"), "skill", skill],
      [t("Changes sides above"), "turncoatAbove"],
      [t("Endurance DC"), "enduranceDc"],
    ],
  },
});
