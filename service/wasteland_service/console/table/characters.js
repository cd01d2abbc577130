// Who is at the table, and the GM's own changes to that.

import { t } from "../shared/language.js";
import { Problem } from "../shared/problem.js";

const TEAM_COLOURS = 5;
const SPOTS_IN_A_ROW = 7;

/** @template {Cast} [C="characters"] @param {Table} table @param {string | null | undefined} ref @param {C} [cast] @returns {Table[C][number]} */
export function characterAt(table, ref, cast) {
  const character = table[cast ?? "characters"].find((each) => each.ref === ref);
  if (!character) throw new Problem(t("That character is no longer at the table."));
  return character;
}

/** The players' characters, alive or not. @param {Table} table */
export const partyOf = ({ characters, party }) => characters.filter(({ team }) => team === party);

/** The class that colours a character's team. The party's is always the first. @param {{characters: Character[], party?: string}} table @param {{team?: string}} character */
export function teamClass({ characters, party }, { team }) {
  const teams = new Set([...(party ? [party] : []), ...characters.map((each) => each.team)]);
  const place = [...teams].indexOf(team);
  return `team-${place > 0 ? 1 + ((place - 1) % (TEAM_COLOURS - 1)) : 0}`;
}

/** @template {{ref: string}} T @param {T[]} list @param {T} character */
export const replacing = (list, character) =>
  list.map((each) => (each.ref === character.ref ? character : each));

/** An empty square for someone who joins the map. @param {Character[]} characters */
export function freeSpot(characters) {
  for (let count = 0; ; count++) {
    const spot = { x: 2 + 2 * (count % SPOTS_IN_A_ROW), y: 7 + 2 * Math.floor(count / SPOTS_IN_A_ROW) };
    if (!characters.some(({ position }) => position?.x === spot.x && position.y === spot.y)) return spot;
  }
}
