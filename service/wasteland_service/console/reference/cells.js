// The ways in which a value is put into words.

import { h } from "../shared/dom.js";
import { language, t, tc, tn } from "../shared/language.js";
import { rowsOf } from "../shared/reference.js";
import { capitalized, signed, term } from "../shared/words.js";
import { linkTo } from "./links.js";
import { prose } from "./prose.js";

/** @import { ChoiceSet } from "../shared/words.js" */
/** @import { Column } from "./types.js" */

/** Everything that a view says. @param {View} view @returns {string} */
export function textOf(view) {
  if (Array.isArray(view)) return view.map(textOf).join("");
  if (view === null || view === undefined || view === false) return "";
  if (typeof view !== "object") return String(view);
  return textOf(view.children) + (view.tag === "li" ? " " : "");
}

/** @param {Column} column @param {Json} row @returns {View} */
export function cell([, source, format = plain], row) {
  if (typeof source === "function") return source(row);
  const value = row[source];
  return value === 0 || (value && value.length !== 0) ? format(value) : null;
}

/** @param {string | number | true} value */
function plain(value) {
  if (typeof value === "number") return value.toLocaleString(language()).replace("-", "−");
  return value === true ? t("Yes") : prose(value.charAt(0).toUpperCase() + value.slice(1));
}

/** @param {View[]} views */
const filled = (views) => views.filter((view) => view && textOf(view));

/** Short things, on one line. Empty ones and noughts are left out. @param {View[]} views @returns {View} */
export const inLine = (...views) => filled(views).map((view, place) => [place > 0 && " · ", view]);

/** Longer things, a line to each. @param {View[]} views */
export const lines = (...views) =>
  h(
    "ul.book-lines",
    null,
    filled(views).map((view) => h("li", null, view)),
  );

/** @template T @param {(value: T) => View} format */
export const each = (format) => (/** @type {T[]} */ values) => inLine(...[...new Set(values)].map(format));

/** @param {ChoiceSet} set */
export const named = (set) => (/** @type {string} */ value) => term(set, value);

/** @param {Record<string, string>} names */
export const oneOf = (names) => (/** @type {string} */ key) => names[key] ?? capitalized(key);

/** @param {View} thing @param {View} remark */
export const remarked = (thing, remark) => [thing, remark ? [" ", h("span.note", null, remark)] : null];

export const plus = (/** @type {number} */ n) => (n ? signed(n) : "0");
export const share = (/** @type {number} */ n) => `${n}%`;
export const times = (/** @type {number} */ percent) => `×${percent / 100}`;
export const meters = (/** @type {number | string} */ n) => t("{n} m", { n });
export const costing = (/** @type {number | string} */ n) => t("{n} AP", { n });
export const orMore = (/** @type {number} */ n) => t("{n} or more", { n });
export const code = (/** @type {string} */ id) => h("code", null, id);
export const skill = named("Skill");
export const skills = each(skill);
export const condition = linkTo("conditions");

/** @param {{lowest: number, highest?: number | null}} row */
export function span({ lowest, highest }) {
  if (highest === null || highest === undefined) return orMore(lowest);
  return lowest === highest ? String(lowest) : `${lowest}–${highest}`;
}

/** @param {string[]} held */
export function races(held) {
  const others = rowsOf("races").filter(({ race }) => race !== "ANIMAL" && !held.includes(race));
  return others.length ? each(linkTo("races"))(held) : tc("race", "Any");
}

/** Figures by name, such as attributes. @param {ChoiceSet} set @param {(n: number) => string} [format] */
export const amounts =
  (set, format = String) =>
  (/** @type {object | null | undefined} */ figures) =>
    inLine(...Object.entries(figures ?? {}).map(([name, n]) => n && `${term(set, name)}\u00a0${format(n)}`));

export const attributes = amounts("Attribute");
export const attributeChanges = amounts("Attribute", signed);
export const thresholds = amounts("DamageType");
export const skillChange = (/** @type {Schema.SkillAmount} */ change) =>
  `${skill(change.skill)}\u00a0${signed(change.amount)}`;

/** A round is ten seconds. Longest first. */
const UNITS = /** @type {[number, (n: number) => string, (dice: string) => string][]} */ ([
  [8640, (n) => tn("{n} day", "{n} days", n), (dice) => t("{dice} days", { dice })],
  [360, (n) => tn("{n} hour", "{n} hours", n), (dice) => t("{dice} hours", { dice })],
  [6, (n) => tn("{n} minute", "{n} minutes", n), (dice) => t("{dice} minutes", { dice })],
  [1, (n) => tn("{n} combat round", "{n} combat rounds", n), (dice) => t("{dice} combat rounds", { dice })],
]);

/** "1d10 hours", in the longest unit that fits. @param {{amount: string | number, unitRounds: number}} period */
export function period({ amount, unitRounds }) {
  const isDice = Number.isNaN(Number(amount));
  const total = isDice ? unitRounds : Number(amount) * unitRounds;
  const [size, counted, rolled] = UNITS.find(([unit]) => total % unit === 0) ?? UNITS[3];
  if (!isDice) return total ? counted(total / size) : t("No time at all");
  return rolled(total === size ? String(amount) : `${amount} × ${total / size}`);
}

export const rounds = (/** @type {string | number} */ amount) => period({ amount, unitRounds: 1 });
