// The table as the service's `Fight`, and back. Whoever has a position is on the map, and so in the fight.

/** @param {Table} table */
export const isFighting = (table) => table.order.length > 0;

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

/** @param {Table} table @returns {Schema.FightInput} */
export const fightOf = (table) => ({
  ...setupOf(table),
  ...(isFighting(table) && { order: table.order, round: table.round || 1, turn: table.turn ?? undefined }),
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
