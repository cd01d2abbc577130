// The attack that the GM is lining up, and what the service says of it before any die is rolled.

import { chosen, everyoneBut } from "../table/chosen.js";
import { fieldsOf } from "../api/description.js";
import { lookUp, sheetOf } from "../shared/lookups.js";
import { redraw } from "../shared/dom.js";
import { characterAt } from "../table/characters.js";
import { play } from "../table/play.js";

/**
 * One of `rankAttacks`' options, with its `operation` as the API names it, and perhaps a spot to aim at.
 * @typedef {object} Choice
 * @property {string} operation
 * @property {string | null} [swap]
 * @property {string | null} [naturalAttack]
 * @property {string | null} [technique]
 * @property {string[]} [techniques]
 * @property {string} [aim]
 * @property {boolean} [bothHands]
 * @property {boolean} [fromMount]
 * @property {Point} [targetPoint]
 *
 * @typedef {object} Plan
 * @property {Character} attacker
 * @property {Character} target
 * @property {Choice} choice
 * @property {Json[]} weapons From the attacker's sheet.
 * @property {Json} weapon The one chosen.
 */

/** A choice holds for as long as its attacker has the same weapons. @type {Map<string, Choice>} */
const choices = new Map();

/** @param {Character} attacker */
const armsOf = ({ ref, weapon, offhandWeapon, backpackWeapon, mountedWeapon }) =>
  JSON.stringify([
    ref,
    ...[weapon, offhandWeapon, backpackWeapon, mountedWeapon].map((each) => each?.catalogId ?? each?.name),
  ]);

/** @param {Character} attacker @param {Choice} choice */
export function chooseAttack(attacker, choice) {
  choices.set(armsOf(attacker), choice);
  redraw();
}

/** How a weapon from the sheet is used unless the GM says otherwise. @param {Json} weapon @returns {Choice} */
export function usualChoice({ slot, ready, attacks }) {
  const attack =
    attacks.find((/** @type {Json} */ each) => each.operation === "burst" && !each.refusal) ?? attacks[0];
  const fromMount = slot === "MOUNT";
  const swap = slot && slot !== "MAIN" && !fromMount && !(ready && attack && !attack.refusal) ? slot : null;
  return {
    operation: attack?.operation ?? "attack",
    swap,
    fromMount,
    naturalAttack: attack?.naturalAttack,
    technique: attack?.technique,
  };
}

/** @param {Json[]} weapons @param {Choice} choice */
const weaponFor = (weapons, { swap, naturalAttack, fromMount }) =>
  weapons.find(({ slot, attacks }) =>
    naturalAttack
      ? attacks[0]?.naturalAttack === naturalAttack
      : slot === (fromMount ? "MOUNT" : swap) && slot,
  ) ?? weapons[0];

/** @param {Table} table @returns {Plan | null} */
export function planOf(table) {
  const { attacker, target } = chosen(table);
  const sheet = attacker && sheetOf(attacker);
  if (!attacker || !target || !sheet?.value) return null;
  const { weapons } = sheet.value;
  const choice =
    choices.get(armsOf(attacker)) ?? (weapons.length ? usualChoice(weapons[0]) : { operation: "attack" });
  // Kept, so that the plan does not change under the GM's hand as AP and rounds run out.
  if (!sheet.pending) choices.set(armsOf(attacker), choice);
  return { attacker, target, choice, weapons, weapon: weaponFor(weapons, choice) };
}

/** @param {Table} table @param {Character} attacker @param {Character} target */
export const sceneOf = (table, attacker, target) => ({
  ...table.situation,
  attacker,
  target,
  bystanders: everyoneBut(table, attacker.ref, target.ref),
});

/** @param {Table} table @param {Character} attacker @param {Character} target @param {Choice} choice */
function inputOf(table, attacker, target, choice) {
  const fields = fieldsOf(choice.operation);
  const taken = Object.entries(choice).filter(([name, value]) => value && fields.includes(name));
  const input = { ...sceneOf(table, attacker, target), ...Object.fromEntries(taken) };
  return input.targetPoint
    ? { ...input, target: undefined, bystanders: everyoneBut(table, attacker.ref) }
    : input;
}

/** The odds, and the AP of any swap that comes first. @param {Table} table @param {Plan} plan */
export function oddsOf(table, { attacker, target, choice }) {
  const swapped = choice.swap ? lookUp("swapWeapon", { character: attacker, slot: choice.swap }) : null;
  if (swapped && !swapped.value) return { ...swapped, swapCost: 0 };
  const input = inputOf(table, swapped?.value.character ?? attacker, target, choice);
  return {
    ...lookUp(`${choice.operation}Odds`, input, "odds"),
    swapCost: swapped?.value.actionPointCost ?? 0,
  };
}

/** @param {Table} table @param {Plan} plan */
export function lineOfFire(table, { attacker, target }) {
  const { bystanders, cover, rules } = sceneOf(table, attacker, target);
  return lookUp("lineOfFire", { attacker, target, bystanders, cover, rules }, "line of fire");
}

/** The characters are read when its turn in the queue comes, so that a second shot follows from the first. @param {Plan} plan */
export function fire({ attacker: planned, target, choice }) {
  return play("attack", async (playing) => {
    const current = (/** @type {Character} */ { ref }) => characterAt(playing.table, ref);
    const swaps = choice.swap && armsOf(current(planned)) === armsOf(planned);
    if (swaps) await playing.run("swapWeapon", { character: current(planned), slot: choice.swap });
    await playing.run(choice.operation, inputOf(playing.table, current(planned), current(target), choice));
    if (swaps) choices.set(armsOf(current(planned)), { ...choice, swap: null });
  });
}
