// The service's own sentences. They quote tables and fields by their ids, which here become words.

import { t, tc } from "./language.js";
import { optionalRules } from "./optional-rules.js";
import { rowOf } from "./reference.js";
import { groupOf, tableTitle } from "./table-titles.js";
import { nameOf, term } from "./words.js";

/** @import { TableName } from "./reference.js" */

const QUOTED = /(`[^`]+`|\b(?:ANIMAL|FULL|OVERCAST)\b)/;

/** Each stands in the middle of a sentence. @returns {Record<string, string>} */
const fieldWords = () => ({
  ANIMAL: term("Race", "ANIMAL"),
  FULL: term("Lighting", "FULL"),
  OVERCAST: term("Lighting", "OVERCAST"),
  amount: tc("quoted field", "some"),
  catalogId: tc("quoted field", "entry in the catalogue"),
  check: tc("quoted field", "check"),
  choice: tc("quoted field", "choice"),
  damage: tc("quoted field", "its damage"),
  keepCondition: tc("quoted field", "its condition kept"),
  location: tc("quoted field", "the location"),
  margin: tc("quoted field", "a margin"),
  modifier: tc("quoted field", "GM's modifier"),
  penetratingDamage: tc("quoted field", "the penetrating damage"),
  resilience: tc("quoted field", "resilience"),
  "rules.bleedingAccumulates": tc("quoted field", "whether bleeding builds up shock"),
  "rules.careHealsWounds": tc("quoted field", "whether care heals wounds"),
  "rules.collapseAt": tc("quoted field", "a point of collapse"),
  "rules.firstAidStopsShock": tc("quoted field", "whether first aid stops shock"),
  "rules.shockPenalty": tc("quoted field", "a shock penalty"),
  severity: tc("quoted field", "the severity"),
  skill: tc("quoted field", "the skill"),
  sneak: tc("quoted field", "sneaking"),
  source: tc("quoted field", "someone"),
  sweepTo: tc("quoted field", "the player"),
  team: tc("quoted field", "team"),
  thresholds: tc("quoted field", "thresholds"),
});

/** @param {string} id */
export const optionalRule = (id) => Object.entries(optionalRules()).find(([key]) => key === id)?.[1];

/** Nothing, for an id that only a homebrew author knows. @param {string} id @returns {string | undefined} */
export function wordFor(id) {
  const rule = groupOf(id) ? tableTitle(/** @type {TableName} */ (id)) : optionalRule(id)?.name;
  if (rule) return t("“{rule}”", { rule });
  const words = fieldWords();
  return Object.hasOwn(words, id) ? words[id] : rowOf("conditions", id)?.state;
}

/** A text in pieces, with something else in each id's place. @template T @param {string} text @param {(id: string) => T} replace */
export const withIds = (text, replace) =>
  text.split(QUOTED).map((part, place) => (place % 2 ? replace(part.replaceAll("`", "")) : part));

/** @param {string} text */
export const plainText = (text) => withIds(text, (id) => wordFor(id) ?? id).join("");

// A condition's text names each detail that it takes, as code: "Runs from `source`".
const DETAIL = /`(amount|source|damage)`/g;

/** What a condition does. @param {string} text @param {Partial<Schema.ConditionInput>} [held] @param {Character[]} [others] */
export function conditionText(text, held, others = []) {
  // Its own text speaks of a field that is left out.
  if (held?.kind === "burning")
    return held.amount || held.damage
      ? t("Takes {dice} at the end of each turn.", { dice: held.damage ?? `${held.amount}d6` })
      : t("Takes fire damage at the end of each turn.");
  const source = others.find(({ ref }) => ref === held?.source);
  /** @type {Record<string, string | number>} */
  const details = {
    amount: held?.amount ?? tc("an unknown amount", "some"),
    source: source ? nameOf(source) : t("someone"),
    damage: held?.damage ?? t("its damage"),
  };
  return text.replace(DETAIL, (_, name) => String(details[name]));
}
