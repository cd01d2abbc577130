// The squares that can be moved to, as the service lists them.

import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { squareAt } from "./drawing.js";

/** @import { Frame } from "./terrain.js" */

/** @param {Schema.ReachableSquare[]} squares @param {Point} point */
export function squareIn(squares, point) {
  const { x, y } = squareAt(point);
  return squares.find((each) => each.x === x && each.y === y);
}

/** Each square within reach, with its AP. @param {Schema.ReachableSquare[]} squares @param {Frame} frame */
export function reach(squares, frame) {
  const shown = squares.filter(
    ({ x, y }) => x > frame.x && x < frame.x + frame.width && y > frame.y && y < frame.y + frame.height,
  );
  const walks = shown.filter(({ gait }) => gait === "WALK");
  const runs = shown.filter(({ gait }) => gait !== "WALK");
  /** @param {Schema.ReachableSquare} square */
  const cost = ({ x, y, actionPointCost, gait }) =>
    h(
      "text",
      { x: x * 100, y: y * 100, class: gait !== "WALK" && "hurried" },
      gait === "RUN" ? "»" : actionPointCost,
    );
  /** @type {import("./terrain.js").Key[]} */
  const keys = [];
  if (walks.length) keys.push(["walk", t("AP to walk there")]);
  if (runs.some(({ gait }) => gait === "CHARGE")) keys.push(["charge", t("AP to charge there")]);
  if (runs.some(({ gait }) => gait === "RUN")) keys.push(["run", t("A run, for all AP")]);
  return {
    keys,
    shapes: h(
      "g.map-reach",
      { "aria-hidden": true },
      h("path", { d: walks.map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`).join("") }),
      h("g", { transform: "scale(0.01)" }, shown.map(cost)),
    ),
  };
}

/** @param {Point} cursor @param {Schema.ReachableSquare[]} squares */
export function whereabouts(cursor, squares) {
  const cost = squareIn(squares, cursor)?.actionPointCost;
  return cost === undefined
    ? t("Square {x}, {y}", { ...cursor })
    : t("Square {x}, {y}: {cost} AP", { ...cursor, cost });
}
