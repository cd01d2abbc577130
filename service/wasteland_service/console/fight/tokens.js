// How characters look on a map.

import { h } from "../shared/dom.js";
import { sheetOf } from "../shared/lookups.js";
import { nameOf } from "../shared/words.js";
import { teamClass } from "../table/characters.js";
import { pointOf } from "./terrain.js";

const LONGEST_LABEL = 12;
// One who shares a square is drawn small, in a corner of it.
const ASIDE = { scale: 0.5, by: 0.42 };
const CORNERS = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/**
 * @typedef {object} Token
 * @property {Character} character
 * @property {Point} at Where it is drawn.
 * @property {number} scale
 * @property {boolean} aside Whether another has its square.
 * @property {string} team Its colour's class.
 * @property {Schema.SheetState} [state]
 */

/** @param {Schema.SheetState | undefined} state */
const height = (state) => (state?.dead ? 0 : state?.conscious === false ? 1 : 2);

/**
 * A token for each character who has a position, in the order of drawing: the fallen lie under the living.
 * @param {{characters: Character[], party?: string}} table @param {number} scale @returns {Token[]}
 */
export function tokensOf(table, scale) {
  const tokens = table.characters
    .flatMap((character) =>
      character.position
        ? {
            character,
            at: pointOf(character.position),
            team: teamClass(table, character),
            state: sheetOf(character).value?.state,
          }
        : [],
    )
    .toSorted((one, other) => height(one.state) - height(other.state));
  return tokens.map((token, place) => {
    const { x, y } = token.at;
    const above = tokens.slice(place + 1).filter(({ at }) => Math.hypot(at.x - x, at.y - y) < 0.5).length;
    if (!above) return { ...token, scale, aside: false };
    const [right, down] = CORNERS[(above - 1) % CORNERS.length].map((sign) => sign * ASIDE.by * scale);
    return { ...token, at: { x: x + right, y: y + down }, scale: scale * ASIDE.scale, aside: true };
  });
}

/** For shapes in hundredths of a metre: browsers lay out very small text badly. @param {Point} at @param {number} scale */
export const placed = ({ x, y }, scale) => ({ transform: `translate(${x}px, ${y}px) scale(${scale / 100})` });

/** @param {Character} character */
const lettersOf = (character) =>
  [...new Intl.Segmenter().segment(nameOf(character).trim())].map(({ segment }) => segment);

/** @param {Token} token @param {Json} [props] */
export function tokenShape({ character, at, scale, team, state }, props) {
  const health = state ? Math.max(0, Math.min(state.hitPoints / state.maxHitPoints, 1)) : 1;
  // "Raider 2" is R2, so that a pack can be told apart.
  const initial =
    (lettersOf(character)[0]?.toUpperCase() ?? "") + (/ (\d\d?)$/.exec(nameOf(character))?.[1] ?? "");
  const looks = [team, state?.down && "down", state?.dead && "dead", props?.class];
  return h(
    "g.map-token",
    { key: character.ref, style: placed(at, scale), ...props, class: looks.filter(Boolean).join(" ") },
    h("circle.map-touch", { r: 62 }),
    h("circle.map-halo", { r: 53 }),
    h("circle.map-wounds", { r: 42 }),
    h("circle.map-health", {
      r: 42,
      pathLength: 1,
      "stroke-dasharray": `${health} 1`,
      transform: "rotate(-90)",
    }),
    h("circle.map-body", { r: 34 }),
    h("text.map-initial", { class: /.\d/.test(initial) && "long" }, state?.dead ? "✕" : initial),
  );
}

/**
 * Names and marks, over all the tokens. A name that would cover someone else is left out.
 * @param {Token[]} tokens @param {Map<string, string>} [marks] By ref.
 */
export function captions(tokens, marks) {
  /** @param {Token} token */
  function caption({ character, at, scale, aside, state }) {
    const letters = lettersOf(character);
    const name =
      letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : letters.join("");
    const crowded = tokens.some(
      (other) =>
        !other.state?.dead &&
        other.character !== character &&
        Math.abs(other.at.x - at.x) < 0.9 * scale &&
        Math.abs(other.at.y - at.y - 0.9 * scale) < 0.6 * scale,
    );
    const mark = marks?.get(character.ref);
    return h(
      "g.map-caption",
      { key: character.ref, style: placed(at, scale) },
      !aside && !crowded && !state?.dead && h("text.map-name", { y: 80 }, name),
      mark && h("text.map-mark", { y: -74 }, mark),
    );
  }
  return h("g.map-captions", { "aria-hidden": true }, tokens.map(caption));
}
