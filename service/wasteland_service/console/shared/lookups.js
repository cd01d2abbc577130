// Answers that a view reads while it draws. Each is kept under its whole question, so a slow reply can only
// ever fill the place of the question that it answers.

import { redraw } from "./dom.js";
import { host, withHouseRules } from "./host.js";
import { language } from "./language.js";
import { asProblem } from "./problem.js";

const MOST_KEPT = 500;

/** @type {Map<string, Answer<any>>} */
const answers = new Map();
/** @type {Map<string, Answer<any>>} */
const lastShown = new Map();
let awaited = 0;

export const isLookingUp = () => awaited > 0;

/** @template T @param {string} question @param {Answer<T>} answer */
function keep(question, answer) {
  answers.delete(question);
  answers.set(question, answer);
  if (answers.size > MOST_KEPT) answers.delete(answers.keys().next().value ?? "");
  return answer;
}

/**
 * What `load` gives, once it has. While it is awaited, a named `place` on the page keeps what it last showed, and so
 * does not flicker.
 * @template T @param {string} question @param {() => Promise<T>} load @param {string} [place] @returns {Answer<T>}
 */
export function remembered(question, load, place) {
  const key = `${language()} ${question}`;
  const answer = keep(key, answers.get(key) ?? awaiting(load));
  if (!place) return answer;
  if (answer.pending) return { ...lastShown.get(place), pending: true };
  // With the server away, the last figures are better than none. The problem says that they are old.
  if (answer.problem?.passing) return { ...answer, value: lastShown.get(place)?.value };
  lastShown.set(place, answer);
  return answer;
}

/** @template T @param {() => Promise<T>} load */
function awaiting(load) {
  /** @type {Answer<T>} */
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
  return answer;
}

/**
 * The result of an operation that always gives the same one, under the table's rules.
 * @template {Operation} O @param {O} operation @param {Input<O>} input @param {string} [place]
 */
export const lookUp = (operation, input, place) =>
  replayOf({ operation, input: withHouseRules(operation, input) }, place);

/**
 * The result of a call that was made before, under the rules that it was made with.
 * @template {Operation} O @param {{operation: O, input: Input<O>}} made @param {string} [place] @returns {Answer<Result<O>>}
 */
export const replayOf = ({ operation, input }, place) =>
  remembered(JSON.stringify([operation, input]), () => host.call(operation, input), place);

/** Spare a lookup whose result is at hand. @param {Call} made @param {unknown} value */
export function remember({ operation, input }, value) {
  keep(`${language()} ${JSON.stringify([operation, input])}`, { pending: false, value });
}

/** A character's effective figures, once they arrive. @param {Character} character */
export const sheetOf = (character) =>
  lookUp("characterSheet", { character: { ...character, position: undefined } }, `sheet ${character.ref}`);

/** Ask again whatever failed for a passing reason. */
export function retryLookups() {
  for (const [question, { problem }] of answers) if (problem?.passing) answers.delete(question);
  redraw();
}

/** For when other characters take the places of those on show. */
export const forgetShown = () => lastShown.clear();
