// One result, explained.

import { h } from "../dom.js";
import { replayOf } from "../lookups.js";
import { refusal } from "../refusal.js";

/** A logged call is explained by making it again. @param {Call} made @param {{footer?: View, brief?: boolean}} [options] `brief` gives a line or two, for a phone. */
export function resultCard(made, { footer } = {}) {
  const { value, problem } = replayOf(made);
  return h(
    "article.result-card",
    null,
    value ? explanation(made.operation, made.input, value) : made.summary,
    refusal(problem),
    footer,
  );
}

/** The same, from a result in hand. @param {Operation} _operation @param {Json} _input @param {Json} result */
export const explanation = (_operation, _input, result) => h("p.summary", null, result.summary);
