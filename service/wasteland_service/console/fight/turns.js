// Initiative, and passing the turn.

import { everyoneBut } from "../table/chosen.js";
import { call } from "../shared/host.js";
import { h } from "../shared/dom.js";
import { nameOf } from "../shared/words.js";
import { characterAt, teamClass } from "../table/characters.js";
import { play } from "../table/play.js";
import { change } from "../table/store.js";
import { button, note } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { refusalOf } from "../shared/refusal.js";

/** @import { Play } from "../table/play.js" */

/** @param {Table} table @param {string | null} ref */
const find = (table, ref) => table.characters.find((each) => each.ref === ref);
/** @param {Character} character */
const stateOf = async (character) => (await call("characterSheet", { character })).state;

/** Roll for whoever has no place in the order yet. @param {Play} playing */
async function enlist(playing) {
  const { table } = playing;
  const order = table.order.filter(({ ref }) => find(table, ref));
  const complete = order.length === table.characters.length;
  table.order = complete
    ? order
    : (await playing.run("initiative", { combatants: table.characters, order })).order;
}

/** @param {Play} playing @param {string | null} ref */
async function endTurnOf(playing, ref) {
  const character = find(playing.table, ref);
  if (character && !(await stateOf(character)).dead) await playing.run("endTurn", { character });
}

/** Start turns, from a place in the order, until one falls to someone who can use it. @param {Play} playing @param {number} first */
async function startFrom(playing, first) {
  const { table } = playing;
  for (let place = first; place < first + table.order.length; place++) {
    if (place === table.order.length) table.round += 1;
    const { ref } = table.order[place % table.order.length];
    const character = find(table, ref);
    table.turn = ref;
    if (!character || (await stateOf(character)).dead) continue;
    const { losesTurn } = await playing.run("startTurn", { character, bystanders: everyoneBut(table, ref) });
    if (!losesTurn) return takeAim(table, character);
    if (place < first + table.order.length - 1) await endTurnOf(playing, ref);
  }
}

/** Offer the nearest foe who is still conscious. @param {Table} table @param {Character} attacker */
async function takeAim(table, attacker) {
  const { x, y } = attacker.position;
  const away = (/** @type {Character} */ { position }) => Math.hypot(position.x - x, position.y - y);
  const foes = everyoneBut(table, attacker.ref).filter(({ team }) => !team || team !== attacker.team);
  table.attacker = attacker.ref;
  for (const foe of foes.toSorted((one, other) => away(one) - away(other))) {
    table.target = foe.ref;
    if ((await stateOf(foe)).conscious) return;
  }
}

const begin = () =>
  play("turns", async (playing) => {
    if (playing.table.order.length) return; // a second click, on a button that has since gone
    playing.table.round = 1;
    await enlist(playing);
    await startFrom(playing, 0);
  });

const pass = () =>
  play("turns", async (playing) => {
    const { table } = playing;
    const gone = table.order.slice(0, table.order.findIndex(({ ref }) => ref === table.turn) + 1);
    if (!table.order.length) return;
    await endTurnOf(playing, table.turn);
    await enlist(playing);
    await startFrom(
      playing,
      table.order.findLastIndex(({ ref }) => gone.some((each) => each.ref === ref)) + 1,
    );
  });

/** @param {string} after */
const delay = (after) =>
  play("turns", async (playing) => {
    const { table } = playing;
    const place = table.order.findIndex(({ ref }) => ref === table.turn);
    table.order = (await playing.run("delayTurn", { order: table.order, ref: table.turn, after })).order;
    await startFrom(playing, place);
  });

/** @param {Character[]} later Those still to act in this round. */
async function askToDelay(later) {
  const after = await openDialog("Delay until after", (close) =>
    h(
      "div.row",
      null,
      later.map((each) => button(nameOf(each), () => close(each.ref))),
    ),
  );
  if (after !== undefined) delay(after);
}

/** The way on, for someone who is out of AP. @param {Table} table @param {Character} character */
export function freshTurnButton(table, { ref }) {
  const start = () =>
    play("attack", (playing) =>
      playing.run("startTurn", {
        character: characterAt(playing.table, ref),
        bystanders: everyoneBut(playing.table, ref),
      }),
    );
  return table.turn === ref
    ? button("Pass the turn on", pass, { class: "small" })
    : button("Start a new turn", start, { class: "small" });
}

/** Its button appears where "Roll initiative" was, so the second half of a double click is not for it. @param {MouseEvent} click */
function finish({ detail }) {
  if (detail < 2) change("turns", () => ({ order: [], turn: null, round: 0 }));
}

/** @param {Table} table */
export function turnBar(table) {
  const fighting = table.order.length > 0;
  const later = table.order
    .slice(table.order.findIndex(({ ref }) => ref === table.turn) + 1)
    .flatMap(({ ref }) => find(table, ref) ?? []);
  /** @param {Table["order"][number]} entry */
  function place({ ref, initiative }) {
    const character = find(table, ref);
    return (
      character &&
      h(
        "li",
        { key: ref, class: teamClass(table, character), "aria-current": ref === table.turn },
        h("span", null, nameOf(character)),
        h("small", null, initiative),
      )
    );
  }
  return h(
    "section.turns",
    { "aria-label": "Turns" },
    fighting
      ? [
          h("b.round", null, `Round ${table.round}`),
          h("ol.order", { "aria-label": "Order of turns" }, table.order.map(place)),
        ]
      : note("Try any attack as things stand, or roll initiative to play in turns."),
    h(
      "div.row",
      null,
      button(fighting ? "End turn" : "Roll initiative", fighting ? pass : begin, {
        class: "strong",
        disabled: !fighting && !table.characters.length,
      }),
      fighting && button("Delay…", () => askToDelay(later), { class: "quiet", disabled: !later.length }),
      fighting && h("button.quiet", { type: "button", onclick: finish }, "End fight"),
    ),
    refusalOf("turns"),
  );
}
