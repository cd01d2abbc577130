// The GM's own changes to who is at the table.

import { Problem } from "../api/problem.js";
import { nameOf } from "../lib/words.js";
import { checkCharacter } from "./format.js";
import { change } from "./store.js";

const TEAM_COLOURS = 5;
const SPOTS_IN_A_ROW = 7;

/** @param {Table} table @param {string | null} ref @param {Cast} [cast] */
export function characterAt(table, ref, cast = "characters") {
  const character = table[cast].find((each) => each.ref === ref);
  if (!character) throw new Problem("that character is no longer at the table");
  return character;
}

/** The attacker and the target. Someone else stands in for one who has left. @param {Table} table */
export function chosen({ characters, attacker: attackerRef, target: targetRef }) {
  const attacker = characters.find(({ ref }) => ref === attackerRef) ?? characters.at(0);
  const others = characters.filter((each) => each !== attacker);
  return { attacker, target: others.find(({ ref }) => ref === targetRef) ?? others.at(0) };
}

/** @param {Table} table @param {(string | undefined)[]} refs */
export const everyoneBut = (table, ...refs) => table.characters.filter(({ ref }) => !refs.includes(ref));

/** The class that colours a character's team. @param {Character[]} characters @param {Character} character */
export function teamClass(characters, { team }) {
  return `team-${[...new Set(characters.map((each) => each.team))].indexOf(team) % TEAM_COLOURS}`;
}

/** @param {Character[]} list @param {Character} character */
export const replacing = (list, character) =>
  list.map((each) => (each.ref === character.ref ? character : each));

/**
 * Edit a character, if the service finds the result well formed.
 * @param {string} cause @param {Cast} cast @param {string} ref @param {(character: Character) => Character} edited
 */
export function editCharacter(cause, cast, ref, edited) {
  return change(cause, async (table) => {
    const character = edited(characterAt(table, ref, cast));
    await checkCharacter(cast, character);
    return { [cast]: replacing(table[cast], character) };
  });
}

/** Add a newcomer, or a copy of someone. Resolves to its ref. @param {Cast} cast @param {string} [originalRef] */
export async function addCharacter(cast, originalRef) {
  let ref = "";
  await change("cast", async (table) => {
    const original = originalRef === undefined ? null : characterAt(table, originalRef, cast);
    const stem = original ? [...nameOf(original).replace(/ \d+$/, "")].slice(0, 190).join("") : "Stranger";
    const refs = [...table[cast], ...table.order].map((each) => each.ref);
    const names = table[cast].map(nameOf);
    ref = firstFree((count) => `character-${count}`, refs);
    const name = firstFree((count) => (count > 1 ? `${stem} ${count}` : stem), names);
    const place = cast === "characters" && { position: freeSpot(table.characters) };
    return { [cast]: [...table[cast], { ...original, ref, name, ...place }] };
  });
  return ref;
}

/** @param {(count: number) => string} candidate @param {string[]} taken */
function firstFree(candidate, taken) {
  for (let count = 1; ; count++) if (!taken.includes(candidate(count))) return candidate(count);
}

/** @param {Character[]} characters */
function freeSpot(characters) {
  for (let count = 0; ; count++) {
    const spot = { x: 2 + 2 * (count % SPOTS_IN_A_ROW), y: 7 + 2 * Math.floor(count / SPOTS_IN_A_ROW) };
    if (!characters.some(({ position }) => position.x === spot.x && position.y === spot.y)) return spot;
  }
}

/** Its place in the order stays while it is its turn, so that the turn can pass on. @param {Cast} cast @param {string} ref */
export function removeCharacter(cast, ref) {
  return change("cast", (table) => ({
    [cast]: table[cast].filter((each) => each.ref !== ref),
    order: table.order.filter((each) => cast !== "characters" || each.ref !== ref || ref === table.turn),
  }));
}
