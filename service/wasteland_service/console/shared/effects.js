// What a homebrew perk, trait or background does, if its author gave it effects but no text.

import { CHOICES } from "../client/shapes.js";
import { t } from "./language.js";
import { plainText } from "./prose.js";
import { rowOf } from "./reference.js";
import { signed, term } from "./words.js";

/** @param {string | undefined} sentence */
const asPhrase = (sentence) => plainText(sentence ?? "").replace(/[.。]$/, "");

/** @param {string} target */
function figureName(target) {
  const value = target.toUpperCase().replaceAll("-", "_");
  const set = /** @type {const} */ (["Attribute", "Stat", "Skill"]).find((each) =>
    CHOICES[each].includes(value),
  );
  if (set) return term(set, value);
  if (target === "skills") return t("Skills");
  return target === "attributes"
    ? t("Attributes")
    : asPhrase(rowOf("effect-targets", target)?.text) || target;
}

/** @param {Schema.Effect} effect */
function amountOf({ amount, mode, percentOf }) {
  if (typeof amount !== "number") return "";
  const sign = { ADD: "", SET: "= ", FIXED: "= ", AT_LEAST: "≥ ", AT_MOST: "≤ ", PERCENT: "×" }[mode];
  const unit = percentOf ? `% × ${figureName(percentOf)}` : mode === "PERCENT" ? "%" : "";
  return ` ${sign}${mode === "ADD" ? signed(amount) : amount}${unit}`;
}

/** @param {Schema.Effect} effect */
function effectText(effect) {
  const limits = [
    ...effect.skills.map((each) => term("Skill", each)),
    ...effect.attributes.map((each) => term("Attribute", each)),
    ...effect.weaponKinds.map((each) => term("WeaponKind", each)),
    ...effect.damageTypes.map((each) => term("DamageType", each)),
    rowOf("chems", effect.chem ?? undefined)?.name,
    rowOf("conditions", effect.condition ?? undefined)?.state,
    ...Object.entries(effect.attributesBelow ?? {}).map(
      ([name, n]) => n && `${term("Attribute", name)} < ${n}`,
    ),
    ...effect.when.map((each) => asPhrase(rowOf("effect-circumstances", each)?.text)),
    effect.forAllies && t("Allies"),
  ].filter(Boolean);
  const name = figureName(effect.target) + amountOf(effect);
  return limits.length ? t("{name} ({choice})", { name, choice: limits.join(", ") }) : name;
}

/** Of a trait, at one cost or else at each. @param {Json} row @param {number} [cost] @returns {string} */
export function effectsText(row, cost) {
  /** @type {{cost?: number, effects?: Schema.Effect[]}[]} */
  const levels = row?.levels ?? [row ?? {}];
  return levels
    .filter((level) => cost === undefined || level.cost === undefined || level.cost === cost)
    .map(({ effects = [] }) => effects.map(effectText).join(" · "))
    .join(" / ");
}

/** @param {{text?: string, perk?: string, trait?: string, background?: string, cost?: number | null}} ability A row, an option or a line of a sheet. */
export const abilityText = ({ text, perk, trait, background, cost }) =>
  text ||
  effectsText(
    rowOf("perks", perk) ?? rowOf("traits", trait) ?? rowOf("backgrounds", background),
    cost ?? undefined,
  );
