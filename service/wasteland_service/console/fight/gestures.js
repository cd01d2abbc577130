// Taps, drags and keys on the map, as places in metres. What they mean is for the map to say.

import { set } from "../shared/dom.js";

// A finger rolls as it taps, and on a phone a few pixels are a metre.
const LEAST_DRAG_PIXELS = { touch: 12, other: 5 };

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @typedef {{from: Point, to: Point, ref?: string}} Drag `ref` is of the token that was taken hold of. */

/**
 * @typedef {object} Meanings
 * @property {(point: Point) => string | undefined} tokenAt
 * @property {(ref: string | undefined) => boolean} drags Whether this token, or bare ground, can be dragged from.
 * @property {(point: Point, ref?: string) => unknown} tap
 * @property {(drag: Drag) => unknown} drop
 * @property {() => void} cancel
 * @property {(point: Point) => Point} inFrame The nearest square that is on show.
 * @property {Point} home Where the keyboard's cursor starts.
 * @property {boolean} [follows] Whether the cursor follows a mouse.
 */

/** A drag stays until the table has taken it in. @type {{drag?: Drag, cursor?: Point, byKeys?: boolean}} */
export const gesture = {};

/** @type {{pixel: Point, point: Point, ref?: string, dragged?: boolean, isDown?: boolean} | undefined} */
let press;

/** @param {PointerEvent} event @returns {Point} */
function placeOf({ clientX, clientY, currentTarget }) {
  const matrix = /** @type {SVGSVGElement} */ (currentTarget).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(matrix);
  return { x, y };
}

/**
 * A handler for the keys that move and pick.
 * @param {(destination: (from: Point) => Point) => unknown} move @param {() => unknown} pick
 */
export const onKeys = (move, pick) => (/** @type {KeyboardEvent} */ event) => {
  const step = ARROWS[event.key];
  const picks = event.key === "Enter" || (event.key === " " && !event.repeat);
  if (event.ctrlKey || event.metaKey || event.altKey || !(step || picks)) return;
  event.preventDefault();
  event.stopPropagation();
  if (step) move(({ x, y }) => ({ x: x + step.x, y: y + step.y }));
  else pick();
};

/** The handlers of the map's drawing. @param {Meanings} meanings */
export function gestures({ tokenAt, drags, tap, drop, cancel, inFrame, home, follows }) {
  const cursor = () => inFrame(gesture.cursor ?? home);
  const onCursorKeys = onKeys(
    (destination) => set(gesture, { cursor: inFrame(destination(cursor())), byKeys: true }),
    () => {
      set(gesture, { cursor: cursor(), byKeys: true });
      tap(cursor(), tokenAt(cursor()));
    },
  );
  return {
    /** @param {PointerEvent & {currentTarget: SVGElement}} event */
    onpointerdown(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      // The browser's own target is whatever was drawn last near a finger, which may be a neighbour.
      const point = placeOf(event);
      press = { pixel: { x: event.clientX, y: event.clientY }, point, ref: tokenAt(point), isDown: true };
      event.currentTarget.setPointerCapture(event.pointerId);
      if (gesture.byKeys) set(gesture, { cursor: undefined, byKeys: false });
    },
    /** @param {PointerEvent} event */
    onpointermove(event) {
      if (!press?.isDown) return void (follows && set(gesture, { cursor: placeOf(event), byKeys: false }));
      const least = LEAST_DRAG_PIXELS[event.pointerType === "touch" ? "touch" : "other"];
      press.dragged ||= Math.hypot(event.clientX - press.pixel.x, event.clientY - press.pixel.y) >= least;
      if (press.dragged && drags(press.ref))
        set(gesture, { drag: { from: press.point, to: placeOf(event), ref: press.ref } });
    },
    async onpointerup() {
      const { drag } = gesture;
      if (!press?.isDown) return;
      press.isDown = false;
      if (!drag || !press.dragged) return;
      await drop(drag);
      if (gesture.drag === drag) set(gesture, { drag: undefined });
    },
    // A tap is a click, so that the second half of a double one is dropped like any other.
    onclick() {
      if (press && !press.dragged) tap(press.point, press.ref);
      press = undefined;
    },
    // Safari ignores `touch-action` inside an SVG, and would scroll the page.
    ontouchmove: (/** @type {Event} */ event) => void (press && drags(press.ref) && event.preventDefault()),
    onpointercancel() {
      press = undefined;
      set(gesture, { drag: undefined });
    },
    /** @param {KeyboardEvent} event */
    onkeydown: (event) => (event.key === "Escape" ? cancel() : onCursorKeys(event)),
    onblur: () => set(gesture, { cursor: undefined, byKeys: false }),
  };
}
