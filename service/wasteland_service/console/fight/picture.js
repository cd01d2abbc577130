// A map that only shows.

import { h } from "../shared/dom.js";
import { listing, t } from "../shared/language.js";
import { nameOf } from "../shared/words.js";
import { frameOf, legend, lettering, pointOf, terrainKeys, terrainShapes, viewBox } from "./terrain.js";
import { captions, tokenShape, tokensOf } from "./tokens.js";
import { tracesOf } from "./traces.js";

/**
 * @param {object} scene
 * @param {Character[]} scene.characters Each needs a `ref`. Those with no position are left out.
 * @param {Schema.BattleMapInput} [scene.map]
 * @param {string} [scene.party] The team that takes the first colour.
 * @param {string | null} [scene.turn] The ref of the one to ring as acting.
 * @param {import("./steps.js").Step[]} [scene.steps] From `stepsOf`. Their paths, shots and blasts are drawn.
 * @param {Point[]} [scene.holding] More places to keep in the frame, so that it stays still through a whole run.
 */
export function mapPicture({ characters, map = {}, party, turn, steps = [], holding = [] }) {
  const places = characters.flatMap(({ position }) => (position ? pointOf(position) : []));
  const frame = frameOf(map, [...places, ...holding]);
  const [tokens, traces] = [tokensOf({ characters, party }, frame.scale), tracesOf(steps)];
  const label = t("A map, with {names}", {
    names: listing(tokens.map(({ character }) => nameOf(character))),
  });
  return h(
    "figure.battlemap",
    null,
    h(
      "svg.map-ground",
      { viewBox: viewBox(frame), style: lettering(frame), role: "img", "aria-label": label },
      terrainShapes(map, frame),
      h("g.map-shapes", null, traces.shapes),
      h(
        "g.map-tokens",
        null,
        tokens.map((token) => tokenShape(token, { class: token.character.ref === turn && "acting" })),
      ),
      captions(tokens),
    ),
    legend([...terrainKeys(map), ...traces.keys]),
  );
}
