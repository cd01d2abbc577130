// The map that is played on.

import { button, checkbox } from "../shared/controls.js";
import { h, set } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { refusalOf } from "../shared/refusal.js";
import { nameOf } from "../shared/words.js";
import { isFighting, onMap } from "../table/fight.js";
import { drawingTools, lightField, setSettings, sketch, snapped, squareAt, toolOf } from "./drawing.js";
import { gesture, gestures, onKeys } from "./gestures.js";
import { meaningsOf } from "./meanings.js";
import { reach, whereabouts } from "./reach.js";
import { frameOf, legend, lettering, pointOf, terrainKeys, terrainShapes, viewBox } from "./terrain.js";
import { captions, placed, tokenShape, tokensOf } from "./tokens.js";

/** @import { Focus } from "./meanings.js" */
/** @import { Frame } from "./terrain.js" */
/** @import { Token } from "./tokens.js" */

// Above 1 the drawing is larger than its window, and below 1 it holds more ground.
const ZOOMS = [1 / 4, 1 / 2, 1, 2, 3, 5];

const state = { zoom: 1 };

/** @param {Table} table @param {Focus} focus @param {import("./traces.js").Overlay} traces What the action on show left. */
export function mapPanel(table, focus, traces) {
  const { actor, aim } = focus;
  const places = onMap(table).map(({ position }) => position);
  const frame = frameOf(table.map, aim?.spot ? [...places, aim.spot] : places, 1 / Math.min(state.zoom, 1));
  const enlarged = Math.max(state.zoom, 1);
  const tokens = tokensOf(table, frame.scale);
  const meanings = meaningsOf(table, focus, frame, tokens);
  const { tool, isFree, lifted, anchor } = meanings;
  const { drag, cursor, byKeys } = gesture;
  const squares = tool || isFree || focus.pickSpot ? [] : (focus.squares ?? []);
  const within = reach(squares, frame);
  const marks = new Map(tool ? [] : [...(aim?.marks ?? []), ...(focus.marks ?? [])]);
  const shown = tokens.map((each) =>
    each.character.ref === drag?.ref ? { ...each, at: squareAt(drag.to) } : each,
  );
  const [start, end] = drag ? [drag.from, drag.to] : [anchor, cursor ?? anchor];
  const pointer = byKeys ? cursor : start;

  /** @param {Token} token */
  function piece(token) {
    const { ref, position } = token.character;
    const facts = { name: nameOf(token.character), ...pointOf(position ?? {}) };
    const looks = [
      ref === actor?.ref && "acting",
      ref === (lifted || aim?.target) && "picked",
      !tool && meanings.moves(ref) && "movable",
    ];
    return tokenShape(token, {
      class: looks.filter(Boolean).join(" "),
      tabindex: 0,
      role: "button",
      "aria-label": t("{name}, at {x}, {y}", facts),
      onkeydown: onKeys(
        (destination) => meanings.move(ref, destination),
        () => meanings.pickToken(ref),
      ),
    });
  }

  return h(
    "section.battlemap.fight-map",
    { "aria-label": t("Map"), class: tool && "drawing" },
    h(
      "div.map-window",
      null,
      h(
        "svg.map-ground",
        {
          viewBox: viewBox(frame),
          style: { width: `${100 * enlarged}%`, ...lettering(frame, enlarged) },
          tabindex: 0,
          role: "application",
          "aria-label": t("The ground, in squares of a metre"),
          "aria-describedby": "map-help",
          ...gestures(meanings),
        },
        terrainShapes(table.map, frame, within.shapes),
        !tool && h("g.map-shapes", null, traces.shapes, aim?.shapes),
        tool && start && end && sketch(table, tool, start, end),
        h("g.map-tokens", null, shown.map(piece)),
        captions(shown, marks),
        aim?.spot && crosshair("map-spot", aim.spot, frame),
        pointer && (byKeys || tool) && crosshair("map-cursor", snapped(tool, pointer), frame),
      ),
      state.zoom > 1 && centring(meanings.home, frame, actor),
    ),
    refusalOf("map"),
    h(
      "footer",
      null,
      h(
        "p.note",
        { id: "map-help" },
        meanings.help,
        h("span.map-keys", null, " ", t("The arrow keys move the cursor or a token, and Enter taps.")),
      ),
      tools(table),
      tool && drawingTools(table, tool, isFighting(table) && lightField(table)),
    ),
    legend([
      ...terrainKeys(table.map),
      ...within.keys,
      ...(tool ? [] : [...(aim?.keys ?? []), ...traces.keys]),
    ]),
    h("p.unseen", { role: "status" }, byKeys && cursor && whereabouts(cursor, squares)),
  );
}

/** @param {string} name @param {Point} at @param {Frame} frame */
const crosshair = (name, at, { scale }) =>
  h(`path.${name}`, {
    style: placed(at, scale),
    d: "M-48 0H48M0 -48V48M-28 0a28 28 0 1 0 56 0a28 28 0 1 0 -56 0",
  });

/** Scrolls the window to a point, whenever the zoom or the actor changes. @param {Point} point @param {Frame} frame @param {Character} [actor] */
function centring({ x, y }, frame, actor) {
  /** @param {Element} element */
  const mounted = ({ parentElement: view }) =>
    view?.scrollTo(
      ((x - frame.x) / frame.width) * view.scrollWidth - view.clientWidth / 2,
      ((y - frame.y) / frame.height) * view.scrollHeight - view.clientHeight / 2,
    );
  return h("span", { key: `${state.zoom} ${actor?.ref}`, hidden: true, mounted });
}

/** @param {Table} table */
function tools(table) {
  const isDrawing = Boolean(toolOf(table));
  /** @param {string} sign @param {string} label @param {number} step */
  function zoom(sign, label, step) {
    const next = ZOOMS[ZOOMS.indexOf(state.zoom) + step];
    const props = {
      class: "small",
      "aria-label": label,
      title: label,
      "aria-disabled": !next,
      "data-repeats": true,
    };
    return button(sign, () => set(state, { zoom: next }), props);
  }
  return h(
    "div.map-tools",
    null,
    isFighting(table) &&
      checkbox(t("Move freely"), table.settings.freeHand, (freeHand) => setSettings({ freeHand }), {
        role: "switch",
      }),
    button(
      isDrawing ? t("Stop drawing") : t("Draw"),
      () => setSettings({ mapTool: isDrawing ? undefined : "SOLID" }),
      {
        class: isDrawing ? "small strong" : "small",
        title: t("Walls, cover and rough ground"),
      },
    ),
    zoom("−", t("Zoom out"), -1),
    zoom("+", t("Zoom in"), 1),
  );
}
