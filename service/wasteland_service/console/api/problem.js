/** Why something could not be done, in words to show as they are. `details` is the API's problem object. */
export class Problem extends Error {
  /** @param {string} message @param {Json} [details] */
  constructor(message, details = {}) {
    super(message);
    this.details = details;
  }

  /** Whether the same request might succeed later. */
  get passing() {
    const { code, status } = this.details;
    return code === "UNREACHABLE" || status === 401 || status === 429 || status >= 500;
  }
}

/** Anything else that is thrown is a fault of the console's, and is reported as one. @param {unknown} error */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  reportError(error);
  return new Problem(`the console failed: ${error}`);
}
