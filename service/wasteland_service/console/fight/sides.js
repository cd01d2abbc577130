// Who is on which side. As in the service, one with no team is a side of its own, known by its ref.

import { sheetOf } from "../shared/lookups.js";
import { rowOf } from "../shared/reference.js";
import { nameOf } from "../shared/words.js";

/** @param {Character} character */
export const sideOf = ({ team, ref }) => team || ref;

/** @param {{characters: Character[]}} table @param {string} side */
export function sideName({ characters }, side) {
  const loner = characters.find(({ team, ref }) => !team && ref === side);
  return loner ? nameOf(loner) : side;
}

/** @param {Table} table @param {string | null | undefined} ref */
export const find = ({ characters }, ref) => characters.find((each) => each.ref === ref);

/** @param {Character} character */
export const stateOf = (character) => sheetOf(character).value?.state;

/** @param {Character} character */
export const isDead = (character) =>
  stateOf(character)?.dead ?? Boolean(character.conditions?.some(({ kind }) => kind === "dead"));

/** @param {Character} character */
export const isAnimal = (character) =>
  ["ANIMAL", "DOG"].includes(sheetOf(character).value?.race ?? "") ||
  Boolean(rowOf("creatures", character.creature)?.tamingDc);

/** Someone of another side who is still alive, and if possible awake. @param {Character} attacker @param {Character[]} characters */
export function firstFoe(attacker, characters) {
  const foes = characters.filter((each) => sideOf(each) !== sideOf(attacker) && !isDead(each));
  return foes.find((each) => stateOf(each)?.conscious) ?? foes.at(0);
}
