// A result as the things that happened in it: one for most operations, and for a fight or a batch its steps and upkeep.

import { verdictOf } from "./verdict.js";

/**
 * @typedef {object} Part
 * @property {Json} [result] It has at least a summary, rolls, modifiers and events.
 * @property {Schema.StepRefusal} [refusal] In its place, for a step that was skipped.
 * @property {string} [reason] Why the tactics chose it.
 * @property {boolean} [isUpkeep] What the fight did by itself.
 * @property {boolean} [isRoutine] A turn that ended or began with nobody hurt.
 */

const ROUTINE_EVENTS = ["action-points-refilled", "round-began", "turn-began"];

/** @param {{events: Schema.Event[]}} result */
const isQuiet = ({ events }) => events.every(({ kind }) => ROUTINE_EVENTS.includes(kind));

/** @param {Json} result @returns {Part[]} */
export function partsOf(result) {
  /** @param {Schema.Upkeep} [upkeep] */
  const ofUpkeep = (upkeep) =>
    upkeep ? [{ result: upkeep, isUpkeep: true, isRoutine: isQuiet(upkeep) }] : [];
  /** @type {Json[]} */
  const steps = result.steps ?? [];
  const parts = [
    ...ofUpkeep(result.before),
    ...steps.flatMap((step) => [
      {
        result: step[step.operation],
        refusal: step.refusal,
        reason: step.reason,
        isRoutine: step.endTurn && isQuiet(step.endTurn),
      },
      ...ofUpkeep(step.upkeep),
    ]),
    ...ofUpkeep(result.after),
  ];
  return parts.length ? parts : [{ result }];
}

/** The one that a reader looks for: the last with a verdict, or else with dice, or else the first that is not routine. @param {Part[]} parts */
export function chiefOf(parts) {
  const steps = parts.filter(({ result, isUpkeep }) => result && !isUpkeep);
  return (
    steps.findLast(({ result }) => verdictOf(result)) ??
    steps.findLast(({ result }) => result.rolls.length > 0) ??
    parts.find(({ isRoutine }) => !isRoutine) ??
    parts[parts.length - 1]
  );
}

/** A result in a sentence or two. A fight's own summary tells every step. @param {Json} result @returns {string} */
export function headlineOf(result) {
  const parts = partsOf(result);
  const [chief, last] = [chiefOf(parts), parts[parts.length - 1]];
  const told = last.isUpkeep && last !== chief ? [chief, last] : [chief];
  return told.map((part) => part.result?.summary ?? result.summary).join(" ");
}
