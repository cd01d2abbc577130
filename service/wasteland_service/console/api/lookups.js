// Answers that a view reads while it draws. Each is kept under its whole question, so a slow reply can only
// ever fill the place of the question that it answers.

import { redraw } from "../lib/dom.js";
import { call } from "./client.js";
import { asProblem } from "./problem.js";
import { request } from "./transport.js";

/** @typedef {{pending: boolean, value?: Json, problem?: import("./problem.js").Problem}} Answer */

const MOST_KEPT = 1000;

/** @type {Map<string, Answer>} */
const answers = new Map();
/** @type {Map<string, Answer>} */
const lastShown = new Map();
let awaited = 0;

export const isLookingUp = () => awaited > 0;

/** @param {string} question @param {Answer} answer */
function keep(question, answer) {
  answers.delete(question);
  answers.set(question, answer);
  if (answers.size > MOST_KEPT) answers.delete(answers.keys().next().value ?? "");
  return answer;
}

/** @param {string} question @param {() => Promise<Json>} load */
export function remembered(question, load) {
  const known = answers.get(question);
  if (known) return keep(question, known);
  /** @type {Answer} */
  const answer = { pending: true };
  awaited += 1;
  load()
    .then((value) => (answer.value = value))
    .catch((error) => (answer.problem = asProblem(error)))
    .finally(() => {
      answer.pending = false;
      awaited -= 1;
      redraw();
    });
  return keep(question, answer);
}

/**
 * The result of an operation that always gives the same one. While it is awaited, a named `place` on the page
 * keeps what it last showed, and so does not flicker.
 * @param {string} operation @param {Json} input @param {string} [place] @returns {Answer}
 */
export function lookUp(operation, input, place) {
  const answer = remembered(JSON.stringify([operation, input]), () => call(operation, input));
  if (!place) return answer;
  if (answer.pending) return { ...lastShown.get(place), pending: true };
  lastShown.set(place, answer);
  return answer;
}

/** Spare a lookup whose result is at hand. @param {Call} made @param {Json} value */
export function remember({ operation, input }, value) {
  keep(JSON.stringify([operation, input]), { pending: false, value });
}

/** A reference table, or with no name the list of them. @param {string} [name] */
export function reference(name) {
  const path = name ? `v1/reference/${name}` : "v1/reference";
  return remembered(path, () => request(path));
}

/** A table's rows; none until they arrive. @param {string} name @returns {Json[]} */
export const rowsOf = (name) => reference(name).value?.rows ?? [];

/** A character's effective figures, once they arrive. @param {Character} character @returns {Answer} */
export function sheetOf(character) {
  const question = { character: { ...character, position: undefined } };
  return lookUp("characterSheet", question, `sheet ${character.ref}`);
}

/** Ask again whatever failed for a passing reason. */
export function retryLookups() {
  for (const [question, { problem }] of answers) if (problem?.passing) answers.delete(question);
  redraw();
}
