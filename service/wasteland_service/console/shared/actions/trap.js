// What a trap is loaded with, and how long its timer runs.

import { draft } from "../drafts.js";
import { t } from "../language.js";
import { menuField, numberField } from "./fields.js";
import { gasOptions } from "./hazards.js";

/** @import { Typed } from "./fields.js" */

/**
 * The controls that one kind of trap needs, for a `fieldRow`, and their part of an operation's input.
 * @param {string} key Of the draft. @param {Row<"traps">} row @param {boolean} isSetting Only then is there a timer to set.
 * @returns {[View[], Pick<Input<"setTrap">, "trap" | "timer">]}
 */
export function trapFields(key, { catalogId, gasRadius, deliversPoison, timer: hasTimer }, isSetting) {
  const [picked, keep] = draft(key, {
    gas: /** @type {Schema.Gas} */ ("TEAR"),
    points: /** @type {Typed} */ (3),
    timer: /** @type {Typed} */ (6),
  });
  const gas = gasRadius ? picked.gas : undefined;
  const poison = deliversPoison ? { points: picked.points ?? 0 } : undefined;
  const timer = isSetting && hasTimer ? (picked.timer ?? 0) : undefined;
  return [
    [
      gas && menuField(t("Kind of gas"), gasOptions(), gas, (value) => keep({ gas: value })),
      poison && numberField(t("Points of poison"), picked.points, (points) => keep({ points }), { min: 0 }),
      timer !== undefined &&
        numberField(t("Timer, in rounds"), picked.timer, (typed) => keep({ timer: typed }), { min: 1 }),
    ],
    { trap: { catalogId, gas, poison }, timer },
  ];
}
