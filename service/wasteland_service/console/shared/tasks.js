// Whatever changes something waits in one queue. What fails is kept under its cause, to be shown and tried again.

import { newSeed } from "../client/index.js";
import { redraw } from "./dom.js";
import { watchDrafts } from "./drafts.js";
import { retryLookups } from "./lookups.js";
import { asProblem } from "./problem.js";

/** @import { Problem } from "./problem.js" */

/** Each try of a task is given the same seed, so that trying again cannot reroll. @typedef {(seed: string) => unknown} Task */

/** @type {Map<string, {problem: Problem, task: Task, seed: string, isOutdated: () => boolean}>} */
const failures = new Map();
let waiting = 0;
let queue = Promise.resolve(true);

export const isWorking = () => waiting > 0;

/** Why the last task of this cause failed, if it did. @param {string} cause */
export const problemOf = (cause) => failures.get(cause)?.problem;

/**
 * Whether this cause's failed task may be tried again. A task holds what its form did at the click, so once the form
 * has changed it would do something other than what is in view.
 * @param {string} cause
 */
export function canTryAgain(cause) {
  const failure = failures.get(cause);
  return Boolean(failure?.problem.passing && !failure.isOutdated());
}

/**
 * Run a task when those before it have finished. Resolves to whether it succeeded.
 * @param {string} cause Names the place that shows its refusal. @param {Task} task @param {string} [seed]
 */
export function enqueue(cause, task, seed = newSeed()) {
  const isOutdated = watchDrafts();
  waiting += 1;
  redraw();
  queue = queue.then(async () => {
    try {
      await task(seed);
      failures.delete(cause);
      // Things have moved on, so an old refusal no longer holds. What only lacked a server still waits.
      for (const each of failures.keys()) if (!canTryAgain(each)) failures.delete(each);
      retryLookups();
      return true;
    } catch (error) {
      failures.set(cause, { problem: asProblem(error), task, seed, isOutdated });
      return false;
    } finally {
      waiting -= 1;
      redraw();
    }
  });
  return queue;
}

/** Count as work something that must not hold up the queue, such as a run of tasks. @param {() => Promise<unknown>} work */
export async function whileWorking(work) {
  waiting += 1;
  try {
    await work();
  } finally {
    waiting -= 1;
    redraw();
  }
}

/** Ask again whatever went unanswered, and run again the task of this cause. @param {string} [cause] */
export function tryAgain(cause = "") {
  retryLookups();
  const failure = failures.get(cause);
  failures.delete(cause);
  return failure && enqueue(cause, failure.task, failure.seed);
}

/** Give up one cause's failed task, or all of them. @param {string} [cause] */
export function dismiss(cause) {
  if (cause === undefined) failures.clear();
  else failures.delete(cause);
  redraw();
}
