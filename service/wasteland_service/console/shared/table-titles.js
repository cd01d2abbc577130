// What each table is called, and where it stands in the contents.

import { t, tc } from "./language.js";

/** @import { TableName } from "./reference.js" */

/**
 * @typedef {object} Group
 * @property {string} title
 * @property {Partial<Record<TableName, string>>} tables
 * @property {"fallout" | "astate"} [after] The game whose chapters come before it in the contents.
 * @property {boolean} [forDevelopers]
 */

/** @returns {Group[]} */
export const groups = () => [
  {
    title: t("Gear"),
    tables: {
      weapons: t("Weapons"),
      ammunition: t("Ammunition"),
      armor: t("Armour"),
      chems: t("Chems"),
      items: t("Tools and kit"),
      traps: t("Traps"),
      modifications: t("Weapon parts"),
      "weapon-kinds": t("Kinds of weapon"),
      "weapon-conditions": t("Condition of weapons"),
      "armor-conditions": t("Condition of armour"),
    },
  },
  {
    title: t("Characters"),
    tables: {
      perks: t("Perks"),
      traits: t("Traits"),
      backgrounds: t("Backgrounds"),
      races: t("Races"),
      "race-variants": t("Tribes and models"),
      skills: t("Starting skills"),
      techniques: t("Techniques"),
      "advance-tracks": t("Unarmed and melee advances"),
      levels: t("Experience for each level"),
      "skill-costs": t("Cost of raising a skill"),
      "report-grades": t("Rewards for reports"),
      "karma-ranks": t("Ranks of karma"),
      "fame-ranks": t("Ranks of fame"),
      "ready-made-characters": t("Ready-made characters"),
    },
  },
  {
    title: t("Creatures and encounters"),
    tables: {
      creatures: t("Bestiary"),
      encounters: t("Random encounters"),
      "fight-difficulties": t("Difficulty of a fight"),
      temperaments: t("Temperaments"),
      tactics: t("Ways to sway an enemy"),
    },
  },
  {
    title: t("Combat tables"),
    after: "fallout",
    tables: {
      "action-costs": t("Cost of small actions"),
      "movement-costs": t("Cost of moving"),
      aims: t("Aimed attacks"),
      lighting: tc("lighting", "Light"),
      "accurate-ranges": t("Accurate range"),
      "stance-modifiers": t("Stances"),
      "head-criticals": t("Critical hits to the head"),
      "torso-criticals": t("Critical hits to the torso"),
      "arms-criticals": t("Critical hits to the arms"),
      "groin-criticals": t("Critical hits to the groin"),
      "legs-criticals": t("Critical hits to the legs"),
      fumbles: t("Fumbles"),
      strays: t("Stray rounds"),
      scatter: t("Scatter of throws"),
      "silent-attacks": t("Silent attacks"),
    },
  },
  {
    title: t("Hazards and healing"),
    tables: {
      conditions: tc("of a character", "Conditions"),
      "poison-levels": t("Levels of poison"),
      acids: t("Acids"),
      gases: t("Gases"),
      "radiation-zones": t("Radiation zones"),
      "radiation-stages": t("Radiation sickness"),
      "healing-skills": t("Healing skills"),
      "doctor-healing": t("Healing by Doctor and Repair"),
      injuries: t("Mending injuries"),
    },
  },
  {
    title: t("Travel, loot and trade"),
    tables: {
      paces: t("Pace of travel"),
      surfaces: t("Climbing"),
      timers: t("Faulty timers"),
      fate: t("Gambling with fate"),
      loot: t("Condition of loot"),
      treasures: t("Treasure"),
      "special-properties": t("Value of special properties"),
      "barter-prices": t("Barter prices"),
      "repair-steps": t("Steps of repair"),
      "repair-jobs": t("Difficulty of repairs"),
    },
  },
  {
    title: t("a|state tables"),
    after: "astate",
    tables: {
      "astate-difficulties": t("Difficulty of checks"),
      "astate-fire-ranges": t("Range of a shot"),
      "astate-fire-situations": t("Circumstances of a shot"),
      "astate-fire-called-shots": t("Called shots"),
      "astate-melee-areas": t("Aiming in melee"),
      "astate-cover": t("Armour value of cover"),
      "astate-hit-locations": t("Hit locations"),
      "astate-damage": t("Effects of wounds"),
      "astate-falling": t("Falling"),
      "astate-first-aid": t("First aid modifiers"),
      "astate-shock-accumulation": t("Build-up of shock"),
      "astate-recovery": t("Recovery"),
      "astate-maneuvers": t("Manoeuvres"),
      "astate-maneuverability": t("Manoeuvrability"),
      "astate-vehicle-fire-ranges": t("Range in vehicle combat"),
      "astate-vehicle-hit-locations": t("Vehicle hit locations"),
      "astate-vehicle-damage": t("Vehicle damage"),
    },
  },
  {
    title: t("For developers and homebrew authors"),
    forDevelopers: true,
    tables: {
      "effect-targets": t("Effect targets"),
      "effect-circumstances": t("Effect circumstances"),
      "creature-attacks": t("Creature attacks"),
      purposes: t("Purposes of dice"),
      "event-kinds": t("Kinds of event"),
      "refusal-codes": t("Refusal codes"),
      corrections: t("Corrections to the rules"),
    },
  },
];

/** @param {string} table */
export const groupOf = (table) => groups().find(({ tables }) => Object.hasOwn(tables, table));

/** @param {TableName} table */
export const tableTitle = (table) => groupOf(table)?.tables[table] ?? t("Rules");
