// The API's own names, spaced out. They stay in English, as a program would write them.

import { capitalized } from "../shared/words.js";

/** `PITCH_BLACK`, `pitch-black` and `pitchBlack` all give "Pitch black". @param {string} name */
export function words(name) {
  const spaced = name
    .replace(/([a-z]{2})(\d+)(?=[A-Z])/g, "$1 $2 ")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[-_]/g, " ")
    .toLowerCase();
  return capitalized(spaced);
}

/** An operation, without its game's prefix. @param {string} name */
export const title = (name) => words(name.replace(/^astate/, ""));
