// The part of the ground that a map shows, with its grid, walls and rough ground. Units are metres, with y down.

import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { term } from "../shared/words.js";

const [USUAL_WIDTH, ASPECT, MARGIN] = [16, 9 / 16, 1];
const MOST_LINES = 70;
const NAME_REACH = 1.2;

/** @typedef {{x: number, y: number, width: number, height: number, scale: number}} Frame `scale` keeps a token legible. */
/** @typedef {[name: string, label: string]} Key An entry of the legend. */

/** @param {number} width */
const scaleAt = (width) => (width / USUAL_WIDTH) ** 0.3 * Math.max(1, width / MOST_LINES) ** 0.7;

/** A place as the API takes it, where a coordinate left out is 0. @param {Partial<Point>} place @returns {Point} */
export const pointOf = ({ x = 0, y = 0 }) => ({ x, y });

/**
 * A frame that holds a map and these points. It keeps to the origin while that is near, so that it seldom shifts.
 * @param {Schema.BattleMapInput} map @param {Point[]} points @param {number} [widening] @returns {Frame}
 */
export function frameOf({ walls = [], ground = [] }, points, widening = 1) {
  const ends = [...walls, ...ground].flatMap(({ from, to }) => [from, to].map(pointOf));
  const [[left, right], [top, bottom]] = /** @type {const} */ (["x", "y"]).map((axis) => {
    const all = [
      ...points.flatMap((point) => [point[axis] - MARGIN, point[axis] + MARGIN]),
      ...ends.map((end) => end[axis]),
    ];
    const least = all.length ? Math.round(Math.min(...all)) : 0;
    return [least > USUAL_WIDTH / 2 ? least : Math.min(least, 0), Math.max(least, ...all)];
  });
  const across = Math.max(right - left + 1, (bottom - top + 1) / ASPECT);
  // The margin grows with the tokens, so that a name at the edge is not cut off.
  const margin = Math.round(NAME_REACH * (scaleAt(Math.max(across, USUAL_WIDTH)) - 1));
  const fitted = Math.max(USUAL_WIDTH, Math.ceil(across + (2 * margin) / ASPECT));
  const width = fitted * widening;
  const spare = (width - fitted) / 2;
  return {
    x: left - margin - Math.round(spare) - 0.5,
    y: top - margin - Math.round(spare * ASPECT) - 0.5,
    width,
    height: width * ASPECT,
    scale: scaleAt(width),
  };
}

/** @param {Frame} frame */
export const viewBox = ({ x, y, width, height }) => `${x} ${y} ${width} ${height}`;

/** How much to enlarge lettering, as a style, on a map whose squares are small. @param {Frame} frame @param {number} [zoom] */
export const lettering = ({ width }, zoom = 1) => ({
  "--lettering": Math.max(1, Math.min(width / USUAL_WIDTH / zoom, 2)) ** 0.6,
});

/** @param {Frame} frame */
function grid({ x, y, width, height }) {
  const spacing = 5 ** Math.max(0, Math.ceil(Math.log(width / MOST_LINES) / Math.log(5)));
  const lines = (/** @type {number} */ length) =>
    Array.from({ length: Math.ceil(length / spacing) }, (_, count) => count * spacing);
  const all = [
    ...lines(width).map((at) => `M${x + at} ${y}v${height}`),
    ...lines(height).map((at) => `M${x} ${y + at}h${width}`),
  ];
  return h("path.map-grid", { d: all.join("") });
}

/** @param {string} selector @param {Point} from @param {Point} to */
export const line = (selector, from, to) => h(selector, { x1: from.x, y1: from.y, x2: to.x, y2: to.y });

/** @param {string} value */
const classOf = (value) => value.toLowerCase().replace("_", "-");

/** @returns {Record<Schema.WallKind, string>} */
export const wallNames = () => ({
  SOLID: t("Wall"),
  FULL_COVER: t("Full cover"),
  HALF_COVER: t("Half cover"),
});

/** @param {Schema.WallInput} wall */
export const wallShape = ({ from, to, kind = "SOLID" }) =>
  line(`line.map-wall.${classOf(kind)}`, pointOf(from), pointOf(to));

/** @param {Schema.GroundInput} patch */
export function patchShape({ from, to, terrain }) {
  const [one, other] = [from, to].map(pointOf);
  return h(`rect.map-patch.${classOf(terrain)}`, {
    x: Math.min(one.x, other.x),
    y: Math.min(one.y, other.y),
    width: Math.abs(one.x - other.x),
    height: Math.abs(one.y - other.y),
  });
}

/** @param {Schema.BattleMapInput} map @param {Frame} frame @param {View} [marks] What lies on the ground, under the walls. */
export const terrainShapes = ({ walls = [], ground = [] }, frame, marks) => [
  h("g.map-patches", null, ground.map(patchShape)),
  grid(frame),
  marks,
  h("g.map-walls", null, walls.map(wallShape)),
];

/** @param {Schema.BattleMapInput} map @returns {Key[]} */
export function terrainKeys({ walls = [], ground = [] }) {
  const kinds = new Set(walls.map(({ kind = "SOLID" }) => kind));
  const terrains = new Set(ground.map(({ terrain }) => terrain));
  return [
    ...[...kinds].map((kind) => /** @type {Key} */ ([`wall ${classOf(kind)}`, wallNames()[kind]])),
    ...[...terrains].map((each) => /** @type {Key} */ ([`patch ${classOf(each)}`, term("Terrain", each)])),
  ];
}

/** @param {Key[]} keys */
export const legend = (keys) =>
  keys.length > 0 &&
  h(
    "ul.map-legend",
    null,
    keys.map(([name, label]) => h("li", { class: `key-${name}` }, label)),
  );
