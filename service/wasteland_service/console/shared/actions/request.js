// What the forms of this folder hand to their host: an operation, and its input with whole characters in it.

import { CASTS } from "../../client/shapes.js";

/** @typedef {{[O in Operation]: {operation: O, input: Input<O>}}[Operation]} ActionRequest */

/**
 * What every form of this folder takes.
 * @typedef {object} FormProps
 * @property {string} key Of the draft that holds what is picked.
 * @property {(request: ActionRequest) => unknown} submit In a fight, send `stepOf(request)` to `act`.
 * @property {boolean} [inCombat] Whether it is done in a fight, for AP.
 * @property {View} [after] Under the button, such as the host's refusal.
 */

/**
 * A request's input, with something else in each character's place.
 * @param {ActionRequest} request @param {(character: Character) => unknown} replace @returns {Json}
 */
export function withCast({ operation, input }, replace) {
  /** @type {Json} */
  const changed = { ...input };
  for (const field of Object.keys(CASTS[operation].input)) {
    const cast = changed[field];
    if (cast) changed[field] = Array.isArray(cast) ? cast.map(replace) : replace(cast);
  }
  for (const side of ["actor", "opponent"])
    if (changed[side]?.character)
      changed[side] = { ...changed[side], character: replace(changed[side].character) };
  return changed;
}

/** The same request as a step of `batch`. @param {ActionRequest} request @returns {Schema.BatchStepInput} */
export const batchStepOf = (request) => ({ [request.operation]: withCast(request, ({ ref }) => ref) });

/** The same request as a step of `act`, without what the fight supplies. @param {ActionRequest} request */
export function stepOf({ operation, input }) {
  const supplied = { inCombat: undefined, bystanders: undefined, lighting: undefined, distance: undefined };
  return batchStepOf(/** @type {Json} */ ({ operation, input: { ...input, ...supplied } }));
}
