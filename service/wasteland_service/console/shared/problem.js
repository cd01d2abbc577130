import { Rejected, Unreachable } from "../client/index.js";
import { t } from "./language.js";

/** Why something could not be done, in words to show as they are. */
export class Problem extends Error {
  /**
   * @param {string} message
   * @param {Partial<Schema.ProblemDetails> & {passing?: boolean}} [details] The API's, if it was the API that said no.
   */
  constructor(message, details = {}) {
    super(message);
    this.details = details;
  }

  /** Whether the same request might succeed later. */
  get passing() {
    const { passing, status = 0 } = this.details;
    return passing || status === 401 || status === 429 || status >= 500;
  }
}

/** Anything that is not the client's is a fault of ours, and is reported as one. @param {unknown} error */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  if (error instanceof Rejected) return new Problem(error.message, error.problem);
  if (error instanceof Unreachable)
    return new Problem(t("The server did not answer. Nothing is lost."), { passing: true });
  reportError(error);
  return new Problem(t("Something went wrong on this page: {error}", { error: String(error) }));
}
