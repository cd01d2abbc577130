// Money and weight, before a deal and after it.

import { tag } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { lookUp, sheetOf } from "../shared/lookups.js";
import { refusal } from "../shared/refusal.js";
import { pounds } from "../shared/sheet/gear-facts.js";
import { nameOf } from "../shared/words.js";

/** @param {View} before @param {View} after */
const fromTo = (before, after) =>
  h("b", null, before, after !== undefined && after !== before && [" → ", after]);

/** @param {Character} character @param {Schema.CharacterInput | undefined} after @param {number | undefined} money What it would have. */
export function balance(character, after, money) {
  const now = sheetOf(character).value?.state;
  const answer = after && lookUp("characterSheet", { character: after }, `camp after ${character.ref}`);
  const then = answer?.value?.state;
  const burden = (then ?? now)?.burden;
  const name = nameOf(character);
  return [
    h(
      "ul.sum.camp-balance",
      { key: character.ref },
      h("li", null, h("span", null, t("{name}'s money", { name })), fromTo(character.money ?? 0, money)),
      h(
        "li",
        null,
        h(
          "span",
          null,
          t("{name}'s load", { name }),
          " ",
          burden === "HEAVY" && tag(t("Heavy load")),
          burden === "OVERLOADED" && tag(t("Overloaded"), "bad"),
        ),
        now && fromTo(pounds(now.carriedWeight), then && pounds(then.carriedWeight)),
      ),
    ),
    refusal(answer?.problem),
  ];
}
