// What a player calls each field that a form can set, for when the service complains of one.

import { CHOICES } from "../client/shapes.js";
import { t, tc } from "./language.js";
import { term } from "./words.js";

/** In alphabetical order. @returns {Record<string, string>} */
const names = () => ({
  actionPoints: t("Action points"),
  armor: t("Armour"),
  askingPercent: t("Asking price"),
  cost: t("Cost"),
  count: t("Number"),
  damage: t("Damage"),
  days: t("Days"),
  dc: t("DC"),
  distance: t("Distance"),
  experience: t("Experience"),
  expression: t("Dice"),
  fameChange: t("Fame"),
  hitPoints: t("Hit points"),
  hours: t("Hours"),
  inventory: t("Inventory"),
  karmaChange: t("Karma"),
  kilometers: t("Kilometres"),
  level: t("Level"),
  magazine: t("Magazine"),
  minutes: t("Minutes"),
  missionExperience: t("Experience"),
  modifier: t("Modifier"),
  money: t("Money"),
  name: t("Name"),
  notes: t("Notes"),
  perks: t("Perks"),
  points: t("Points"),
  position: t("Position"),
  quantity: t("Quantity"),
  rounds: tc("time", "Rounds"),
  skills: t("Skills"),
  team: t("Team"),
  upTo: t("No higher than"),
  weapon: t("Weapon"),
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
