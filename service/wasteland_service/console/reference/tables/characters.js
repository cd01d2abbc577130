// Races, skills, levels and reputation.

import { t, tc } from "../../shared/language.js";
import { term } from "../../shared/words.js";
import { attributes, each, lines, named, plus, races, skill, skills, span, thresholds } from "../cells.js";
import { linkTo } from "../links.js";
import { resistances } from "./gear.js";

/** @import { Layouts } from "../types.js" */

/** "2 × Perception + Endurance". @param {Schema.AttributeAmounts} weights */
const formula = (weights) =>
  Object.entries(weights)
    .filter(([, weight]) => weight)
    .map(([name, weight]) => (weight === 1 ? "" : `${weight} × `) + term("Attribute", name))
    .join(" + ");

/** @returns {Layouts} */
export const characterTables = () => ({
  races: {
    rules: "race creature-bodies usable-gear",
    columns: [
      [tc("kind of body", "Body"), "body", named("Body")],
      [t("Hit points"), "hitPoints", plus],
      [t("Levels for each perk"), "levelsPerPerk"],
      [t("Attribute points"), (row) => row.creation?.points],
      [t("Known skills"), (row) => row.creation?.knownSkills],
    ],
    card: [
      [t("Lowest attributes"), (row) => attributes(row.creation?.minimums)],
      [t("Highest attributes"), "caps", attributes],
      [t("Hit points for each level"), "hitPointsPerLevel", plus],
      [t("Skill points for each level"), "skillRate", plus],
      [term("Skill", "SMALL_GUNS"), "smallGuns", plus],
      ...resistances(),
      [t("DT"), "thresholds", thresholds],
      [t("Skills to choose from"), (row) => skills(row.creation?.skills ?? [])],
      [t("Wears armour cut for"), "wears", named("ArmorWearer")],
      [t("The only weapons that it uses"), "weaponKinds", each(named("WeaponKind"))],
      [
        t("Notes"),
        (row) =>
          lines(
            !row.usesTools && t("Uses no tools"),
            row.creation?.gmApproval && t("Needs the GM's approval"),
            row.creation?.gmNotes,
          ),
      ],
    ],
  },
  "race-variants": {
    rules: "race",
    columns: [
      [t("Name"), "name"],
      [t("Race"), "race", linkTo("races")],
      [t("What it does"), "text"],
      [t("The usual one"), "usual"],
    ],
  },
  skills: {
    rules: "skills known-skills",
    columns: [
      [t("Skill"), "skill", skill],
      [t("Starts at"), "weights", formula],
      [t("Requires"), "needs", attributes],
    ],
  },
  "advance-tracks": {
    rules: "advances techniques",
    columns: [
      [t("Skill"), "skill", skill],
      [t("Races"), "races", races],
      [t("First advance at"), "firstAt"],
      [t("Then one every"), "every"],
      [t("Most melee damage"), "mostMeleeDamage", plus],
      [t("Damage with each change of dice"), "damageWithDice", plus],
      [
        t("Harder check"),
        (row) => !!row.dcStep && t("+{step} each, up to {most}", { step: row.dcStep, most: row.mostDc }),
      ],
      [
        t("Critical chance"),
        (row) =>
          !!row.criticalStep &&
          t("+{step} each, up to {most}", { step: row.criticalStep, most: row.mostCritical }),
      ],
    ],
  },
  levels: {
    rules: "experience-levels level-gains",
    columns: [
      [t("Level"), "level"],
      [t("Experience"), "experience"],
    ],
  },
  "skill-costs": {
    rules: "skill-points",
    columns: [
      [t("Skill value"), ({ upTo }) => (upTo ? t("Up to {n}", { n: upTo }) : t("Any higher"))],
      [t("Points for +1"), "cost"],
      [t("Points for a tagged step"), "taggedCost"],
      [t("A tagged step adds"), "taggedGain", plus],
    ],
  },
  "report-grades": {
    rules: "report-experience",
    columns: [
      [t("Report"), "grade", named("ReportGrade")],
      [t("XP for each level"), "experiencePerLevel"],
      [t("Prize"), "prize", named("LootQuality")],
    ],
  },
  "karma-ranks": {
    rules: "reputation",
    columns: [
      [t("Name"), "name"],
      [t("Karma"), "karma", plus],
      [t("Fame needed"), "fameNeeded"],
    ],
  },
  "fame-ranks": {
    rules: "reputation",
    columns: [
      [t("Name"), "name"],
      [t("Fame"), span],
    ],
  },
  "ready-made-characters": {
    rules: "legal-builds",
    columns: [
      [t("Name"), (row) => row.character.name],
      [t("Race"), (row) => linkTo("races")(row.character.race ?? "HUMAN")],
      [t("Description"), "text"],
      [t("Attributes"), (row) => attributes(row.character.attributes)],
    ],
  },
});
