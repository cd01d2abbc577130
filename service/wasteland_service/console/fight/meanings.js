// What a tap, a drag or a key on the map means just now.

import { set } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { isFighting } from "../table/fight.js";
import { moveFreely, walk } from "./acting.js";
import { draw, erase, squareAt, toolOf } from "./drawing.js";
import { squareIn } from "./reach.js";
import { pointOf } from "./terrain.js";

/** @import { Frame } from "./terrain.js" */
/** @import { Token } from "./tokens.js" */

/**
 * What the panel beside the map wants of it.
 * @typedef {object} Focus
 * @property {Character} [actor]
 * @property {import("./aim.js").Aim} [aim]
 * @property {[ref: string, mark: string][]} [marks] Over the aim's own.
 * @property {Schema.ReachableSquare[]} [squares]
 * @property {(ref: string) => unknown} [pick] For a tap on a token.
 * @property {(square: Point) => unknown} [pickSpot] For a tap on the ground, in place of a move.
 * @property {boolean} [still] While a turn is being shown, nothing can be done.
 */

// How far from its centre a token takes a tap, in metres at its usual size, unless the tap is on a square to move to.
const TOKEN_REACH = { near: 0.5, far: 0.8 };

/** `anchor` is the first of two taps that draw, and `lifted` the ref of a token that the next tap puts down. @type {{anchor?: Point, lifted?: string}} */
const state = {};

/** @param {Table} table @param {Focus} focus @param {Frame} frame @param {Token[]} tokens */
export function meaningsOf(table, { actor, squares = [], pick, pickSpot, still }, frame, tokens) {
  const tool = toolOf(table);
  if (!tool) state.anchor = undefined;
  const isFree = !isFighting(table) || Boolean(table.settings.freeHand);
  const lifts = isFree && (isFighting(table) || !pick);
  const lifted = lifts && tokens.some(({ character }) => character.ref === state.lifted) && state.lifted;
  /** @param {string | undefined} ref */
  const moves = (ref) => Boolean(ref) && !still && (isFree || ref === actor?.ref);
  /** @param {string} ref @param {(from: Point) => Point} destination @param {Schema.Gait} [gait] */
  const move = (ref, destination, gait) =>
    moves(ref) && (isFree ? moveFreely(ref, destination) : walk(ref, destination, gait));
  /** @param {string} ref @param {Point} point */
  const moveTo = (ref, point) => move(ref, () => squareAt(point), squareIn(squares, point)?.gait);
  /** @param {string} ref */
  const pickToken = (ref) => (lifts ? set(state, { lifted: lifted === ref ? undefined : ref }) : pick?.(ref));

  /** @param {Point} point */
  function tokenAt(point) {
    const wantsGround = lifted || pickSpot || (!isFree && squareIn(squares, point));
    const away = (/** @type {Token} */ { at }) => Math.hypot(at.x - point.x, at.y - point.y);
    const [nearest] = tokens
      .filter((each) => away(each) < TOKEN_REACH[wantsGround ? "near" : "far"] * each.scale)
      .filter((each) => !(wantsGround && each.state?.dead && each.character.ref !== lifted))
      .sort((one, other) => Number(one.aside) - Number(other.aside) || away(one) - away(other));
    return tool ? undefined : nearest?.character.ref;
  }

  /** @param {Point} point @param {string} [ref] */
  function tap(point, ref) {
    const { anchor } = state;
    if (still) return;
    if (tool === "erase") erase(point);
    else if (tool) {
      set(state, { anchor: anchor ? undefined : point });
      if (anchor) draw(tool, anchor, point);
    } else if (ref) pickToken(ref);
    else if (lifted) {
      set(state, { lifted: undefined });
      moveTo(lifted, point);
    } else if (pickSpot && !lifts) pickSpot(squareAt(point));
    else if (actor && !isFree) moveTo(actor.ref, point);
  }

  /** @param {import("./gestures.js").Drag} drag */
  function drop({ from, to, ref }) {
    cancel();
    return tool ? draw(tool, from, to) : ref && moveTo(ref, to);
  }

  function help() {
    if (tool === "erase") return t("Tap a wall or a patch of ground to erase it.");
    if (state.anchor) return t("Now tap the other end.");
    if (tool) return t("Drag from one end to the other, or tap each end.");
    if (lifted) return t("Tap the square to put it on.");
    if (lifts) return t("Drag a token, or tap it and then a square.");
    if (pickSpot) return t("Tap a square to aim at it, or a token to make it the target.");
    if (isFree) return t("Drag a token to move it, or tap it to make it the target.");
    return t("Tap a square to move there, or a token to see the attacks on it.");
  }

  const cancel = () => set(state, { anchor: undefined, lifted: undefined });
  /** @param {number} value @param {number} start @param {number} length */
  const within = (value, start, length) => Math.max(start + 0.5, Math.min(value, start + length - 0.6));
  return {
    ...{ tool, isFree, lifted, moves, move, pickToken, tokenAt, tap, drop, cancel },
    anchor: state.anchor,
    help: help(),
    drags: (/** @type {string | undefined} */ ref) => (tool ? tool !== "erase" && !still : moves(ref)),
    inFrame: (/** @type {Point} */ { x, y }) =>
      squareAt({ x: within(x, frame.x, frame.width), y: within(y, frame.y, frame.height) }),
    home: actor?.position
      ? pointOf(actor.position)
      : { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 },
    follows: Boolean(tool && state.anchor),
  };
}
