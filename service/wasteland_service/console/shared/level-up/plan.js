// A level-up that is pencilled in: experience, and picks in the order in which they were made.
//
// `levelUp` spends skill points before it takes perks, so the points that Here and Now brings, or the rate that Tag!
// gives, are of no use within one request. A plan is therefore played as several, each from the one before.

import { call, withHouseRules } from "../host.js";
import { language } from "../language.js";
import { remembered } from "../lookups.js";

/**
 * @typedef {object} Pick One of `raise`, `perk` and `advance`.
 * @property {Schema.SkillSpendingInput} [raise] One step of a skill.
 * @property {Schema.PerkPickInput} [perk]
 * @property {Schema.HeldTraitInput[]} [traits] With Mutate!
 * @property {Schema.AdvanceInput} [advance]
 * @property {string} [name] Of an advance, which no table lists.
 */

/** @typedef {{experienceGained?: number, giveLevelToPet?: boolean, picks: Pick[]}} Plan */
/** @typedef {{character: Schema.CharacterInput, pet?: Schema.CharacterInput}} Levellers */
/** @typedef {Omit<Input<"levelUp">, "character" | "pet">} Stage */

/** @param {Pick} pick */
const turnOf = ({ raise, perk }) => (raise ? 0 : perk ? 1 : 2);

/** @param {Pick[]} picks @returns {Stage} */
function stageOf(picks) {
  const raises = Map.groupBy(
    picks.flatMap(({ raise }) => raise ?? []),
    ({ skill }) => skill,
  );
  return {
    skillPoints: [...raises].map(([skill, steps]) => ({
      skill,
      points: steps.reduce((total, { points }) => total + points, 0),
    })),
    perks: picks.flatMap(({ perk }) => perk ?? []),
    advances: picks.flatMap(({ advance }) => advance ?? []),
    traits: picks.findLast(({ traits }) => traits)?.traits,
  };
}

/** The fewest requests that make the picks in their order. @param {Levellers} cast @param {Plan} plan */
export function stagesOf({ pet }, { experienceGained, giveLevelToPet, picks }) {
  /** @type {Pick[][]} */
  const runs = [[]];
  picks.forEach((pick, place) => {
    if (place && turnOf(pick) < turnOf(picks[place - 1])) runs.push([]);
    runs[runs.length - 1].push(pick);
  });
  const [first, ...rest] = runs.map(stageOf);
  return [{ ...first, experienceGained, giveLevelToPet: pet && giveLevelToPet }, ...rest];
}

/**
 * Play stages one after another. Resolves to the character and its pet afterwards.
 * @param {Levellers} cast @param {Stage[]} stages @param {(input: Input<"levelUp">) => Promise<Result<"levelUp">>} run
 */
export async function playStages(cast, stages, run) {
  for (const stage of stages) {
    const { character, pet } = await run({ ...cast, ...stage });
    cast = { character, pet: pet ?? undefined };
  }
  return cast;
}

/** A pick is tried before it is kept, and is then drawn and built upon: one answer serves all three. @type {{question?: string, options?: Result<"levelUpOptions">}} */
let latest = {};

/** @param {Levellers} cast @param {Plan} plan */
const questionOf = (cast, plan) =>
  JSON.stringify(["level-up", language(), withHouseRules("levelUp", cast), stagesOf(cast, plan)]);

/** What could still be bought after a plan. @param {Levellers} cast @param {Plan} plan */
export async function optionsFor(cast, plan) {
  const question = questionOf(cast, plan);
  if (latest.question === question && latest.options) return latest.options;
  const stages = stagesOf(cast, plan);
  const before = await playStages(cast, stages.slice(0, -1), (input) => call("levelUp", input));
  const options = await call("levelUpOptions", { ...before, ...stages.at(-1) });
  latest = { question, options };
  return options;
}

/** The same, for drawing. @param {Levellers} cast @param {Plan} plan */
export const lookUpOptions = (cast, plan) =>
  remembered(questionOf(cast, plan), () => optionsFor(cast, plan), `level-up ${cast.character.ref}`);
