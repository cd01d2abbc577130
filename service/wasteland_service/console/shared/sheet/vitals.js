// How a character is faring, at a glance: two gauges, and a tag for whatever ails it.

import { tag } from "../controls.js";
import { h } from "../dom.js";
import { t, tc, tn } from "../language.js";
import { sheetOf } from "../lookups.js";
import { gearName, rowOf, rowsOf } from "../reference.js";
import { refusal } from "../refusal.js";
import { capitalized, term } from "../words.js";
import { unlisted } from "./belongings.js";

/** @param {"hp" | "ap"} kind @param {string} label @param {number} value @param {number} most */
export function gauge(kind, label, value, most) {
  const share = Math.max(0, Math.min(value / (most || 1), 1));
  return h(
    `div.gauge.${kind}`,
    null,
    h("span", null, label),
    h(
      "svg",
      { "aria-hidden": true },
      h("rect.track", { width: "100%", height: "100%" }),
      h("rect.level", { width: `${share * 100}%`, height: "100%" }),
    ),
    h("b", null, `${value}/${most}`),
  );
}

/** @param {{name: string, rounds?: number | null}} condition */
export const conditionName = ({ name, rounds }) =>
  rounds
    ? tn("{condition}, {n} round", "{condition}, {n} rounds", rounds, { condition: capitalized(name) })
    : capitalized(name);

/** @param {string} chem */
export const chemName = (chem) => rowOf("chems", chem)?.name ?? unlisted(chem);

/** @param {number} points */
export const radiationStage = (points) =>
  rowsOf("radiation-stages").findLast(({ leastPoints }) => points >= leastPoints);

/** @param {Schema.WeaponInput | undefined} weapon */
function weaponTroubles(weapon) {
  if (!weapon) return [];
  const values = { weapon: gearName(weapon) ?? t("Weapon") };
  return [
    weapon.condition === "DAMAGED" && t("{weapon} broken", values),
    weapon.jammed && t("{weapon} jammed", values),
    weapon.dropped && t("{weapon} dropped", values),
    weapon.loaded === 0 && t("{weapon} empty", values),
  ];
}

/**
 * All that is out of the ordinary, each with the tone of its tag.
 * @param {Schema.CharacterInput} character @param {Schema.SheetState} state @returns {[text: string, tone?: string][]}
 */
export function troubles(character, state) {
  if (state.dead) return [[t("Dead"), "bad"]];
  const { stance, poison, radiation, task, chems = [], addictions = [] } = character;
  const poisoned = { points: poison?.points ?? 0 };
  const bad = [
    state.dying && t("Dying"),
    ...state.conditions.map(conditionName),
    poisoned.points > 0 &&
      (poison?.kind === "NEUROTOXIN" ? t("Neurotoxin {points}", poisoned) : t("Poison {points}", poisoned)),
    radiation?.points && t("Radiation {points}", { points: radiation.points }),
    ...[character.weapon, character.offhandWeapon, character.mountedWeapon].flatMap(weaponTroubles),
    character.armor?.condition === "DAMAGED" && t("Armour ruined"),
    state.burden === "OVERLOADED" && t("Overloaded"),
    ...addictions.map(({ chem }) => t("Addicted to {chem}", { chem: chemName(chem) })),
  ];
  const plain = [
    stance && stance !== "STANDING" && term("Stance", stance),
    state.burden === "HEAVY" && t("Heavy load"),
    task && t("Busy with {skill}", { skill: term("Skill", task.skill) }),
    character.hiddenFrom?.length && tc("out of sight", "Hidden"),
    ...chems.map(({ chem, phase }) =>
      phase === "AFTER_EFFECTS" ? t("After-effects of {chem}", { chem: chemName(chem) }) : chemName(chem),
    ),
  ];
  /** @param {unknown[]} texts @param {string} [tone] @returns {[string, string?][]} */
  const toned = (texts, tone) => texts.filter((text) => typeof text === "string").map((text) => [text, tone]);
  return [...toned(bad, "bad"), ...toned(plain)];
}

/** @param {Schema.CharacterInput} character @param {Schema.SheetState} state */
export function troubleTags(character, state) {
  const tags = troubles(character, state).map(([text, tone]) => tag(text, tone));
  return tags.length > 0 && h("p.tags", null, tags);
}

/** From a `characterSheet` answer that is at hand. @param {Schema.CharacterInput} character @param {Schema.SheetState} state */
export const vitalsFrom = (character, state) =>
  h(
    "div.vitals",
    { class: state.dead && "dead" },
    gauge("hp", t("HP"), state.hitPoints, state.maxHitPoints),
    gauge("ap", t("AP"), state.actionPoints, state.maxActionPoints),
    troubleTags(character, state),
  );

/** The gauges take the colour of the team's class round them. @param {Character} character @returns {View} */
export function vitals(character) {
  const { value: sheet, problem } = sheetOf(character);
  // With the server away, a list of twenty characters must not say so twenty times.
  if (sheet) return vitalsFrom(character, sheet.state);
  return h("div.vitals", null, refusal(problem));
}
