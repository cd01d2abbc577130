// Conditions, poison, acid, gas and radiation, and healing.

import { t, tc } from "../../shared/language.js";
import { temperamentName } from "../../shared/sheet/about.js";
import { term } from "../../shared/words.js";
import {
  attributeChanges,
  condition,
  each,
  lines,
  named,
  orMore,
  remarked,
  rounds,
  skill,
} from "../cells.js";
import { gearLink, linkTo } from "../links.js";

/** @import { Layouts } from "../types.js" */

/** @param {Schema.AcidCure} cure */
const cure = ({ remedy, catalogId, quantity }) =>
  remarked(catalogId ? gearLink(catalogId) : term("AcidRemedy", remedy), quantity > 1 && `×${quantity}`);

/** @param {Row<"poison-levels">} row */
function drain({ attributesPicked, attributeLoss, drainsToZero, leastAttribute }) {
  if (!attributeLoss && !drainsToZero) return null;
  return lines(
    attributesPicked ? t("Attributes picked at random: {n}", { n: attributesPicked }) : t("All attributes"),
    drainsToZero ? t("Each falls to 0") : t("Each loses {dice}", { dice: attributeLoss ?? 0 }),
    leastAttribute && t("None falls below {n}", { n: leastAttribute }),
  );
}

/** @returns {Layouts} */
export const hazardTables = () => ({
  conditions: {
    rules: "conditions durations death imposing-conditions lifting-conditions",
    columns: [[t("What it does"), "text"]],
    card: [
      [t("Comes of the perk"), "perk", linkTo("perks")],
      [t("Temperament"), "temperament", temperamentName],
      [
        t("Notes"),
        (row) =>
          lines(
            row.stopsActions && t("Cannot act"),
            row.losesOwnArmorClass && t("Loses its own AC"),
            row.down && t("Is down"),
            row.endsWithFight && t("Ends with the fight"),
          ),
      ],
    ],
  },
  "poison-levels": {
    rules: "poison-doses poison-checks ordinary-poison neurotoxin antidotes",
    columns: [
      [t("Level"), (row) => `${term("PoisonKind", row.kind)} ${row.level.toUpperCase()}`],
      [t("Points"), "leastPoints", orMore],
      [t("A check every"), "checkRounds", rounds],
      [t("Damage"), "damage"],
      [t("Attributes"), drain],
      [t("First strikes after"), "onsetRounds", rounds],
      [t("Wears off after"), "wearsOffRounds", rounds],
    ],
  },
  acids: {
    rules: "acid acid-attack",
    columns: [
      [t("Acid"), "acid", (type) => t("Acid {type}", { type })],
      [t("Damage"), "damage"],
      [t("Lasts"), (row) => (row.rounds ? rounds(row.rounds) : t("Until it is cured"))],
      [t("Cures"), "cures", each(cure)],
      [tc("of a character", "Condition"), "condition", condition],
    ],
  },
  gases: {
    rules: "gas gas-attack smoke-cloud",
    columns: [
      [t("Gas"), "name"],
      [t("When breathed"), "condition", condition],
      [t("Damage"), "damage"],
      [
        t("Lasts"),
        (row) =>
          lines(
            row.lastsInCloud && t("While in the cloud"),
            row.rounds &&
              (row.lastsInCloud ? t("Then {time}", { time: rounds(row.rounds) }) : rounds(row.rounds)),
            row.minutesOutOfCombat && t("As many minutes, outside a fight"),
          ),
      ],
      [t("Can be resisted"), "resistible"],
      [t("The cloud hangs for"), "cloudRounds", rounds],
      [t("Damage on contact"), "contactDamage"],
      [t("Contact blinds for"), "contactBlindness", rounds],
    ],
  },
  "radiation-zones": {
    rules: "radiation-zones",
    columns: [
      [t("Zone"), "zone", named("RadiationZone")],
      [t("Where"), "text"],
      [t("A check every"), "checkRounds", rounds],
      [t("Dose"), "dose"],
      [t("Nourishes ghouls"), "nourishesGhouls"],
      [t("Feeds the perk"), (row) => row.feedsRadChild && linkTo("perks")("rad-child")],
    ],
  },
  "radiation-stages": {
    rules: "radiation-stages radiation-loss",
    columns: [
      [t("Points"), "leastPoints", orMore],
      [t("How it feels"), "text"],
      [t("Maximum HP lost"), "maxHitPointsLost"],
      [
        t("Effects"),
        (row) =>
          lines(
            attributeChanges(row.attributeChanges),
            row.wasting && t("Strength and Endurance each lose {dice}", { dice: row.wasting }),
            row.mutations && t("Attributes that mutate: {n}", { n: row.mutations }),
            row.ghoulChance && t("{n}% of humans turn ghoul", { n: row.ghoulChance }),
          ),
      ],
      [t("Time left to live"), "roundsToLive", rounds],
    ],
  },
  "healing-skills": {
    rules: "first-aid doctor robot-first-aid robot-repair",
    columns: [
      [t("Skill"), "skill", skill],
      [t("Treatment"), "treatment", named("Treatment")],
      [t("Heals"), (row) => (row.forRobots ? t("Robots") : t("The living"))],
      [t("Skill for each try a day"), "skillPerUse"],
    ],
  },
  "doctor-healing": {
    rules: "doctor robot-repair",
    columns: [
      [t("Skill value"), "minSkill", orMore],
      [t("Heals"), "healing"],
    ],
  },
  injuries: {
    rules: "treating-injuries",
    columns: [
      [t("Injury"), "injury", condition],
      [t("DC"), "dc"],
    ],
  },
});
