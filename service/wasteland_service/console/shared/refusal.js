// Why something was not done, and the way to try it again.

import { complaints } from "./complaints.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./language.js";
import { ruleLink } from "./rules.js";
import { canTryAgain, dismiss, problemOf, tryAgain } from "./tasks.js";

/** @import { Problem } from "./problem.js" */

export { complaints };

/** @param {Problem | undefined} problem A lookup's or a task's. @param {string} [cause] The task's. @returns {View} */
export function refusal(problem, cause) {
  if (!problem) return null;
  const { rule, code } = problem.details;
  return h(
    "div.refusal",
    { role: "alert", "data-code": code },
    complaints(problem).map((line) => h("p", null, line)),
    h(
      "div.row",
      null,
      rule && ruleLink(rule, t("See the rule")),
      (cause ? canTryAgain(cause) : problem.passing) &&
        button(t("Try again"), () => tryAgain(cause), { class: "link" }),
      cause && button(t("Dismiss"), () => dismiss(cause), { class: "link" }),
    ),
  );
}

/** The refusal of this cause's last task. It stays until something is done, or it is dismissed. @param {string} cause */
export const refusalOf = (cause) => refusal(problemOf(cause), cause);
