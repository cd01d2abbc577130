// The dice that were rolled.

import { h } from "../dom.js";
import { t } from "../language.js";
import { purposeName } from "./names.js";

const MOST_DICE_SHOWN = 60;

/** Dice that were rolled together. @param {Schema.Roll[]} rolls */
export const throwsOf = (rolls) => [
  ...Map.groupBy(rolls, ({ purpose, sides, subject }) => `${purpose} ${sides} ${subject}`).values(),
];

/** Such as `d100` or `2d6`. @param {Schema.Roll[]} dice */
export const notationOf = (dice) => `${dice.length > 1 ? dice.length : ""}d${dice[0].sides}`;

/** @param {{rolls: Schema.Roll[], dropped?: number[], exploded?: number[]}} result @param {import("./cast.js").Namer} named */
export function diceView({ rolls, dropped = [], exploded = [] }, named) {
  /** @param {Schema.Roll} die */
  function dieView(die) {
    const place = rolls.indexOf(die);
    const [isDropped, hasExploded] = [dropped.includes(place), exploded.includes(place)];
    return h(
      "b.die",
      {
        class: [die.supplied && "own", hasExploded && "exploded", isDropped && "dropped"]
          .filter(Boolean)
          .join(" "),
      },
      die.face,
      hasExploded && h("span.unseen", null, " ", t("(exploded)")),
      isDropped && h("span.unseen", null, " ", t("(dropped)")),
    );
  }
  const areOnePersons = rolls.every(({ subject }) => subject === rolls[0].subject);
  /** @param {Schema.Roll[]} dice */
  function throwView(dice) {
    const [{ purpose, subject, supplied }] = dice;
    const caption = [
      purposeName(purpose),
      notationOf(dice),
      !areOnePersons && named(subject),
      supplied && t("your own"),
    ];
    return h(
      "li",
      null,
      h("span.caption", null, caption.filter(Boolean).join(" · ")),
      h(
        "span.dice",
        null,
        dice.slice(0, MOST_DICE_SHOWN).map(dieView),
        dice.length > MOST_DICE_SHOWN && t("and {count} more", { count: dice.length - MOST_DICE_SHOWN }),
      ),
    );
  }
  return (
    rolls.length > 0 && h("ul.result-throws", { "aria-label": t("Dice") }, throwsOf(rolls).map(throwView))
  );
}
