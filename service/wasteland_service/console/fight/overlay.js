// What is drawn under the tokens. Every shape and figure comes from a reply; units are metres.

import { lookUp } from "../shared/lookups.js";
import { h } from "../shared/dom.js";
import { inWords } from "../shared/words.js";
import { lineOfFire } from "./plan.js";

/** @typedef {{shapes: View, marks: Map<string, string>, legend: [name: string, label: string][]}} Overlay */

/** @param {string} selector @param {Point} from @param {Point} to */
const line = (selector, from, to) => h(selector, { x1: from.x, y1: from.y, x2: to.x, y2: to.y });

/** @param {string} kind @param {Point} centre @param {Json[]} blast */
const rings = (kind, { x, y }, blast) =>
  h(
    `g.${kind}`,
    { transform: `translate(${x} ${y})` },
    blast.map(({ radius, ...effect }) =>
      h("circle.ring", { r: radius }, h("title", null, `${radius} m: ${inWords(effect)}`)),
    ),
  );

/** The attack that is being lined up. @param {Table} table @param {import("./plan.js").Plan} plan @returns {Overlay} */
export function plannedOverlay(table, plan) {
  const { attacker, target, choice, weapon } = plan;
  const end = choice.targetPoint ?? target.position;
  const blast = weapon?.figures.blast ?? [];
  const answer = choice.targetPoint ? null : lineOfFire(table, plan);
  const {
    distance,
    interceptedBy,
    fullCover = [],
    halfCover = [],
    strayCone = [],
    strayVictims = [],
  } = answer?.value ?? {};
  const sprays = choice.operation === "burst" && !weapon?.figures.burst?.volley;
  /** @param {string[]} refs @param {string} mark @returns {[string, string][]} */
  const marked = (refs, mark) => refs.map((ref) => [ref, mark]);
  const marks = sprays
    ? [...marked(strayVictims, "at risk"), ...marked(interceptedBy ? [interceptedBy] : [], "in the way")]
    : [...marked(halfCover, "half cover"), ...marked(fullCover, "full cover")];
  const cone = sprays && strayCone.length > 0;
  /** @type {Overlay["legend"]} */
  const legend = [["sight", distance === undefined ? "Line of fire" : `Line of fire, ${distance} m`]];
  if (sprays ? interceptedBy : marks.length) legend.push(["cover", "Cover"]);
  if (cone) legend.push(["cone", "Stray cone"]);
  if (blast.length) legend.push(["blast", "Blast, if on target"]);
  return {
    shapes: [
      cone &&
        h("polygon.cone", {
          points: strayCone.map((/** @type {Point} */ { x, y }) => `${x},${y}`).join(" "),
        }),
      blast.length > 0 && rings("blast", end, blast),
      line("line.sight", attacker.position, end),
    ],
    marks: new Map(marks),
    legend,
  };
}

/** Where something that was thrown or launched came down. @param {Call | undefined} made @returns {Overlay | null} */
export function landingOverlay(made) {
  const result = made && lookUp(made.operation, made.input).value;
  if (!made || !result?.landing) return null;
  const { attacker } = made.input;
  const sheet = lookUp("characterSheet", { character: { ...attacker, position: undefined } }).value;
  const blast = sheet?.weapons.find((/** @type {Json} */ { ready }) => ready)?.figures.blast ?? [];
  const { x, y } = result.landing;
  return {
    shapes: [
      rings("landing", result.landing, blast),
      attacker.position && line("line.flight", attacker.position, result.landing),
      h("path.crater", { d: `M${x - 0.2} ${y - 0.2}l.4 .4m0 -.4l-.4 .4` }),
    ],
    marks: new Map(),
    legend: [["landing", `Landed at (${inWords(x)}, ${inWords(y)})`]],
  };
}
