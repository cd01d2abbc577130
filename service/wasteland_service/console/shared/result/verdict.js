// How an action came out, in a word.

import { tag } from "../controls.js";
import { t, tc } from "../language.js";

/** @typedef {[label: string, tone?: "good" | "bad"]} Verdict */

/** @returns {Record<Schema.AttackOutcome | Schema.TrapOutcome | Schema.TradeOutcome | Schema.SwimOutcome, Verdict>} */
const outcomes = () => ({
  HIT: [tc("verdict", "Hit"), "good"],
  CRITICAL_HIT: [t("Critical hit"), "good"],
  MISS: [tc("verdict", "Miss"), "bad"],
  CRITICAL_MISS: [t("Fumble"), "bad"],
  DISARMED: [tc("trap", "Disarmed"), "good"],
  AVOIDED: [tc("trap", "Avoided"), "good"],
  SET: [tc("trap", "Set"), "good"],
  DUD: [tc("trap", "A dud"), "bad"],
  FAILED: [t("Failure"), "bad"],
  TRIGGERED: [tc("trap", "Set off"), "bad"],
  DONE: [t("A deal"), "good"],
  ANGERED: [t("No deal"), "bad"],
  UNAFFORDABLE: [t("Too dear"), "bad"],
  ARRIVED: [t("Arrived"), "good"],
  EXHAUSTED: [t("Exhausted"), "bad"],
  SANK: [t("Sank"), "bad"],
});

/** @param {Json} result @returns {Verdict | undefined} */
export function verdictOf({ outcome, finished, success, critical }) {
  if (outcome) return outcomes()[/** @type {Schema.AttackOutcome} */ (outcome)];
  // Work that spans turns has not been rolled for yet.
  if (finished === false) return [t("Under way")];
  if (success === true) return [critical ? t("Critical success") : t("Success"), "good"];
  return success === false ? [critical ? t("Critical failure") : t("Failure"), "bad"] : undefined;
}

/** @param {Json} result */
export function verdictTag(result) {
  const verdict = verdictOf(result);
  return verdict && tag(verdict[0], `result-verdict ${verdict[1] ?? ""}`);
}
