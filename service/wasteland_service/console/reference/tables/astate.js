// The tables of a|state.

import { fieldName } from "../../shared/field-names.js";
import { t, tc } from "../../shared/language.js";
import { term } from "../../shared/words.js";
import { each, meters, named, oneOf, plus, rounds, share } from "../cells.js";

/** @import { Column, Layout, Layouts } from "../types.js" */

/** Most of them give one modifier for each of something. @param {string} rules @param {Column} lead @param {Column[]} others @returns {Layout} */
const modifiers = (rules, lead, ...others) => ({
  rules,
  columns: [lead, [t("Modifier"), "modifier", plus], ...others],
});

const situationGroups = () => ({
  pace: t("Pace"),
  light: tc("lighting", "Light"),
  haze: t("Haze"),
  rain: t("Rain"),
  footing: t("Footing"),
  restriction: t("Restriction"),
  aiming: t("Aiming"),
  targeting: t("Targeting"),
});

const firstAidSituations = () => ({
  "light-wound": t("A light wound"),
  "moderate-wound": t("A moderate wound"),
  "serious-wound": t("A serious wound"),
  "extemporized-materials": t("Makeshift materials"),
  "poor-conditions": t("Poor conditions"),
  "terrible-conditions": t("Terrible conditions"),
});

/** @param {string} part @param {string} severity */
const struck = (part, severity) => t("{part}: {severity}", { part, severity });

/** @returns {Layouts} */
export const astateTables = () => ({
  "astate-difficulties": modifiers("astate-difficulty astate-skill", [
    t("Difficulty"),
    "difficulty",
    named("AstateDifficulty"),
  ]),
  "astate-fire-ranges": modifiers("astate-fire-range", [
    tc("a distance", "Range"),
    "range",
    named("AstateRange"),
  ]),
  "astate-fire-situations": modifiers(
    "astate-fire-situation",
    [t("Circumstance"), "situation", named("AstateSituation")],
    [tc("sort", "Kind"), "group", oneOf(situationGroups())],
  ),
  "astate-fire-called-shots": modifiers("astate-called-shot", [t("Aimed at"), "area", named("AstateArea")]),
  "astate-melee-areas": modifiers("astate-melee", [t("Aimed at"), "area", named("AstateArea")]),
  "astate-cover": {
    rules: "astate-cover astate-assumed-armor",
    columns: [
      [t("Cover"), "cover", named("AstateCover")],
      [t("Armour value (AV)"), "armorValue"],
    ],
  },
  "astate-hit-locations": {
    rules: "astate-hit-location",
    columns: [
      ["d10", "face"],
      [t("Where it strikes"), "location", named("AstateLocation")],
    ],
  },
  "astate-damage": {
    rules: "astate-wound astate-assumed-severity",
    columns: [
      [t("Wound"), (row) => struck(term("AstateArea", row.area), term("AstateSeverity", row.severity))],
      [t("Shock points"), "shockPoints"],
      [t("Bleeds"), "bleeding"],
      [t("Kills"), "dead"],
    ],
  },
  "astate-falling": {
    rules: "astate-falling astate-assumed-fall-location",
    columns: [
      [t("From a height of"), "fromHeight", meters],
      [t("Damage"), "damageValue"],
    ],
  },
  "astate-first-aid": modifiers("astate-first-aid astate-assumed-first-aid", [
    t("Circumstance"),
    "situation",
    oneOf(firstAidSituations()),
  ]),
  "astate-shock-accumulation": {
    rules: "astate-shock-accumulation astate-assumed-bleeding",
    columns: [
      [t("Wound"), "severity", named("AstateSeverity")],
      [t("A shock point every"), "minutesPerPoint", (minutes) => rounds(minutes * 6)],
    ],
  },
  "astate-recovery": modifiers(
    "astate-recovery astate-assumed-recovery",
    [t("Care"), "care", named("AstateCare")],
    [t("Days for each shock point"), "daysPerPoint"],
  ),
  "astate-maneuvers": modifiers(
    "astate-maneuver",
    [t("Manoeuvre"), "maneuver", named("AstateManeuver")],
    [t("Vehicles"), "vehicleKinds", each(named("AstateVehicleKind"))],
  ),
  "astate-maneuverability": modifiers("astate-maneuverability", [
    t("Manoeuvrability (MAN)"),
    "maneuverability",
  ]),
  "astate-vehicle-fire-ranges": modifiers("astate-vehicle-fire", [
    tc("a distance", "Range"),
    "range",
    named("AstateRange"),
  ]),
  "astate-vehicle-hit-locations": {
    rules: "astate-vehicle-hit-location",
    columns: [
      ["d10", "face"],
      [t("Where it strikes"), "location", named("AstateVehicleLocation")],
    ],
  },
  "astate-vehicle-damage": {
    rules: "astate-vehicle-damage astate-assumed-vehicle-severity",
    columns: [
      [
        t("Where it strikes"),
        (row) =>
          struck(term("AstateVehicleLocation", row.location), term("AstateVehicleSeverity", row.severity)),
      ],
      [t("Result"), "effect", named("AstateVehicleEffect")],
      [t("Reduces"), "stats", each(fieldName)],
      [t("Share lost, or of the damage taken"), "percent", share],
      [t("Levels lost"), "levels"],
    ],
  },
});
