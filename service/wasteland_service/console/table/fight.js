// The table as the service's `Fight`, and back. Whoever has a position is on the map, and so in the fight.

import { nameOf } from "../shared/words.js";

/** @param {Table} table */
export const isFighting = (table) => table.order.length > 0;

/** @param {Table} table @param {Character} character */
export const isInFight = (table, { position }) => isFighting(table) && Boolean(position);

/** @param {Table} table */
export const onMap = (table) =>
  /** @type {(Character & {position: Point})[]} */ (table.characters.filter(({ position }) => position));

/** What `startFight` and `simulateFight` take. @param {Table} table */
export const setupOf = (table) => ({
  characters: onMap(table),
  map: table.map,
  lighting: table.situation.lighting,
  rules: table.situation.rules,
});

/**
 * The order, as the service is to see it. It announces whoever has left by the ref in that place, so it is given a name
 * there instead. A place is needed only if the turn is to pass on from it.
 * @param {Table} table
 */
function placesOf(table) {
  const taken = new Set(onMap(table).map(({ ref }) => ref));
  const here = new Set(taken);
  let turn = table.turn ?? undefined;
  const order = table.order.flatMap((entry) => {
    if (here.has(entry.ref)) return entry;
    const ref = nameOf(table.characters.find((each) => each.ref === entry.ref) ?? {});
    if (taken.has(ref)) return entry.ref === table.turn ? entry : [];
    taken.add(ref);
    if (entry.ref === table.turn) turn = ref;
    return { ...entry, ref };
  });
  return { order, turn };
}

/** @param {Table} table @returns {Schema.FightInput} */
export const fightOf = (table) => ({
  ...setupOf(table),
  ...(isFighting(table) && { ...placesOf(table), round: table.round || 1 }),
  ...table.progress,
});

/** The fields of the table that a fight moves on, but for its characters. @param {Schema.Fight} fight */
export const turnsOf = ({ order, round, turn, over, winner, delayed, unfinished, quietSince }) => ({
  order,
  round,
  turn: turn ?? null,
  progress: { over, winner, delayed, unfinished, quietSince },
});

export const NO_FIGHT = { order: [], round: 0, turn: null, progress: {} };
