// One run of a simulation, played again as frames to watch.

import { stepsOf } from "../fight/steps.js";
import { redraw } from "../shared/dom.js";
import { host } from "../shared/host.js";
import { remembered } from "../shared/lookups.js";

/** @import { Step } from "../fight/steps.js" */

/**
 * @typedef {object} Frame
 * @property {Character[]} characters As it leaves them.
 * @property {number} round
 * @property {string | undefined} turn
 * @property {Operation} operation With `input` and `result`, what is to be explained.
 * @property {Json} input
 * @property {Json} result
 * @property {Step[]} steps What the map traces.
 */

/** @param {Input<"autoPlay">} input @param {Schema.AutoPlayResult} result @returns {Frame[]} */
function framesOf(input, result) {
  const steps = stepsOf({ operation: "autoPlay", input, result });
  const { round = 1, turn } = input.fight;
  return steps.map((step, place) => {
    const isLast = place === steps.length - 1;
    const characters = isLast ? /** @type {Character[]} */ (result.fight.characters) : step.after;
    const taken = result.steps[place];
    return {
      characters,
      round,
      turn,
      operation: "autoPlay",
      input: { ...input, fight: { ...input.fight, characters: step.before } },
      result: {
        ...result,
        summary: step.result.summary,
        steps: [taken],
        before: place === 0 ? result.before : undefined,
        after: isLast ? result.after : undefined,
        fight: { ...result.fight, characters },
        stop: isLast ? result.stop : "TURNS",
      },
      steps: [step],
    };
  });
}

/**
 * A turn is asked for at a time, as only the fight itself shows what bleeding and fire do between turns.
 * @param {Input<"startFight">} setup @param {Schema.SampleRun} sample @param {Frame[]} frames Filled as they come.
 */
async function playRun(setup, { seed, winner, rounds }, frames) {
  const start = { ...setup, seed };
  const begun = await host.call("startFight", start);
  let { fight, nextSeed } = begun;
  const { characters, round, turn } = /** @type {Schema.Fight & {characters: Character[]}} */ (fight);
  frames.push({ characters, round, turn, operation: "startFight", input: start, result: begun, steps: [] });
  while (!fight.over) {
    // A call for one turn never stops at a stalemate, so a draw's last round is left to the service.
    const turns = winner === null && fight.round >= rounds ? undefined : 1;
    const input = { fight, turns, seed: nextSeed, ...(setup.packs && { packs: setup.packs }) };
    const result = await host.call("autoPlay", input);
    frames.push(...framesOf(input, result));
    redraw();
    if (result.stop === "STALEMATE" || !result.steps.length) break;
    ({ fight, nextSeed } = result);
  }
  return frames;
}

/** The frames so far of the run that is being fetched. @type {{seed?: string, frames: Frame[]}} */
let latest = { frames: [] };

/** @param {Input<"startFight">} setup @param {Schema.SampleRun} sample @returns {Answer<Frame[]>} */
export function runOf(setup, sample) {
  const { seed } = sample;
  const answer = remembered(`run ${seed}`, () =>
    playRun(setup, sample, (latest = { seed, frames: [] }).frames),
  );
  return { ...answer, value: answer.value ?? (latest.seed === seed ? latest.frames : []) };
}
