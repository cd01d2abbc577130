// The odds of an attack, and how they come about.

import { figures, folded } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { sheetOf } from "../lookups.js";
import { sum } from "../rules.js";
import { percent, term } from "../words.js";
import { damageChart } from "./chart.js";

/** @param {Schema.AttackOddsResult} odds @param {import("./plan.js").Plan} plan @param {boolean} [hidesHitPoints] */
export function oddsView(odds, { spot, setting: { target } }, hidesHitPoints) {
  if (spot || !target)
    return figures([
      [t("To hit"), percent(odds.hit)],
      [t("Fumble"), percent(odds.criticalMiss)],
    ]);
  return [
    figures([
      [t("To hit"), percent(odds.hit)],
      [t("Mean damage"), odds.meanDamage.toFixed(1)],
      [t("Critical"), percent(odds.criticalHit)],
      [t("Kill"), percent(odds.kill)],
    ]),
    (odds.interceptedBy || odds.blocked) && h("p.warning", null, odds.summary),
    damageChart(odds.damage, hidesHitPoints ? undefined : sheetOf(target).value?.state.hitPoints),
    odds.doses?.map(({ kind, points, chance }) =>
      h(
        "p.note",
        null,
        t("{kind}, {points} points: {chance}", {
          kind: term("DoseKind", kind),
          points,
          chance: percent(chance),
        }),
      ),
    ),
  ];
}

/** @param {Schema.AttackOddsResult} odds */
export function working({ modifiers, criticalMiss }) {
  const parts = modifiers.filter(({ appliesTo }) => appliesTo === "hit");
  const total = parts.reduce((sofar, { value }) => sofar + value, 0);
  return folded(
    t("What goes into the roll"),
    sum(parts, undefined, [t("Added to the d100"), total]),
    h("p.note", null, t("The chance of a fumble is {chance}.", { chance: percent(criticalMiss) })),
  );
}
