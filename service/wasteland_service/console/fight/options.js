// The turn's options as buttons: a few of the best, and the rest by kind.

import { button, field, folded, note, select } from "../shared/controls.js";
import { h, set } from "../shared/dom.js";
import { listing, t, tc, tn } from "../shared/language.js";
import { nameOf, percent } from "../shared/words.js";
import { act } from "./acting.js";
import { find, isDead, sideOf } from "./sides.js";

/** @typedef {Schema.FightOption} Option */
/** @typedef {"best" | "attack" | "move" | "gear" | "other"} Group */

const MOST_SUGGESTED = { attacks: 3, all: 5 };

/** @type {Record<"move" | "gear" | "other", Schema.OptionKind[]>} */
const KINDS = {
  move: ["MOVE", "STANCE", "DEFEND", "FLEE"],
  gear: ["TASK", "AID", "WEAPON"],
  other: ["DELAY"],
};

/** The option under the mouse or the keyboard's focus. @type {{pointedAt?: Option}} */
const state = {};

/** @returns {[Group, string][]} */
export const groups = () => [
  ["best", tc("options", "Best")],
  ["attack", tc("options", "Attack")],
  ["move", tc("options", "Move")],
  ["gear", tc("options", "Gear")],
  ["other", tc("options", "Other")],
];

/** The tactics' own choice, and then the best of each sort. @param {Option[]} options */
function suggested([first, ...rest]) {
  const sorts = Map.groupBy([first, ...rest.filter(({ aim }) => !aim)], ({ kind, target, steps }) =>
    kind === "ATTACK" ? `${target} ${Object.keys(steps.at(-1) ?? {})}` : kind,
  );
  const best = [...sorts.values()].map(([option]) => option);
  const attacks = best.filter(({ odds }) => odds?.hit.value).slice(0, MOST_SUGGESTED.attacks);
  const kinds = ["TASK", "AID", "MOVE", "STANCE", "DEFEND"];
  return best
    .filter((each) => each === first || attacks.includes(each) || kinds.includes(each.kind))
    .slice(0, MOST_SUGGESTED.all);
}

/** @param {Option[]} options @param {Group} group @param {string | undefined} target */
export function optionsIn(options, group, target) {
  if (group === "best") return options.length ? suggested(options) : [];
  if (group === "attack") return options.filter((each) => each.kind === "ATTACK" && each.target === target);
  return options.filter(({ kind }) => KINDS[group].includes(kind));
}

/** The one to draw on the map. @param {Option[]} shown */
export const previewed = (shown) => shown.find((each) => each === state.pointedAt) ?? shown.at(0);

/** For each who can be attacked, the chance to hit with the best attack on them. @param {Option[]} options @returns {[string, string][]} */
export const chancesToHit = (options) => [
  ...new Map(
    options.toReversed().flatMap(({ target, odds }) => (target && odds ? [[target, percent(odds.hit)]] : [])),
  ),
];

/** @param {Table} table @param {Option} option */
function facts(table, { odds, risk }) {
  const names = risk?.characters.flatMap((ref) => find(table, ref) ?? []).map(nameOf) ?? [];
  return [
    odds && h("b", null, t("{chance} to hit", { chance: percent(odds.hit) })),
    typeof odds?.meanDamage === "number" &&
      h("span", null, t("{damage} damage", { damage: Math.round(odds.meanDamage) })),
    odds?.kill &&
      odds.kill.value > 0 &&
      h("span", null, t("{chance} to kill", { chance: percent(odds.kill) })),
    risk &&
      risk.chance.value > 0 &&
      h(
        "span.option-risk",
        null,
        t("{chance} risk to {names}", { chance: percent(risk.chance), names: listing(names) }),
      ),
  ];
}

/** @param {Table} table @param {Option[]} options @param {boolean} isStale They are an earlier moment's, until the new ones come. */
export function optionList(table, options, isStale) {
  /** @param {Option} option */
  function item(option) {
    const { label, actionPointCost: cost, reason, steps } = option;
    const point = () => set(state, { pointedAt: option });
    return h(
      "li",
      null,
      button(
        [
          h("span.option-label", null, label),
          cost > 0 && h("span.option-cost", null, t("{n} AP", { n: cost })),
          h("span.option-facts", null, facts(table, option)),
          reason && h("span.option-reason", null, reason),
        ],
        () => act("turn", steps),
        {
          class: reason ? "option advised" : "option",
          "aria-disabled": isStale,
          onpointerenter: point,
          onfocus: point,
        },
      ),
    );
  }
  return options.length > 0 && h("ul.option-list", null, options.map(item));
}

/** @param {Character} attacker @param {Character[]} characters @param {Character | undefined} target @param {(ref: string) => unknown} pick */
export function targetField(attacker, characters, target, pick) {
  const others = characters.filter((each) => each.ref !== attacker.ref && (each === target || !isDead(each)));
  const isAlly = (/** @type {Character} */ each) => sideOf(each) === sideOf(attacker);
  /** @type {import("../shared/controls.js").Option[]} */
  const choices = others
    .toSorted((one, other) => Number(isAlly(one)) - Number(isAlly(other)))
    .map((each) => [each.ref, nameOf(each), isAlly(each) ? t("Allies") : t("Foes")]);
  return field(t("Target"), select(target ? choices : [["", t("Nobody")], ...choices], target?.ref, pick));
}

/** The attacks on one target, with the aimed ones folded away. @param {Table} table @param {Option[]} options @param {boolean} isStale @param {Character} [target] */
export function attackList(table, options, isStale, target) {
  const aimed = options.filter(({ aim }) => aim);
  const plain = options.filter(({ aim }) => !aim);
  if (!options.length && target)
    return note(
      t("No attack on {name} is on offer. One made to measure says why.", { name: nameOf(target) }),
    );
  return [
    optionList(table, plain, isStale),
    aimed.length > 0 &&
      folded(tn("{n} aimed attack", "{n} aimed attacks", aimed.length), optionList(table, aimed, isStale)),
  ];
}
