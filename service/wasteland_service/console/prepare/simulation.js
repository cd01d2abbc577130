// The table's fight, played many times over in slices. The service adds each slice to the tally of those before it.

import { newSeed } from "../client/index.js";
import { draft, dropDraft } from "../shared/drafts.js";
import { host, withHouseRules } from "../shared/host.js";
import { t, tn } from "../shared/language.js";
import { asProblem, Problem } from "../shared/problem.js";
import { same } from "../shared/values.js";
import { term } from "../shared/words.js";
import { setupOf } from "../table/fight.js";
import { store } from "../table/store.js";
import { living, refsOf } from "./arrivals.js";
import { SlowWork } from "./slow-work.js";

const KEY = "prepare/chances";
// Each request works out its paths anew, at the cost of a run or two.
const SMALLEST_SLICE = 5;
// Often enough that the chart moves, and that little is wasted by stopping.
const SLICE_MS = 1000;

/**
 * @typedef {object} Simulation
 * @property {ReturnType<typeof sceneOf>} scene The table as it stood.
 * @property {string[]} fighters The refs of those in it who were alive. A corpse would count as a loss.
 * @property {string} seed
 * @property {number} wanted How many runs.
 * @property {Schema.SimulateFightResult} [result] Of the runs so far.
 */

export const simulating = new SlowWork();

/** @param {Table} table */
const sceneOf = (table) => ({ setup: withHouseRules("startFight", setupOf(table)), party: table.party });

const kept = () => draft(KEY, /** @type {Partial<Simulation>} */ ({}));

export function simulation() {
  const [found] = kept();
  return found.scene && /** @type {Simulation} */ (found);
}

/** @param {Simulation} made @param {Table} table */
export const isStale = ({ scene }, table) => !same(scene, sceneOf(table));

/** What `startFight` takes to play one of its runs. @param {Simulation} made */
export function setupFor({ scene: { setup }, fighters }) {
  const characters = /** @type {Character[]} */ (setup.characters);
  return { ...setup, characters: characters.filter(({ ref }) => fighters.includes(ref)) };
}

/** The light and the walls, which go into a request with the characters. @param {Table} table */
export function groundLine({ situation: { lighting = "FULL" }, map: { walls = [], ground = [] } }) {
  const light = term("Lighting", lighting);
  const pieces = walls.length + ground.length;
  return pieces
    ? tn(
        "Light: {light}. The map has {n} wall or patch of ground.",
        "Light: {light}. The map has {n} walls or patches of ground.",
        pieces,
        { light },
      )
    : t("Light: {light}. The ground is open.", { light });
}

/** @param {string} seed @param {() => boolean} isWanted */
async function playSlices(seed, isWanted) {
  let [size, most] = [SMALLEST_SLICE, Infinity];
  for (;;) {
    const made = simulation();
    if (!isWanted() || made?.seed !== seed || isStale(made, store.table)) return;
    const { tally, nextRun: firstRun = 0 } = made.result ?? {};
    const runs = Math.min(size, most, made.wanted - firstRun);
    if (runs < 1) return;
    const setup = setupFor(made);
    const team = setup.characters.find((each) => each.team === made.scene.party)?.team;
    const began = performance.now();
    try {
      const result = await host.call("simulateFight", { ...setup, seed, team, firstRun, runs, tally });
      // Another tab may have begun a simulation of its own, or gone further with this one.
      const now = simulation();
      if (isWanted() && now?.seed === seed && (now.result?.runs ?? 0) < result.runs) kept()[1]({ result });
      const growth = Math.min(SLICE_MS / (performance.now() - began), 4);
      size = Math.max(SMALLEST_SLICE, Math.ceil(runs * growth));
    } catch (error) {
      const { limit, code } = asProblem(error).details;
      if (code !== "LIMIT_EXCEEDED" || runs === 1 || !["work", "runs"].includes(limit ?? "")) throw error;
      most = Math.floor(runs / 2);
    }
  }
}

/** Begin afresh, with the table as it stands. @param {number} wanted */
export function simulate(wanted) {
  const seed = newSeed();
  simulating.start(async (isWanted) => {
    if (simulation()?.seed !== seed) {
      const scene = sceneOf(store.table);
      const alive = await living(/** @type {Character[]} */ (scene.setup.characters));
      if (new Set(alive.map(({ team, ref }) => team ?? ref)).size < 2)
        throw new Problem(t("Only one side has anyone alive on the map."));
      if (!isWanted()) return;
      dropDraft(KEY);
      kept()[1]({ scene, fighters: refsOf(alive), seed, wanted });
    }
    await playSlices(seed, isWanted);
  });
}

/** Go on with the runs that there are. @param {Simulation} made @param {number} wanted */
export function goOn({ seed }, wanted) {
  kept()[1]({ wanted });
  simulating.start((isWanted) => playSlices(seed, isWanted));
}
