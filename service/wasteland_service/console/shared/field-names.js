// What a player calls each field that a form can set, for when the service complains of one.

import { CHOICES } from "../client/shapes.js";
import { t, tc } from "./language.js";
import { term } from "./words.js";

/** In alphabetical order. @returns {Record<string, string>} */
const names = () => ({
  acceleration: t("Acceleration (ACC)"),
  actionPoints: t("Action points"),
  aimSeconds: t("Seconds of aiming"),
  amount: t("Amount"),
  armor: t("Armour"),
  armorValue: t("Armour value (AV)"),
  askingPercent: t("Asking price"),
  attacker: t("Attacker"),
  attributes: t("Attributes"),
  collapseAt: t("Collapse at this much shock"),
  cost: t("Cost"),
  count: t("Number"),
  coverValue: t("Other cover's AV"),
  damage: t("Damage"),
  days: t("Days"),
  dc: t("DC"),
  deceleration: t("Deceleration (DEC)"),
  distance: t("Distance"),
  exactWeight: t("Weight in lb"),
  experience: t("Experience"),
  experienceGained: t("Experience gained"),
  expression: t("Dice"),
  fame: t("Fame"),
  fameChange: t("Fame"),
  height: t("Height (m)"),
  hitPoints: t("Hit points"),
  hours: t("Hours"),
  inventory: t("Inventory"),
  karma: t("Karma"),
  karmaChange: t("Karma"),
  kilometers: t("Kilometres"),
  level: t("Level"),
  load: t("Load in lb"),
  loaded: t("Shots"),
  magazine: t("Magazine"),
  maneuverability: t("Manoeuvrability (MAN)"),
  minutes: t("Minutes"),
  missionExperience: t("Experience"),
  modifier: t("Modifier"),
  money: t("Money"),
  mostOpponents: t("The most opponents"),
  name: t("Name"),
  notes: t("Notes"),
  perks: t("Perks"),
  points: t("Points"),
  position: t("Position"),
  purchases: t("Gear"),
  quantity: t("Quantity"),
  resilience: t("Resilience (RES)"),
  rounds: tc("time", "Rounds"),
  shockPenalty: t("Penalty for each shock point"),
  shockPoints: t("Shock points"),
  skill: t("Skill"),
  skills: t("Skills"),
  speed: t("Speed (SPD)"),
  sweepTo: t("The sweep"),
  target: t("Target"),
  team: t("Team"),
  timer: t("Timer"),
  unspentSkillPoints: t("Unspent skill points"),
  upTo: t("No higher than"),
  weapon: t("Weapon"),
  wounds: t("Wounds"),
});

/** The name of the innermost field along a pointer that has one. @param {string} pointer */
export function fieldName(pointer) {
  const known = names();
  for (const step of pointer.split("/").reverse()) {
    if (CHOICES.Attribute.includes(step.toUpperCase())) return term("Attribute", step);
    if (Object.hasOwn(known, step)) return known[step];
  }
  return undefined;
}
