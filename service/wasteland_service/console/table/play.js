// Actions that the service referees: their requests, the players' own dice, and the characters that come back.

import { call } from "../api/client.js";
import { charactersIn, operationNamed } from "../api/description.js";
import { remember } from "../api/lookups.js";
import { Problem } from "../api/problem.js";
import { nameOf } from "../lib/words.js";
import { askForDice, preferences } from "../ui/dice-prompt.js";
import { replacing } from "./characters.js";
import { change } from "./store.js";

const MOST_LOGGED = 50;

/** One action, on a working copy of the table. */
export class Play {
  /** @param {Table} table */
  constructor(table) {
    this.table = { ...table };
    /** @type {Call[]} */
    this.calls = [];
  }

  /** Run an operation, and put the characters that it returns on the table. @param {string} name @param {Json} input */
  async run(name, input) {
    const operation = operationNamed(name);
    const asks = preferences.ownDice && "askFor" in operation.input.properties;
    const { sent, result } = asks
      ? await withOwnDice(name, input)
      : { sent: input, result: await call(name, input) };
    const { seed, rulesVersion, summary } = result;
    const made = { operation: name, input: { ...sent, seed, rulesVersion }, summary };
    remember(made, result);
    this.calls.push(made);
    for (const { cast, character } of charactersIn(operation.result, result)) {
      this.table[cast] = replacing(this.table[cast], character);
    }
    return result;
  }
}

/**
 * Play an action as one step of undo and one entry of the log.
 * @param {string} cause @param {(play: Play) => Promise<unknown>} action @param {(play: Play) => void} [played] Called once it stands.
 */
export function play(cause, action, played) {
  /** @type {Play} */
  let playing;
  /** @param {Table} table */
  async function changesTo(table) {
    playing = new Play(table);
    await action(playing);
    const { calls } = playing;
    return {
      ...playing.table,
      log: calls.length ? [...table.log, { calls }].slice(-MOST_LOGGED) : table.log,
    };
  }
  return change(cause, changesTo, () => played?.(playing));
}

/** Ask for each throw of dice that the service calls for, until it has them all. @param {string} name @param {Json} input */
async function withOwnDice(name, input) {
  const cast = charactersIn(operationNamed(name).input, input).map(({ character }) => character);
  let [sent, askFor] = [input, ["all"]];
  for (;;) {
    try {
      return { sent, result: await call(name, { ...sent, askFor }) };
    } catch (error) {
      if (!(error instanceof Problem) || error.details.code !== "DICE_NEEDED") throw error;
      const { needs, seed } = error.details;
      const roller = cast.find(({ ref }) => ref === needs.subject);
      const faces = await askForDice(needs, roller ? nameOf(roller) : "The GM");
      if (!faces) throw new Problem("the roll was called off; nothing was changed");
      sent = { ...sent, seed };
      if (faces.length) sent.dice = [...(sent.dice ?? []), { purpose: needs.purpose, faces }];
      else askFor = [];
    }
  }
}
