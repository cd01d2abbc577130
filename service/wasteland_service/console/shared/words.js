// The API's names and numbers, as people read them.

import { CHOICES } from "../client/shapes.js";
import { inContext, t } from "./language.js";

/** @typedef {keyof typeof CHOICES} ChoiceSet */

const INITIALS = /\b(smg|emp|ai|gm|dc|xp)\b/g;

/** @param {string} text */
export const capitalized = (text) =>
  text.replace(INITIALS, (word) => word.toUpperCase()).replace(/^./u, (first) => first.toUpperCase());

/** A value of a closed set, in the reader's language: `term("Lighting", "PITCH_BLACK")`. @param {ChoiceSet} set @param {string} value */
export function term(set, value) {
  const name = capitalized(inContext(set, value.replaceAll("_", " ").toLowerCase()));
  return set === "Skill" ? name.replace(/ [a-z]/g, (start) => start.toUpperCase()) : name;
}

/** Every value of a closed set, as a menu's options. @param {ChoiceSet} set @returns {[value: string, label: string][]} */
export const choicesOf = (set) => CHOICES[set].map((value) => [value, term(set, value)]);

/** For developers' pages: `PITCH_BLACK`, `pitch-black` and `pitchBlack` all give "Pitch black". @param {string} name */
export function words(name) {
  const spaced = name
    .replace(/([a-z]{2})(\d+)(?=[A-Z])/g, "$1 $2 ")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[-_]/g, " ")
    .toLowerCase();
  return capitalized(spaced);
}

/** @param {number} value */
export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);

/** Never rounds to a certainty that it is not. @param {{value: number}} probability */
export function percent({ value }) {
  if (value > 0 && value < 0.01) return "<1%";
  return value > 0.99 && value < 1 ? ">99%" : `${Math.round(value * 100)}%`;
}

/** A ref is no name, but it is all that a sheet from elsewhere may have. @param {{name?: string, ref?: string}} character */
export const nameOf = ({ name, ref }) => name || ref || t("Someone");
