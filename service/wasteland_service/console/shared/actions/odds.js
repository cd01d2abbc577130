// What an action would cost, and its chance, before it is taken.

import { figures, folded } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { lookUp } from "../lookups.js";
import { refusal } from "../refusal.js";
import { sum } from "../rules.js";
import { percent } from "../words.js";

// No luck makes these faces critical, so the check's event names its DC.
const PLAIN_FACES = { 20: 10, 100: 50 };

/**
 * Run an action on a throwaway seed, to learn why it would be refused, or what it would cost. Never show how it comes out.
 * @template {Operation} O @param {O} operation @param {Input<O>} input @param {string} place
 * @param {string} [purpose] Of its check, for `chanceIn`. @param {20 | 100} [sides] Of that check's die.
 */
export function rehearse(operation, input, place, purpose, sides = 100) {
  const dice = purpose && { dice: [{ purpose, faces: [PLAIN_FACES[sides]] }] };
  return lookUp(operation, { ...input, seed: "rehearsal", ...dice }, place);
}

/** @param {Schema.Modifier[]} modifiers */
const totalOf = (modifiers) => modifiers.reduce((total, { value }) => total + value, 0);

/**
 * The odds of the first check in a rehearsal: those of a plain check with the same bonus and DC.
 * @param {Answer<{events: Schema.Event[], modifiers: Schema.Modifier[]}>} rehearsal @param {Character} character
 * @param {string} purpose @param {string} place @returns {Answer<Result<"checkOdds">>}
 */
export function chanceIn({ value, pending, problem }, character, purpose, place) {
  const made = value?.events.find(({ kind }) => kind === "check-passed" || kind === "check-failed");
  if (!value || !(made?.skill || made?.attribute) || made.outOf === undefined) return { pending, problem };
  const tested = /** @type {Json} */ (made.skill ? { skill: made.skill } : { attribute: made.attribute });
  const question = { character, ...tested, dc: made.outOf };
  const plain = lookUp("checkOdds", question, `${place} plain`);
  if (!plain.value) return plain;
  const modifier = Number(made.amount) - PLAIN_FACES[made.skill ? 100 : 20] - totalOf(plain.value.modifiers);
  const odds = lookUp("checkOdds", { ...question, modifier: modifier || undefined }, place);
  const modifiers = value.modifiers.filter(({ appliesTo }) => appliesTo === purpose);
  return {
    value: odds.value && { ...odds.value, modifiers },
    pending: pending || plain.pending || odds.pending,
    problem: problem ?? odds.problem,
  };
}

/** @param {Result<"checkOdds">} odds */
export const rollInWords = ({ sides, modifiers }) => {
  const bonus = totalOf(modifiers);
  return `d${sides}${bonus < 0 ? "−" : "+"}${Math.abs(bonus)}`;
};

/** @param {Answer<unknown>} answer @param {[string, View][]} pairs @param {View[]} more */
export const oddsFigures = ({ pending }, pairs, ...more) =>
  h("div.odds.action-odds", { "aria-busy": pending }, figures(pairs), more);

/** A check's chance, or why there is none. @param {Answer<Result<"checkOdds">>} answer @param {[string, View][]} [more] */
export function oddsView(answer, more = []) {
  const { value: odds, problem } = answer;
  return [
    odds &&
      oddsFigures(
        answer,
        [
          [t("Chance"), percent(odds.success)],
          [t("The roll"), rollInWords(odds)],
          [t("To beat"), odds.dc],
          ...more,
        ],
        folded(t("What goes into the roll"), sum(odds.modifiers)),
      ),
    refusal(problem),
  ];
}
