// The service's optional rules, as a GM reads them.

import { field, select } from "./controls.js";
import { listing, t } from "./language.js";

/** @typedef {keyof Schema.RuleSwitchesInput} Switch */
/** @typedef {{name: string, choices: [value: string | boolean, label: string][]}} OptionalRule The first choice is the service's default. */

/** @returns {Record<Switch, OptionalRule>} */
export function optionalRules() {
  /** @type {OptionalRule["choices"]} */
  const onOrOff = [
    [true, t("On")],
    [false, t("Off")],
  ];
  const on = (/** @type {string} */ name) => ({ name, choices: onOrOff });
  const off = (/** @type {string} */ name) => ({ name, choices: [...onOrOff].reverse() });
  /** @param {string} name @param {Record<string, string>} choices */
  const either = (name, choices) => ({ name, choices: Object.entries(choices) });
  return {
    beyondAccurateRange: on(t("Shots beyond accurate range")),
    lighting: on(t("Poor light hinders attacks")),
    cover: on(t("Full cover hinders attacks")),
    halfCover: on(t("Half cover hinders attacks")),
    stances: on(t("Crouching and lying prone affect attacks")),
    strayRounds: on(t("Stray rounds from bursts")),
    excellentDamage: either(t("Extra damage of an Excellent weapon"), {
      HALF: t("Half its bonus"),
      QUARTER: t("A quarter of its bonus"),
    }),
    aimedDamage: either(t("Hits whose damage aiming multiplies"), {
      ALL_HITS: t("All hits"),
      CRITICALS_ONLY: t("Critical hits only"),
    }),
    level25Experience: either(t("Experience for level 25"), {
      PRINTED: t("As printed"),
      FORMULA: t("By the formula"),
    }),
    levelGapExperience: either(t("Experience across a gap in levels"), {
      FULL: t("In full"),
      HALVED: t("Halved"),
    }),
    lockAndTrapExperience: off(t("Experience for locks and traps")),
    knownSkillLimit: off(t("A limit on the skills that can be learnt")),
  };
}

/** Each rule that is not at its default, in words. @param {Schema.RuleSwitchesInput} rules */
const changedRules = (rules) =>
  Object.entries(optionalRules()).flatMap(([key, { name, choices }]) =>
    choices
      .slice(1)
      .filter(([value]) => value === rules[/** @type {Switch} */ (key)])
      .map(([, choice]) => t("{name} ({choice})", { name, choice })),
  );

/** A table's packs and changed rules, in words. With neither, it is empty. @param {{name: string}[]} packs @param {Schema.RuleSwitchesInput} rules */
export const inPlay = (packs, rules) => listing([...packs.map(({ name }) => name), ...changedRules(rules)]);

/**
 * A menu for each rule.
 * @param {Schema.RuleSwitchesInput} rules
 * @param {(key: string, value: string | boolean | undefined) => unknown} pick The default is given as `undefined`.
 */
export const optionalRuleFields = (rules, pick) =>
  Object.entries(optionalRules()).map(([key, { name, choices }]) => {
    const options = choices.map(([value, label]) => /** @type {[string, string]} */ ([String(value), label]));
    const chosen = String(rules[/** @type {Switch} */ (key)] ?? choices[0][0]);
    const valueOf = (/** @type {string} */ picked) =>
      choices.slice(1).find(([each]) => String(each) === picked)?.[0];
    return field(
      name,
      select(options, chosen, (picked) => pick(key, valueOf(picked))),
    );
  });
