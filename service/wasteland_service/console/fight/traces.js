// What steps leave on a map: the way that someone went, a shot, and where a throw came down.

import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { sheetOf } from "../shared/lookups.js";
import { line, pointOf } from "./terrain.js";

/** @import { Step } from "./steps.js" */
/** @import { Key } from "./terrain.js" */

/** @typedef {{shapes: View, keys: Key[]}} Overlay */

/** @param {Point[]} points */
export const outline = (points) => points.map(({ x, y }) => `${x},${y}`).join(" ");

/** @param {string} kind @param {Point} centre @param {Schema.BlastRing[]} blast */
export const rings = (kind, { x, y }, blast) =>
  h(
    `g.map-${kind}`,
    null,
    blast.map(({ radius }) => h("circle.map-ring", { cx: x, cy: y, r: radius })),
  );

/** @param {Step} step @param {boolean} withRings @returns {Overlay | []} */
function traceOf({ result, before }, withRings) {
  if (result.path?.length > 1)
    return { shapes: h("polyline.map-path", { points: outline(result.path) }), keys: [] };
  const attacker = result.attacker && before.find(({ ref }) => ref === result.attacker.ref);
  const target = result.target && (before.find(({ ref }) => ref === result.target.ref) ?? result.target);
  const end = result.landing ?? target?.position;
  if (!attacker?.position || !end) return [];
  const flight = line("line.map-flight", pointOf(attacker.position), pointOf(end));
  if (!result.landing) return { shapes: flight, keys: [] };
  const armed = sheetOf({ ...attacker, ref: `${attacker.ref} before` }).value?.weapons;
  const blast = armed?.find(({ ready, figures }) => ready && figures.blast?.length)?.figures.blast ?? [];
  const { x, y } = result.landing;
  return {
    shapes: [
      withRings && rings("landing", result.landing, blast),
      flight,
      h("path.map-crater", { d: `M${x - 0.2} ${y - 0.2}l.4 .4m0 -.4l-.4 .4` }),
    ],
    keys: [["landing", t("Where it landed")]],
  };
}

/** @param {Step[]} steps @returns {Overlay} */
export function tracesOf(steps) {
  // The rings of several blasts would bury the map.
  const last = steps.findLast(({ result }) => result.landing);
  const traces = steps.flatMap((step) => traceOf(step, step === last));
  return {
    shapes: traces.map(({ shapes }) => shapes),
    keys: [...new Map(traces.flatMap(({ keys }) => keys))],
  };
}
