// The service's own sentences. They quote tables and fields by their ids, which here become links and words.

import { h } from "../shared/dom.js";
import { t, tc } from "../shared/language.js";
import { optionalRules } from "../shared/optional-rules.js";
import { term } from "../shared/words.js";
import { linkTo, tableLink } from "./links.js";
import { groupOf } from "./titles.js";

/** @import { TableName } from "../shared/reference.js" */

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

/** @param {string} id @returns {View} */
function inPlainWords(id) {
  const option = Object.entries(optionalRules()).find(([key]) => key === id)?.[1];
  if (option) return h("a", { href: "#homebrew" }, t("“{rule}”", { rule: option.name }));
  if (groupOf(id)) return tableLink(/** @type {TableName} */ (id));
  const words = fieldWords();
  return Object.hasOwn(words, id) ? words[id] : (linkTo("conditions")(id) ?? h("code", null, id));
}

/** For players. @param {string} text */
export const prose = (text) =>
  text.split(QUOTED).map((part, place) => (place % 2 ? inPlainWords(part.replaceAll("`", "")) : part));

/** For developers, who want the ids. @param {string} text */
export const withCode = (text) =>
  text.split("`").map((part, place) => (place % 2 ? h("code", null, part) : part));
