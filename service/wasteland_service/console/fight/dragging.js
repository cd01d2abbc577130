// Moving something on the map, by pointer or by the arrow keys, a metre at a time.

import { redraw } from "../shared/dom.js";

// A finger rolls as it taps, and on a phone a few pixels are a metre.
const LEAST_DRAG_PIXELS = { touch: 12, other: 5 };
/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @typedef {{key: string, start: DOMPoint, at?: Point}} Drag */

/** @type {Drag | null} */
let held = null;
/** Those let go, until the service has answered. @type {Set<Drag>} */
const dropped = new Set();

/** Where a piece is shown while it is being moved. @param {string} key */
export const draggedTo = (key) => [...dropped, held].findLast((drag) => drag?.key === key && drag.at)?.at;

/**
 * The handlers of a piece.
 * @param {string} key
 * @param {(destination: (from: Point) => Point) => unknown} move
 * @param {(key: string) => void} press Is given the key that was pressed; a click is `Enter`.
 */
export function movable(key, move, press) {
  return {
    /** @param {PointerEvent & {currentTarget: SVGElement}} event */
    onpointerdown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      held = { key, start: new DOMPoint(event.clientX, event.clientY) };
    },
    /** @param {PointerEvent & {currentTarget: SVGElement}} event */
    onpointermove({ clientX, clientY, currentTarget, pointerType }) {
      if (held?.key !== key) return;
      const least = LEAST_DRAG_PIXELS[pointerType === "touch" ? "touch" : "other"];
      if (!held.at && Math.hypot(clientX - held.start.x, clientY - held.start.y) < least) return;
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
        currentTarget.ownerSVGElement?.getScreenCTM()?.inverse(),
      );
      held.at = { x: Math.round(x) + 0, y: Math.round(y) + 0 };
      redraw();
    },
    async onpointerup() {
      const drag = held;
      held = null;
      if (drag?.key !== key) return;
      const { at } = drag;
      if (!at) return press("Enter");
      dropped.add(drag);
      await move(() => at);
      dropped.delete(drag);
      redraw();
    },
    // Safari ignores `touch-action` inside an SVG, and would scroll the page.
    ontouchmove: (/** @type {Event} */ event) => event.preventDefault(),
    onpointercancel() {
      held = null;
      redraw();
    },
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const step = ARROWS[event.key];
      if (step || event.key === " ") event.preventDefault();
      if (step) move(({ x, y }) => ({ x: x + step.x, y: y + step.y }));
      else press(event.key === " " ? "Enter" : event.key);
    },
  };
}
