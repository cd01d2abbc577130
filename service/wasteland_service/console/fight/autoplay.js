// Turns that play themselves. Each is one action of the table, and is then shown a step at a time.

import { redraw, set } from "../shared/dom.js";
import { whileWorking } from "../shared/tasks.js";
import { fightOf, isFighting } from "../table/fight.js";
import { play } from "../table/play.js";
import { prefer, store } from "../table/store.js";
import { find, sideOf } from "./sides.js";
import { stepsOf } from "./steps.js";

/** @import { Step } from "./steps.js" */

const STEP_MS = 1300;
// Sides that cannot hurt each other would play for ever.
const MOST_ROUNDS_UNATTENDED = 20;

/**
 * @typedef {object} Show
 * @property {Table} from The table before the turn.
 * @property {Action[]} log The log after it. Any other means that something else has been done, such as an undo.
 * @property {Step[]} steps
 * @property {number} count How many of them have been shown.
 */

/** @type {{running: boolean, pausing: boolean, show?: Show, wake?: () => void}} */
const state = { running: false, pausing: false };

export const isPlayingItself = () => state.running;

/** @param {Table} table @returns {string[]} */
export const selfPlayingSides = ({ settings }) => (Array.isArray(settings.autoPlay) ? settings.autoPlay : []);

/** Whether it is the turn of a side that is left to play itself. @param {Table} table */
export function isLeftToItself(table) {
  const actor = isFighting(table) && !table.progress.over && find(table, table.turn);
  return Boolean(actor && selfPlayingSides(table).includes(sideOf(actor)));
}

/** @param {string} side @param {boolean} playsItself */
export function leaveToItself(side, playsItself) {
  const others = selfPlayingSides(store.table).filter((each) => each !== side);
  prefer({ settings: { ...store.table.settings, autoPlay: playsItself ? [...others, side] : others } });
  const actor = find(store.table, store.table.turn);
  if (actor && sideOf(actor) === side) carryOn();
}

/** The table as far as the turn on show has got, and its steps so far. @returns {{table: Table, steps?: Step[]}} */
export function onShow() {
  const { running, show } = state;
  if (!running || show?.log !== store.table.log) return { table: store.table };
  const steps = show.steps.slice(0, show.count);
  const moved = steps.at(-1)?.after ?? [];
  const characters = show.from.characters.map((each) => moved.find(({ ref }) => ref === each.ref) ?? each);
  return { table: { ...show.from, settings: store.table.settings, characters }, steps };
}

/** The turn on show has been played already, so it is finished at once. */
export function pause() {
  set(state, { pausing: true });
  state.wake?.();
}

/** @param {Show} show */
async function present(show) {
  if (matchMedia("(prefers-reduced-motion)").matches) return;
  for (const [place, { operation }] of show.steps.entries()) {
    if (state.pausing || show.log !== store.table.log) return;
    set(show, { count: place + 1 });
    await new Promise((resolve) => {
      state.wake = () => resolve(null);
      setTimeout(resolve, operation === "endTurn" ? STEP_MS / 2 : STEP_MS);
    });
  }
}

/** Resolves to why the service stopped, or to nothing if the turn was not played. @param {Action[]} log The one to follow on from. */
async function playTurn(log) {
  /** @type {{from: Table, steps: Step[], stop: Schema.AutoPlayStop} | undefined} */
  let turn;
  const done = await play(
    "turn",
    async (playing) => {
      if (playing.table.log !== log) return;
      const [from, input] = [{ ...playing.table }, { fight: fightOf(playing.table), turns: 1 }];
      const result = await playing.run("autoPlay", input);
      turn = { from, steps: stepsOf({ operation: "autoPlay", input, result }), stop: result.stop };
    },
    () => set(state, { show: turn && { ...turn, log: store.table.log, count: turn.steps.length } }),
  );
  if (!done || !turn || !state.show) return undefined;
  await present(state.show);
  return turn.stop;
}

async function playTurns() {
  const lastRound = store.table.round + MOST_ROUNDS_UNATTENDED;
  let stop = await playTurn(store.table.log);
  while (stop && state.show && !state.pausing && store.table.round < lastRound) {
    if (stop !== "BUDGET" && !isLeftToItself(store.table)) return;
    stop = await playTurn(state.show.log);
  }
}

/** Let this turn play itself, and then each that belongs to a side that is left to itself. */
export async function playItself() {
  if (state.running) return;
  set(state, { running: true, pausing: false, show: undefined });
  addEventListener("hashchange", pause);
  await whileWorking(playTurns);
  removeEventListener("hashchange", pause);
  state.running = false;
  redraw();
}

/** For when the turn has passed. Nothing else sets a side going, so an undo, a reload or a second tab finds it paused. */
export function carryOn() {
  if (isLeftToItself(store.table)) void playItself();
}
