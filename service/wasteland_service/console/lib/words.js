// The API's names and numbers, as people read them.

const INITIALS = /\b(smg|emp|ai|gm|dc|xp)\b/gi;

/** `PITCH_BLACK`, `pitch-black` and `pitchBlack` all give "Pitch black". @param {string} name */
export function words(name) {
  const spaced = name
    .replace(/([a-z]{2})(\d+)(?=[A-Z])/g, "$1 $2 ")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[-_]/g, " ")
    .toLowerCase();
  return (spaced.charAt(0).toUpperCase() + spaced.slice(1)).replace(INITIALS, (word) => word.toUpperCase());
}

/** An operation or a table, without its game's prefix. @param {string} name */
export const title = (name) => words(name.replace(/^astate-?/, ""));

/** @param {number} value */
export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Never rounds to a certainty that it is not. @param {{value: number}} probability */
export function percent({ value }) {
  if (value > 0 && value < 0.01) return "<1%";
  return value > 0.99 && value < 1 ? ">99%" : `${Math.round(value * 100)}%`;
}

/** @param {Character} character @returns {string} */
export const nameOf = (character) => character.name || character.ref;

/** Any value on one line, without the parts of it that are empty. @param {Json} value @returns {string} */
export function inWords(value) {
  if (value === null || value === undefined) return "";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return String(Math.round(value * 100) / 100);
  if (typeof value === "string") return /^[A-Z][A-Z_]+$/.test(value) ? words(value) : value;
  if (Array.isArray(value)) return value.map(inWords).filter(Boolean).join("; ");
  if ("fraction" in value) return percent(value);
  return Object.entries(value)
    .filter(([, part]) => part && inWords(part))
    .map(([name, part]) => `${words(name).toLowerCase()} ${part === true ? "" : nested(part)}`.trim())
    .join(", ");
}

/** @param {Json} part */
const nested = (part) =>
  typeof part === "object" && /[,;]/.test(inWords(part)) ? `(${inWords(part)})` : inWords(part);
