// The map of the fight.

import { choose, chosen } from "../table/chosen.js";
import { sheetOf } from "../shared/lookups.js";
import { h, set } from "../shared/dom.js";
import { same } from "../shared/values.js";
import { nameOf } from "../shared/words.js";
import { characterAt, editCharacter, teamClass } from "../table/characters.js";
import { play } from "../table/play.js";

import { button, checkbox } from "../shared/controls.js";
import { refusalOf } from "../shared/refusal.js";
import { draggedTo, movable } from "./dragging.js";
import { ground, legend, placed, tokenParts } from "./ground.js";
import { landingOverlay, plannedOverlay } from "./overlay.js";
import { chooseAttack } from "./plan.js";

const ZOOMS = [1, 2, 4];
const state = { zoom: 1, movesCost: false };

/** @param {string} ref @param {(from: Point) => Point} destination */
function move(ref, destination) {
  if (!state.movesCost) {
    return editCharacter("map", "characters", ref, (character) => ({
      ...character,
      position: destination(character.position),
    }));
  }
  return play("map", async (playing) => {
    const character = characterAt(playing.table, ref);
    const to = destination(character.position);
    if (!same(to, character.position)) await playing.run("move", { character, to });
  });
}

/** @param {Table} table @param {Character} character @param {number} scale @param {string | undefined} mark @param {boolean} atSpot */
function token(table, character, scale, mark, atSpot) {
  const { ref, position } = character;
  const { attacker, target } = chosen(table);
  const sheet = sheetOf(character).value?.state;
  const part = character === attacker ? "attacker" : character === target && !atSpot && "target";
  const press = (/** @type {string} */ key) => {
    if (key === "Enter" && part !== "attacker") choose("target", ref);
    if (key.toLowerCase() === "a") choose("attacker", ref);
  };
  const looks = [
    teamClass(table, character),
    part,
    sheet?.down && "down",
    mark && mark !== "at risk" && "covering",
  ];
  return h(
    "g.token",
    {
      key: ref,
      class: looks.filter(Boolean).join(" "),
      transform: placed(draggedTo(`token ${ref}`) ?? position, scale),
      tabindex: 0,
      role: "button",
      "aria-label": [`${nameOf(character)} at ${position.x}, ${position.y}`, part, mark]
        .filter(Boolean)
        .join(", "),
      "aria-describedby": "map-help",
      ...movable(`token ${ref}`, (destination) => move(ref, destination), press),
    },
    tokenParts(character, sheet, mark),
  );
}

/** @param {import("./plan.js").Plan} plan @param {Point} point @param {number} scale */
function spot({ attacker, choice }, point, scale) {
  return h(
    "g.spot",
    {
      transform: placed(draggedTo("spot") ?? point, scale),
      tabindex: 0,
      role: "button",
      "aria-label": `The spot aimed at, ${point.x}, ${point.y}`,
      ...movable(
        "spot",
        (destination) => chooseAttack(attacker, { ...choice, targetPoint: destination(point) }),
        () => {},
      ),
    },
    h("circle.reach", { r: 62 }),
    h("circle.halo", { r: 30 }),
    h("path", { d: "M-48 0H48M0 -48V48" }),
  );
}

/** @param {Table} table @param {import("./plan.js").Plan | null} plan @param {Call | undefined} shown The call whose result is on show. */
export function mapPanel(table, plan, shown) {
  const [planned, landed] = [plan && plannedOverlay(table, plan), landingOverlay(shown)];
  const point = plan?.choice.targetPoint;
  const points = [...table.characters.map(({ position }) => position), ...(point ? [point] : [])];
  const wider = ZOOMS[(ZOOMS.indexOf(state.zoom) + 1) % ZOOMS.length];
  return h(
    "section.panel.map",
    { "aria-label": "Map" },
    ground(points, state.zoom, [landed?.shapes, planned?.shapes], (scale) => [
      table.characters.map((character) =>
        token(table, character, scale, planned?.marks.get(character.ref), Boolean(point)),
      ),
      plan && point && spot(plan, point, scale),
    ]),
    h(
      "footer",
      null,
      legend([...(planned?.legend ?? []), ...(landed?.legend ?? [])]),
      h(
        "div.row",
        null,
        checkbox("Moves cost AP", state.movesCost, (movesCost) => set(state, { movesCost }), {
          role: "switch",
        }),
        button(wider > state.zoom ? "Zoom out" : "Zoom in", () => set(state, { zoom: wider }), {
          class: "small",
        }),
      ),
      refusalOf("map"),
      h(
        "p.note",
        { id: "map-help" },
        "Drag a token to move it, or click to target it.",
        h("span.keys", null, " Keys: arrows move, Enter targets, A makes it act."),
      ),
    ),
  );
}
