// Actions that the service referees: their requests, and the characters that come back.

import { takes } from "../client/operations.js";
import { CASTS } from "../client/shapes.js";
import { stepOf, withCast } from "../shared/actions/request.js";
import { keepingDice, withOwnDice } from "../shared/dice-prompt.js";
import { host, withHouseRules } from "../shared/host.js";
import { language } from "../shared/language.js";
import { remember } from "../shared/lookups.js";
import { headlineOf } from "../shared/result/steps.js";
import { nameOf } from "../shared/words.js";
import { characterAt } from "./characters.js";
import { fightOf, isFighting, isInFight, NO_FIGHT, onMap, turnsOf } from "./fight.js";
import { change } from "./store.js";

/** @import { ActionRequest } from "../shared/actions/request.js" */
/** @import { Asker } from "../shared/dice-prompt.js" */

const MOST_LOGGED = 50;

/** One action, on a working copy of the table. */
export class Play {
  #seed;
  #ask;

  /** @param {Table} table @param {string} seed @param {Asker} ask */
  constructor(table, seed, ask) {
    this.table = { ...table };
    this.#seed = seed;
    this.#ask = ask;
    /** @type {Call[]} */
    this.calls = [];
  }

  /**
   * Run an operation, log it, and update whoever it returns that is at the table.
   * @template {Operation} O @param {O} operation @param {Input<O>} input @returns {Promise<Result<O>>}
   */
  async run(operation, input) {
    /** @type {Json} */
    const whole = {
      ...(takes(operation, "seed") && { seed: this.#seed }),
      ...withHouseRules(operation, input),
    };
    /** @type {{input: Json, result: Json}} */
    const { input: sent, result } =
      this.table.settings.ownDice && takes(operation, "askFor") && operation !== "autoPlay"
        ? await withOwnDice(operation, whole, (ref) => this.#nameAt(ref), this.#ask)
        : { input: whole, result: await host.call(operation, whole) };
    this.#seed = result.nextSeed ?? this.#seed;
    const made = {
      operation,
      input: { ...sent, rulesVersion: result.rulesVersion },
      summary: headlineOf(result),
      ...(language() !== "en" && { language: language() }),
    };
    remember(made, result);
    this.calls.push(made);
    this.#takeIn(operation, result);
    return result;
  }

  /** Take steps in the fight that is under way. @param {Schema.BatchStepInput[]} steps */
  act(...steps) {
    return this.run("act", { fight: fightOf(this.table), steps });
  }

  /** Run a form's request on the characters as they now are. For those in a fight, it is a step of the fight. @param {ActionRequest} request */
  perform(request) {
    let isStep = false;
    const input = withCast(request, ({ ref }) => {
      const character = characterAt(this.table, ref);
      isStep ||= isInFight(this.table, character);
      return character;
    });
    return isStep ? this.act(stepOf(request)) : this.run(request.operation, input);
  }

  /** Let a fight under way take in a change to who is in it. With nobody left, there is no fight. */
  async takeStock() {
    if (!isFighting(this.table)) return;
    if (onMap(this.table).length) await this.act();
    else Object.assign(this.table, NO_FIGHT);
  }

  /** @param {Operation} operation @param {Json} result */
  #takeIn(operation, result) {
    // Newcomers are for the caller to seat: a ref of theirs may be one that is taken.
    if (["spawn", "createCharacter", "buildEncounter"].includes(operation)) return;
    for (const [field, cast] of Object.entries(CASTS[operation].result))
      this.#update(/** @type {Cast} */ (cast), [result[field] ?? []].flat());
    if (operation === "endFight") Object.assign(this.table, NO_FIGHT);
    if (!result.fight) return;
    this.#update("characters", result.fight.characters);
    Object.assign(this.table, turnsOf(result.fight));
  }

  /** @param {Cast} cast @param {Json[]} changed */
  #update(cast, changed) {
    this.table[cast] = this.table[cast].map((each) => changed.find(({ ref }) => ref === each.ref) ?? each);
  }

  /** @param {string | undefined} ref */
  #nameAt(ref) {
    const { characters, astateCharacters, astateVehicles } = this.table;
    const found = [...characters, ...astateCharacters, ...astateVehicles].find((each) => each.ref === ref);
    return found && nameOf(found);
  }
}

/**
 * Play an action as one step of undo and one entry of the log. Resolves to whether it was done.
 * @param {string} cause Names the place that shows its refusal.
 * @param {(play: Play) => unknown} action Reads `play.table`, which is the table when its turn comes.
 * @param {(play: Play) => void} [played] Called once it stands, even if that is only on a later try.
 */
export function play(cause, action, played) {
  /** @type {Play} */
  let playing;
  /** @param {Table} table @param {string} seed */
  async function changesTo(table, seed) {
    await keepingDice(async (ask) => action((playing = new Play(table, seed, ask))));
    const { calls } = playing;
    return {
      ...playing.table,
      log: calls.length ? [...table.log, { calls }].slice(-MOST_LOGGED) : table.log,
    };
  }
  return change(cause, changesTo, () => played?.(playing));
}
