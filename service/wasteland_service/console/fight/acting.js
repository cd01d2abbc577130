// What the Fight view does to the table.

import { withPlaces } from "../prepare/placing.js";
import { t } from "../shared/language.js";
import { Problem } from "../shared/problem.js";
import { same } from "../shared/values.js";
import { characterAt, replacing } from "../table/characters.js";
import { fightOf, isFighting, NO_FIGHT, onMap, setupOf } from "../table/fight.js";
import { play } from "../table/play.js";
import { change, prefer, store } from "../table/store.js";
import { carryOn } from "./autoplay.js";

/** @import { ActionRequest } from "../shared/actions/request.js" */
/** @import { Play } from "../table/play.js" */

/**
 * Like `play`. If the turn passes to a side that plays itself, that side sets off.
 * @param {string} cause @param {(play: Play) => unknown} action @param {() => void} [played]
 */
function playOn(cause, action, played) {
  const turnIn = (/** @type {Table} */ { round, turn }) => [round, turn];
  /** @type {unknown} */
  let before;
  /** @param {Play} playing */
  function noted(playing) {
    before = turnIn(playing.table);
    return action(playing);
  }
  return play(cause, noted, ({ table }) => {
    played?.();
    if (!same(before, turnIn(table))) carryOn();
  });
}

/** With no steps, the fight only takes in what has been changed. @param {string} cause @param {Schema.BatchStepInput[]} steps @param {() => void} [played] */
export const act = (cause, steps, played) =>
  playOn(
    cause,
    (playing) => {
      if (!isFighting(playing.table)) throw new Problem(t("The fight has ended."));
      return playing.act(...steps);
    },
    played,
  );

/** @param {string} cause @param {ActionRequest} request @param {() => void} [played] */
export const perform = (cause, request, played) =>
  playOn(cause, (playing) => playing.perform(request), played);

/** @param {Table} table @param {string} ref @param {Partial<Character>} changes */
const edited = (table, ref, changes) =>
  replacing(table.characters, { ...characterAt(table, ref), ...changes });

/** @param {string[]} fallen The refs of bodies, which would count among this fight's slain too. */
export const startFight = (fallen) =>
  playOn(
    "start",
    async (playing) => {
      const { table } = playing;
      if (isFighting(table)) return;
      for (const ref of fallen) table.characters = edited(table, ref, { position: undefined });
      await playing.run("startFight", setupOf(table));
    },
    () => prefer({ settings: { ...store.table.settings, mapTool: undefined } }),
  );

/** @param {string} cause @param {string} [winner] @param {() => void} [played] */
export function endFight(cause, winner, played) {
  /** @param {Play} playing */
  async function action(playing) {
    const { table } = playing;
    if (isFighting(table) && onMap(table).length)
      await playing.run("endFight", { fight: fightOf(table), winner });
    else Object.assign(table, NO_FIGHT);
  }
  return play(cause, action, ({ calls }) => {
    played?.();
    if (calls.length) location.hash = "camp/spoils";
  });
}

/** The GM's hand, which costs nothing. @param {string} ref @param {(from: Point) => Point} destination */
export const moveFreely = (ref, destination) =>
  change("map", (table) => {
    const from = { x: 0, y: 0, ...characterAt(table, ref).position };
    return { characters: edited(table, ref, { position: destination(from) }) };
  });

/** A move by the rules, along the service's path. @param {string} ref @param {(from: Point) => Point} destination @param {Schema.Gait} [gait] */
export const walk = (ref, destination, gait) =>
  playOn("map", async (playing) => {
    const from = { x: 0, y: 0, ...characterAt(playing.table, ref).position };
    const to = destination(from);
    if (!same(to, from)) await playing.act({ move: { character: ref, to, gait } });
  });

/** @param {string} cause @param {string[]} refs */
export const putOnMap = (cause, refs) =>
  playOn(cause, (playing) => {
    playing.table.characters = withPlaces(playing.table, refs);
    return playing.takeStock();
  });

/** @param {string} cause @param {string} ref @param {{forGood?: boolean, played?: () => void}} [how] `forGood` removes it from the table too. */
export function takeOffMap(cause, ref, { forGood, played } = {}) {
  /** @param {Play} playing */
  async function action(playing) {
    const { table } = playing;
    const { position } = characterAt(table, ref);
    table.characters = edited(table, ref, { position: undefined });
    if (position) await playing.takeStock();
    if (forGood) table.characters = table.characters.filter((each) => each.ref !== ref);
  }
  return playOn(cause, action, played);
}

/** @param {string} cause @param {string} ref @param {string | undefined} team @param {() => void} [played] */
export function changeSide(cause, ref, team, played) {
  /** @param {Play} playing */
  function action(playing) {
    playing.table.characters = edited(playing.table, ref, { team });
    return playing.takeStock();
  }
  return playOn(cause, action, played);
}
