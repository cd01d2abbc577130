// The ground that a map shows, and the look of a token on it. Units are metres, with y down.

import { h } from "../shared/dom.js";
import { nameOf } from "../shared/words.js";

const [USUAL_WIDTH, ASPECT, MARGIN] = [16, 9 / 16, 1];
const MOST_LINES = 70;
const LONGEST_LABEL = 14;
const NAME_REACH = 1.2;

/** @param {number} width */
const scaleAt = (width) => Math.sqrt(width / USUAL_WIDTH) * Math.max(1, Math.sqrt(width / MOST_LINES));

/**
 * A map that holds these points. `zoom` widens it. `pieces` is given the scale that keeps a token legible.
 * @param {Point[]} points @param {number} zoom @param {View} shapes @param {(scale: number) => View} pieces
 */
export function ground(points, zoom, shapes, pieces) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [xs, ys].map((all) => Math.floor(Math.min(0, ...all.map((each) => each - MARGIN))));
  /** @param {number} margin */
  const widthWith = (margin) =>
    Math.ceil(
      Math.max(
        USUAL_WIDTH * zoom,
        ...xs.map((x) => x + margin - left),
        ...ys.map((y) => (y + margin - top) / ASPECT),
      ),
    );
  // The margin grows with the tokens, so that a name at the edge is not cut off.
  const width = widthWith(0.5 + NAME_REACH * scaleAt(widthWith(MARGIN)));
  const [x, y, height] = [left - 0.5, top - 0.5, width * ASPECT];
  const spacing = 5 ** Math.max(0, Math.ceil(Math.log(width / MOST_LINES) / Math.log(5)));
  const lines = (/** @type {number} */ length) =>
    Array.from({ length: Math.ceil(length / spacing) }, (_, count) => count * spacing);
  const grid = [
    ...lines(width).map((at) => `M${x + at} ${y}v${height}`),
    ...lines(height).map((at) => `M${x} ${y + at}h${width}`),
  ];
  return [
    h(
      "svg.ground",
      {
        viewBox: `${x} ${y} ${width} ${height}`,
        role: "group",
        "aria-label": `Map, in squares of ${spacing} m`,
      },
      h("path.grid", { d: grid.join("") }),
      h("g.shapes", null, shapes),
      h("g.pieces", null, pieces(scaleAt(width))),
    ),
  ];
}

/** @param {Point} at @param {number} scale */
export const placed = ({ x, y }, scale) => `translate(${x} ${y}) scale(${scale / 100})`;

/**
 * A token's parts, in hundredths of a metre: browsers lay out very small text badly.
 * @param {Character} character @param {Json} [state] From its sheet. @param {string} [mark]
 */
export function tokenParts(character, state, mark) {
  const letters = [...new Intl.Segmenter().segment(nameOf(character).trim())].map(({ segment }) => segment);
  const label =
    letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : letters.join("");
  const health = state ? Math.max(0, Math.min(state.hitPoints / state.maxHitPoints, 1)) : 1;
  return [
    h("circle.reach", { r: 62 }),
    h("circle.halo", { r: 53 }),
    h("circle.wounds", { r: 42 }),
    h("circle.health", { r: 42, pathLength: 1, "stroke-dasharray": `${health} 1`, transform: "rotate(-90)" }),
    h("circle.body", { r: 34 }),
    h("text.initial", null, state?.dead ? "✕" : letters[0]?.toUpperCase()),
    h("text.label", { y: 84 }, label),
    mark && h("text.mark", { y: -76 }, mark),
  ];
}

/** @param {[name: string, label: string][]} entries */
export const legend = (entries) =>
  h(
    "ul.legend",
    null,
    entries.map(([name, label]) => h(`li.key-${name}`, null, label)),
  );
