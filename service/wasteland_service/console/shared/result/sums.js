// A result's modifiers, as sums. Dice and a total are shown only where they come to a figure that the result states:
// how anything else is combined is the service's to say.

import { h } from "../dom.js";
import { t } from "../language.js";
import { sum } from "../rules.js";
import { notationOf, throwsOf } from "./dice.js";
import { totalName } from "./names.js";

const ROUTINE = [
  "critical-chance",
  "added-critical-chance",
  "fumble-chance",
  "action-points",
  "action-point-pool",
];
const DECISIVE = ["damage", "dc", "target", "defense-target"];
const MOST_FACES_NAMED = 4;

/**
 * @typedef {object} Sum
 * @property {string} appliesTo
 * @property {string} [subject]
 * @property {Schema.Modifier[]} parts
 * @property {[string, number]} [dice]
 * @property {number} [total]
 *
 * @typedef {Pick<Schema.AttackResult, "rolls" | "modifiers" | "events"> & {total?: number | null}} Working
 */

/** @param {number[]} numbers */
const added = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @param {Schema.Roll[]} dice */
const facesOf = (dice) => dice.map(({ face }) => face);

/** @param {Schema.Roll[]} dice */
const diceLabel = (dice) =>
  dice.length > 1 && dice.length <= MOST_FACES_NAMED
    ? `${notationOf(dice)} (${facesOf(dice).join(" + ")})`
    : notationOf(dice);

/** Those that decide the result, and the rest. @param {Working} result */
export function sumsOf(result) {
  const groups = Map.groupBy(result.modifiers, ({ appliesTo, subject }) => `${appliesTo} ${subject}`);
  const sums = [...groups.values()].map((parts) => sumOf(parts, result));
  const victims = victimSums(result);
  const all = [
    ...sums.filter(
      ({ appliesTo, subject }) => appliesTo !== "damage" || !victims.some((each) => each.subject === subject),
    ),
    ...victims,
  ];
  // A DC may be worked out before the roll that it is for.
  const first = all.find(({ appliesTo }) => !ROUTINE.includes(appliesTo) && appliesTo !== "dc");
  // One initiative among many says nothing that the events do not.
  const isAlone = all.filter(({ appliesTo }) => appliesTo === first?.appliesTo).length === 1;
  const chief = all.filter((each) => (each === first && isAlone) || DECISIVE.includes(each.appliesTo));
  return { chief, rest: all.filter((each) => !chief.includes(each)) };
}

/** @param {Schema.Modifier[]} parts @param {Working} result @returns {Sum} */
function sumOf(parts, { rolls, events, total: stated }) {
  const [{ appliesTo, subject }] = parts;
  const plain = { appliesTo, subject, parts };
  const modifier = added(parts.map(({ value }) => value));
  const rolled = rolls.filter(({ purpose }) => purpose === appliesTo);
  if (!rolled.length) return { ...plain, total: parts.length > 1 ? modifier : undefined };
  const dice = rolled.filter((die) => !subject || die.subject === subject);
  const total = modifier + added(facesOf(dice));
  const isStated =
    total === stated || events.some((each) => each.subject === subject && each.amount === total);
  return dice.length > 0 && isStated ? { ...plain, dice: [diceLabel(dice), total - modifier], total } : plain;
}

/**
 * One sum for each who was harmed. Its dice are what its modifiers leave of its loss, as a blast's are shared and a
 * ring's are not.
 * @param {Working} result @returns {Sum[]}
 */
function victimSums({ rolls, modifiers, events }) {
  const throws = throwsOf(rolls.filter(({ purpose }) => purpose.endsWith("damage")));
  const wounds = Map.groupBy(
    events.filter(({ kind }) => kind === "damaged"),
    ({ subject }) => subject ?? undefined,
  );
  return [...wounds].flatMap(([subject, each]) => {
    const parts = modifiers.filter((part) => part.appliesTo === "damage" && part.subject === subject);
    const total = added(each.map(({ amount }) => amount ?? 0));
    const rolled = total - added(parts.map(({ value }) => value));
    const isStray = each[0].rule === "stray-rounds";
    const own = throws.filter(([{ purpose }]) => (purpose === "stray-damage") === isStray);
    const matching = own.filter((dice) => added(facesOf(dice)) === rolled);
    // Bleeding has no dice, so it must not be put down to those of a fire.
    if (!parts.length && !matching.length && !modifiers.some(({ appliesTo }) => appliesTo === "hit"))
      return [];
    const label = matching.length === 1 ? diceLabel(matching[0]) : t("The dice");
    /** @type {Sum["dice"]} */
    const dice = throws.length > 0 ? [label, rolled] : undefined;
    return { appliesTo: "damage", subject, parts, dice, total };
  });
}

/** @param {Sum} shown @param {string} [name] Whose it is, where that needs saying. */
export const sumView = ({ appliesTo, parts, dice, total }, name) =>
  h(
    "section.result-sum",
    null,
    h("h3", null, [totalName(appliesTo), name].filter(Boolean).join(" · ")),
    sum(parts, dice, total === undefined ? undefined : [t("Total"), total]),
  );
