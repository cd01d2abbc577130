// Characters who have just come to a table.

import { newSeed } from "../client/index.js";
import { call } from "./host.js";
import { t } from "./language.js";
import { asProblem } from "./problem.js";
import { rowsOf } from "./reference.js";
import { nameOf } from "./words.js";

/** @import { TableName } from "./reference.js" */

/** @typedef {{call: typeof call, rowsOf: <T extends TableName>(table: T) => Row<T>[] | Promise<Row<T>[]>}} Service */

const LONGEST_STEM = 190;

/** A ref is never used twice, so nothing that was meant for one character can reach another. */
const newRef = () => newSeed().slice(0, 12);

/**
 * A list with newcomers added. Each gets a new ref, and a number if its name is taken.
 * @template {{ref?: string, name?: string}} T @param {(T & {ref: string})[]} list @param {T[]} newcomers
 */
export function seating(list, newcomers) {
  const seated = [...list];
  for (const newcomer of newcomers) {
    const wanted = newcomer.name || t("Stranger");
    const stem = [...wanted.replace(/ \d+$/, "")].slice(0, LONGEST_STEM).join("");
    let name = wanted;
    for (let count = 2; seated.some((each) => nameOf(each) === name); count++) name = `${stem} ${count}`;
    seated.push({ ...newcomer, ref: newRef(), name });
  }
  return seated;
}

/** A creature that is only an id has its block's gear and perks just until it has any experience of its own. @param {Character} character */
export async function writtenOut(character) {
  if (!character.creature || character.experience !== undefined) return character;
  return { ...(await call("reviseCharacter", { character })).character, ref: character.ref };
}

/**
 * A new character's guns come empty, which would spoil a first fight. The service fills each from the rounds that it owns.
 * @template {Schema.CharacterInput} C @param {C} character @param {Service} [service] If not the host's.
 * @returns {Promise<C>}
 */
export async function withGunsLoaded(character, service = { call, rowsOf }) {
  for (const field of /** @type {const} */ (["weapon", "offhandWeapon", "mountedWeapon", "backpackWeapon"])) {
    const { inventory = [], [field]: gun } = character;
    if (gun?.loaded !== 0) continue;
    const row = (await service.rowsOf("weapons")).find(({ catalogId }) => catalogId === gun.catalogId);
    const rounds = (await service.rowsOf("ammunition"))
      .filter(({ caliber }) => caliber === row?.caliber)
      .map(({ catalogId }) => catalogId);
    const ammunition = rounds.find((round) => inventory.some(({ catalogId }) => catalogId === round));
    if (!ammunition) continue;
    try {
      // A stand-in does it, as a spare cannot be reached and not everyone has the hands or the AP.
      const input = {
        character: { weapon: gun, inventory },
        ...(ammunition !== rounds[0] && { ammunition }),
      };
      const after = (await service.call("reload", input)).character;
      const left = after.inventory?.filter(({ quantity }) => quantity !== 0);
      character = { ...character, [field]: after.weapon, inventory: left };
    } catch (error) {
      if (asProblem(error).details.status !== 409) throw error;
    }
  }
  return character;
}

/** Ready-made characters, fit to play. @param {Row<"ready-made-characters">[]} rows @param {string} team */
export const readyMade = (rows, team) =>
  Promise.all(rows.map(({ character }) => withGunsLoaded({ ...character, team })));
