// What an action did, one step at a time.

import { CASTS } from "../client/shapes.js";

/**
 * @typedef {object} Step
 * @property {Operation} operation
 * @property {Json} result
 * @property {string} [reason] Why the tactics took it.
 * @property {Character[]} before Everyone, as the step found them.
 * @property {Character[]} after
 */

/** The steps of `act`, `autoPlay` or `batch`. Any other operation is one step. @param {{operation: Operation, input: Json, result: Json}} made @returns {Step[]} */
export function stepsOf({ operation, input, result }) {
  const isMany = ["act", "autoPlay", "batch"].includes(operation);
  /** @type {Json[]} */
  const taken = isMany ? result.steps : [{ operation, [operation]: result }];
  /** @type {Character[]} */
  let after = isMany
    ? ((input.fight ?? input).characters ?? [])
    : [input.attacker, input.character].filter(Boolean);
  return taken.flatMap((step) => {
    const [before, outcome] = [after, step[step.operation]];
    if (!outcome) return [];
    const changed = Object.entries(CASTS[/** @type {Operation} */ (step.operation)].result).flatMap(
      ([field, cast]) => (cast === "characters" && outcome[field]) || [],
    );
    after = before.map((each) => changed.find(({ ref }) => ref === each.ref) ?? each);
    return { operation: step.operation, result: outcome, reason: step.reason, before, after };
  });
}
