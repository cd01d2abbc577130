// A half-made character, and what each step of the builder is handed.

import { draft } from "../drafts.js";

/** @typedef {"backgrounds" | "traits" | "skills" | "perks" | "advances" | "purchases"} List */
/** @typedef {Pick<Schema.CreationOptionsInput, "name" | "race" | "variant" | "attributes"> & Required<Pick<Schema.CreationOptionsInput, List>>} Build */

/**
 * @typedef {object} Work
 * @property {string} key Of the draft. Searches have drafts of their own, under it.
 * @property {Build} build What is ticked is read from here, as `options` may be a change behind.
 * @property {Schema.CreationOptionsResult} options
 * @property {(changes: Partial<Build>) => void} edit
 */

/** @type {Build} */
const BLANK = { backgrounds: [], traits: [], skills: [], perks: [], advances: [], purchases: [] };

/** @param {string} key */
export const buildDraft = (key) => draft(key, BLANK);

/** A list with one entry changed. @template T @param {T[]} list @param {number} place @param {Partial<T>} changes */
export const withEntry = (list, place, changes) => list.with(place, { ...list[place], ...changes });

/**
 * The backgrounds and traits, once a skill or a weapon that they may name has left the build.
 * @param {Build} build @param {string} gone
 */
export function notNaming({ backgrounds, traits }, gone) {
  /** @template {{choices?: string[]}} T @param {T} held */
  const pruned = (held) => ({ ...held, choices: held.choices?.filter((choice) => choice !== gone) });
  return { backgrounds: backgrounds.map(pruned), traits: traits.map(pruned) };
}
