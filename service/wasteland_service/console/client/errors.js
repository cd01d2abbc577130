/** @import { KnownRefusalCode, NeededDice, PackFileProblem, ProblemDetails } from "./schema.js" */

/** Any failure of a call. `message` is one line that can be shown to a player, as text. */
export class WastelandError extends Error {
  /** Each subclass has its own. @override @type {"WastelandError" | (string & {})} */
  name = "WastelandError";
}

/** No answer came from the service, after every retry. */
export class Unreachable extends WastelandError {
  /** @override */
  name = "Unreachable";

  /**
   * @param {"NETWORK" | "TIMEOUT" | "UNEXPECTED_REPLY"} code @param {string} message @param {ErrorOptions} [options]
   */
  constructor(code, message, options) {
    super(message, options);
    /** @readonly */
    this.code = code;
    /** The seed that was tried, if the operation rolls. Send it again to get the same dice. @type {string | undefined} */
    this.seed = undefined;
  }
}

/** The service said no. It is thrown as itself for a missing key, a limit or an unknown address. */
export class Rejected extends WastelandError {
  /** @override */
  name = "Rejected";

  /** @param {ProblemDetails} problem */
  constructor(problem) {
    super(problem.detail);
    /** @readonly */
    this.problem = problem;
    /** A newer server may add codes. @readonly @type {KnownRefusalCode | (string & {})} */
    this.code = problem.code;
  }
}

/** The input is malformed. `errors` points at each bad field. */
export class InvalidInput extends Rejected {
  /** @override */
  name = "InvalidInput";
  /** Only those of `importPack` have a `sheet` and a `cell`. @readonly @type {PackFileProblem[]} */
  errors = this.problem.errors ?? [];
}

/** The input is well formed, but the rules forbid the action. */
export class Refusal extends Rejected {
  /** @override */
  name = "Refusal";
  /** @readonly */
  rule = this.problem.rule;
  /** @readonly */
  required = this.problem.required;
  /** @readonly */
  available = this.problem.available;
  /** With `UNSUPPORTED_RULES_VERSION`: the key in the table `corrections` of what would change the answer. @readonly */
  correction = this.problem.correction;
}

/** A die in `askFor` was not supplied. `callWithDice` answers these for you. */
export class DiceNeeded extends Refusal {
  /** @override */
  name = "DiceNeeded";

  /** @param {ProblemDetails} problem @param {string} seed @param {NeededDice} needs */
  constructor(problem, seed, needs) {
    super(problem);
    /** @readonly */
    this.seed = seed;
    /** @readonly */
    this.needs = needs;
  }
}

/** @param {ProblemDetails} problem @returns {Rejected} */
export function rejection(problem) {
  if (problem.needs && problem.seed !== undefined)
    return new DiceNeeded(problem, problem.seed, problem.needs);
  if (problem.status === 409) return new Refusal(problem);
  return problem.code === "BAD_USER_INPUT" ? new InvalidInput(problem) : new Rejected(problem);
}
