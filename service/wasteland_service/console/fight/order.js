// The round, and the order of turns.

import { button, tag } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { t, tc } from "../shared/language.js";
import { nameOf, term } from "../shared/words.js";
import { teamClass } from "../table/characters.js";
import { onMap } from "../table/fight.js";
import { askToEnd } from "./ending.js";
import { isDead, stateOf } from "./sides.js";

/** Why someone's turn will not be an ordinary one. @param {Table} table @param {Character} character */
function standing({ progress }, character) {
  const state = stateOf(character);
  if (isDead(character)) return t("Dead");
  if (state?.dying) return t("Dying");
  if (state?.conscious === false) return tc("order", "Out cold");
  if (character.conditions?.some(({ kind }) => kind === "fleeing")) return tc("order", "Fleeing");
  if (character.task) return tc("order", "Busy");
  return progress.delayed?.includes(character.ref) ? tc("order", "Waiting") : undefined;
}

/** Where the order is too long for its line, the one whose turn it is comes into view. @param {HTMLElement} marker */
function reveal({ parentElement: item }) {
  const list = item?.parentElement;
  if (!list) return;
  requestAnimationFrame(() => list.scrollTo(item.offsetLeft - (list.clientWidth - item.clientWidth) / 2, 0));
}

/** @param {Table} table @param {boolean} isPlayingItself */
export function orderBar(table, isPlayingItself) {
  const { order, turn, round, progress, situation } = table;
  const placeOf = (/** @type {Character} */ { ref }) => order.findIndex((entry) => entry.ref === ref);
  // One who was put on the map in another view has yet to roll.
  const everyone = onMap(table).toSorted((one, other) => placeOf(one) - placeOf(other));
  const [rolled, newcomers] = [
    everyone.filter((each) => placeOf(each) >= 0),
    everyone.filter((each) => placeOf(each) < 0),
  ];
  /** @param {Character} character */
  const entry = (character) =>
    h(
      "li",
      {
        key: character.ref,
        class: `${teamClass(table, character)} ${isDead(character) ? "dead" : ""}`,
        "aria-current": character.ref === turn,
      },
      h("span", null, nameOf(character)),
      h(
        "small",
        null,
        standing(table, character) ?? order[placeOf(character)]?.initiative ?? tc("order", "Joining"),
      ),
      character.ref === turn && h("i", { hidden: true, mounted: reveal }),
    );
  const { lighting = "FULL" } = situation;
  return h(
    "section.fight-order",
    { "aria-label": t("Order of turns") },
    h("b", null, t("Round {round}", { round })),
    lighting !== "FULL" && tag(t("Light: {light}", { light: term("Lighting", lighting) })),
    h("ol", { tabindex: 0 }, [...rolled, ...newcomers].map(entry)),
    !progress.over &&
      button(t("End fight"), askToEnd, {
        class: "quiet small",
        "aria-haspopup": "dialog",
        "aria-disabled": isPlayingItself,
      }),
  );
}
