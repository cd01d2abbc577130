// What a player calls each field that a form can set, for when the service complains of one.

import { CHOICES } from "../client/shapes.js";
import { t } from "./language.js";
import { term } from "./words.js";

/** In alphabetical order. @returns {Record<string, string>} */
const names = () => ({
  actionPoints: t("Action points"),
  armor: t("Armour"),
  count: t("Number"),
  damage: t("Damage"),
  distance: t("Distance"),
  experience: t("Experience"),
  hitPoints: t("Hit points"),
  inventory: t("Inventory"),
  level: t("Level"),
  modifier: t("Modifier"),
  money: t("Money"),
  name: t("Name"),
  notes: t("Notes"),
  perks: t("Perks"),
  position: t("Position"),
  quantity: t("Quantity"),
  skills: t("Skills"),
  team: t("Team"),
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
