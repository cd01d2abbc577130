import { t, tn } from "../shared/language.js";
import { term } from "../shared/words.js";

/** @param {Schema.AstateInjuryInput} wound */
export function woundInWords({ severity, location, bleeding, treated }) {
  const values = { severity: term("AstateSeverity", severity), part: term("AstateLocation", location) };
  if (treated) return t("{part}: {severity}, treated", values);
  return bleeding ? t("{part}: {severity}, bleeding", values) : t("{part}: {severity}", values);
}

/** Each of the table's own answers to what the game leaves open. @param {Schema.AstateRulesInput} rules */
export const rulesInWords = (rules) =>
  [
    rules.shockPenalty && t("each shock point is −{n} to checks", { n: rules.shockPenalty }),
    rules.collapseAt &&
      tn("a person collapses at {n} shock point", "a person collapses at {n} shock points", rules.collapseAt),
    rules.bleedingAccumulates === false && t("bleeding builds up no shock"),
    rules.firstAidStopsShock === false && t("first aid does not stop shock"),
    rules.careHealsWounds === false && t("care does not heal wounds"),
  ].filter((each) => typeof each === "string");
