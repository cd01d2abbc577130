// Drawing walls and rough ground, and rubbing them out.

import { button, field, segments, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { t, tc } from "../shared/language.js";
import { same } from "../shared/values.js";
import { choicesOf } from "../shared/words.js";
import { change, prefer, store } from "../table/store.js";
import { patchShape, pointOf, wallNames, wallShape } from "./terrain.js";

/** @typedef {Schema.WallKind | "ground" | "erase"} Tool */

// A little more than from a square's centre to its side.
const ERASER_REACH = 0.55;

/** @param {Record<string, Json>} settings */
export const setSettings = (settings) => prefer({ settings: { ...store.table.settings, ...settings } });

/** @returns {[Tool, string][]} */
const tools = () => [
  .../** @type {[Tool, string][]} */ (Object.entries(wallNames())),
  ["ground", t("Rough ground")],
  ["erase", t("Erase")],
];

/** The tool in hand, if the map is being drawn on. @param {Table} table */
export const toolOf = ({ settings }) => tools().find(([tool]) => tool === settings.mapTool)?.[0];

const terrains = () => choicesOf("Terrain").filter(([terrain]) => terrain !== "OPEN");

/** @param {Table} table */
const terrainOf = ({ settings }) =>
  /** @type {Schema.Terrain} */ (terrains().find(([each]) => each === settings.terrain)?.[0] ?? "MUD");

/** @param {Point} point */
export const squareAt = ({ x, y }) => ({ x: Math.round(x) + 0, y: Math.round(y) + 0 });

/** Walls run between the corners of squares, so that they close none along a row or a column. @param {Tool | undefined} tool @param {Point} point */
export const snapped = (tool, point) =>
  tool && tool in wallNames()
    ? { x: Math.floor(point.x) + 0.5, y: Math.floor(point.y) + 0.5 }
    : squareAt(point);

/** @param {Table} table @param {Tool} tool @param {Point} start @param {Point} end @returns {Schema.BattleMapInput} */
function stroke(table, tool, start, end) {
  const [from, to] = [snapped(tool, start), snapped(tool, end)];
  if (tool === "erase") return {};
  if (tool !== "ground") return same(from, to) ? {} : { walls: [{ from, to, kind: tool }] };
  const corner = (/** @type {typeof Math.min} */ most, /** @type {number} */ out) => ({
    x: most(from.x, to.x) + out,
    y: most(from.y, to.y) + out,
  });
  return { ground: [{ from: corner(Math.min, -0.5), to: corner(Math.max, 0.5), terrain: terrainOf(table) }] };
}

/** What would be drawn. @param {Table} table @param {Tool} tool @param {Point} start @param {Point} end */
export function sketch(table, tool, start, end) {
  const { walls = [], ground = [] } = stroke(table, tool, start, end);
  return h("g.map-sketch", null, ground.map(patchShape), walls.map(wallShape));
}

/** @param {Tool} tool @param {Point} start @param {Point} end */
export const draw = (tool, start, end) =>
  change("map", (table) => {
    const { walls = [], ground = [] } = table.map;
    const added = stroke(table, tool, start, end);
    if (added.walls) return { map: { ...table.map, walls: [...walls, ...added.walls] } };
    return added.ground ? { map: { ...table.map, ground: [...ground, ...added.ground] } } : {};
  });

/** @param {Point} point @param {Schema.WallInput} wall */
function metresTo({ x, y }, wall) {
  const [from, to] = [wall.from, wall.to].map(pointOf);
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along = ((x - from.x) * across + (y - from.y) * down) / (across ** 2 + down ** 2 || 1);
  const share = Math.max(0, Math.min(along, 1));
  return Math.hypot(from.x + share * across - x, from.y + share * down - y);
}

/** @param {Point} point @param {Schema.GroundInput} patch */
function isOn({ x, y }, patch) {
  const [from, to] = [patch.from, patch.to].map(pointOf);
  return (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
}

/** Rub out the nearest wall, or else the ground that lies on top. @param {Point} point */
export const erase = (point) =>
  change("map", ({ map }) => {
    const { walls = [], ground = [] } = map;
    const [wall] = walls
      .filter((each) => metresTo(point, each) < ERASER_REACH)
      .sort((one, other) => metresTo(point, one) - metresTo(point, other));
    if (wall) return { map: { ...map, walls: walls.filter((each) => each !== wall) } };
    const patch = ground.findLast((each) => isOn(point, each));
    return patch ? { map: { ...map, ground: ground.filter((each) => each !== patch) } } : {};
  });

/** @param {Table} table */
export function lightField({ situation }) {
  /** @param {string} light */
  const pick = (light) =>
    change("map", (table) => ({
      situation: { ...table.situation, lighting: /** @type {Schema.Lighting} */ (light) },
    }));
  return field(t("Light"), select(choicesOf("Lighting"), situation.lighting ?? "FULL", pick));
}

/** @param {Table} table @param {Tool} tool @param {View} more */
export const drawingTools = (table, tool, more) =>
  h(
    "div.map-drawing",
    null,
    segments(tc("map", "What to draw"), tools(), tool, (mapTool) => setSettings({ mapTool })),
    h(
      "div.row.foot",
      null,
      tool === "ground" &&
        field(
          t("Kind of ground"),
          select(terrains(), terrainOf(table), (terrain) => setSettings({ terrain })),
        ),
      tool === "erase" && button(t("Erase all walls and ground"), () => change("map", () => ({ map: {} }))),
      more,
    ),
  );
