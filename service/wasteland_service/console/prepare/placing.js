// Where newcomers stand: each team together, facing the others, and nobody shut off by a wall.

import { pointOf } from "../fight/terrain.js";
import { freeSpot } from "../table/characters.js";

const PARTY_START = { x: 3, y: 4 };
export const BETWEEN_TEAMS = 10;
const BETWEEN_ALLIES = 2;
// How much of the gap between the teams is kept where room is short.
const CLOSER = 0.7;
// Enough for a hundred to stand apart, and few enough to look through at a click.
const MOST_SQUARES = 6000;
const NEIGHBORS = [
  [1, 0],
  [0, 1],
  [0, -1],
  [-1, 0],
];

/** @typedef {[from: Point, to: Point]} Line */

/** @param {Point} one @param {Point} other */
export const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {Line} line @param {Point} point */
const sideOf = ([from, to], { x, y }) =>
  Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));

/** Whether two lines touch, if only at an end. @param {Line} one @param {Line} other */
function meet(one, other) {
  /** @param {"x" | "y"} axis @param {Line} first @param {Line} second */
  const isBefore = (axis, first, second) =>
    Math.max(first[0][axis], first[1][axis]) < Math.min(second[0][axis], second[1][axis]);
  if (isBefore("x", one, other) || isBefore("x", other, one)) return false;
  if (isBefore("y", one, other) || isBefore("y", other, one)) return false;
  return (
    sideOf(one, other[0]) * sideOf(one, other[1]) <= 0 && sideOf(other, one[0]) * sideOf(other, one[1]) <= 0
  );
}

/** @param {Schema.BattleMapInput} map @returns {Line[]} */
const solidWalls = ({ walls = [] }) =>
  walls.filter(({ kind = "SOLID" }) => kind === "SOLID").map(({ from, to }) => [pointOf(from), pointOf(to)]);

/** The squares that can be walked to from a place, fewest steps first. @param {Line[]} walls @param {Point} place @returns {Generator<Point>} */
function* squaresFrom(walls, place) {
  const isClear = (/** @type {Line} */ step) => !walls.some((wall) => meet(wall, step));
  const start = { x: Math.round(place.x), y: Math.round(place.y) };
  const around = [[0, 0], ...NEIGHBORS, [1, 1], [-1, -1]].map(([x, y]) => ({
    x: start.x + x,
    y: start.y + y,
  }));
  const first = around.find((each) => isClear([place, each])) ?? around.find((each) => isClear([each, each]));
  const found = new Map((first ? [first] : []).map((square) => [`${square.x} ${square.y}`, square]));
  for (const square of found.values()) {
    yield square;
    for (const [right, down] of found.size < MOST_SQUARES ? NEIGHBORS : []) {
      const next = { x: square.x + right, y: square.y + down };
      const key = `${next.x} ${next.y}`;
      if (!found.has(key) && isClear([square, next])) found.set(key, next);
    }
  }
}

/** @param {Character[]} characters */
const placesOf = (characters) => characters.flatMap(({ position }) => (position ? pointOf(position) : []));

/** @param {Point[]} places @param {Point} spot */
const nearestTo = (places, spot) =>
  places.reduce((best, each) => (apart(each, spot) < apart(best, spot) ? each : best));

/** @param {Point[]} places @param {1 | -1} side */
function spotBeside(places, side) {
  const edge = side * Math.max(...places.map(({ x }) => side * x));
  const middle = places.reduce((sum, { y }) => sum + y, 0) / places.length;
  return { x: Math.round(edge + side * BETWEEN_TEAMS), y: Math.round(middle) };
}

/** Whether the first of these characters could walk to a place. @param {Schema.BattleMapInput} map @param {Character[]} characters @param {Point} place */
export function canWalkTo(map, characters, place) {
  const [start] = placesOf(characters);
  for (const square of squaresFrom(solidWalls(map), start)) if (apart(square, place) < 1) return true;
  return false;
}

/** Where a team gathers. @param {Table} table @param {Character[]} characters @param {string | undefined} team */
function rallyingPoint({ map, party }, characters, team) {
  const [allies, everyone] = [characters.filter((each) => each.team === team), characters].map(placesOf);
  if (allies.length) return allies[0];
  if (!everyone.length) return team === party ? PARTY_START : spotBeside([PARTY_START], 1);
  const wanted = spotBeside(everyone, team === party ? -1 : 1);
  const from = placesOf(characters.filter((each) => each.team === party))[0] ?? everyone[0];
  const reachable = [...squaresFrom(solidWalls(map), from)];
  return reachable.length ? nearestTo(reachable, wanted) : wanted;
}

/** @param {Line[]} walls @param {Point} middle @param {Character[]} characters @param {string | undefined} team */
function freePlace(walls, middle, characters, team) {
  const [taken, foes] = [characters, characters.filter((each) => each.team !== team)].map(placesOf);
  // Nobody joins its team on the side that is nearer the enemy, while there is room elsewhere.
  const lead = Math.min(BETWEEN_TEAMS, ...foes.map((foe) => apart(foe, middle))) - 0.5;
  /** @param {Point[]} places @param {Point} square @param {number} gap */
  const isClearOf = (places, square, gap) => places.every((place) => apart(place, square) >= gap);
  for (const [gap, fromFoes] of [
    [BETWEEN_ALLIES, lead],
    [BETWEEN_ALLIES, lead * CLOSER],
    [1, lead * CLOSER],
    [1, 0],
  ])
    for (const square of squaresFrom(walls, middle))
      if (isClearOf(taken, square, gap) && isClearOf(foes, square, fromFoes)) return square;
  return undefined;
}

/** The table's characters, with a position for each of these that has none. @param {Table} table @param {string[]} refs */
export function withPlaces(table, refs) {
  const walls = solidWalls(table.map);
  let { characters } = table;
  for (const { ref, team } of characters.filter((each) => refs.includes(each.ref) && !each.position)) {
    const middle = rallyingPoint(table, characters, team);
    // Those for whom a room has no space stand outside it.
    const position = freePlace(walls, middle, characters, team) ?? freeSpot(characters);
    characters = characters.map((each) => (each.ref === ref ? { ...each, position } : each));
  }
  return characters;
}
