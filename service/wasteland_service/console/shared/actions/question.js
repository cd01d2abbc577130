// What a check asks: the skill, attribute or resistance, the DC, and the circumstances.

import { checkbox, settingsPanel } from "../controls.js";
import { t } from "../language.js";
import { sheetOf } from "../lookups.js";
import { dotted } from "../sheet/gear-facts.js";
import { choicesOf, term } from "../words.js";
import { fieldRow, menuField, modifierField, numberField } from "./fields.js";

/** @import { Option } from "../controls.js" */
/** @import { Typed } from "./fields.js" */

/** A check's part of a draft. `tested` is a field and its value: `skill/SNEAK`. A d20's DC is kept apart from a d100's. */
export const QUESTION = {
  tested: "skill/SNEAK",
  dc: /** @type {Typed} */ (100),
  attributeDc: /** @type {Typed} */ (15),
  modifier: /** @type {Typed} */ (null),
  lock: /** @type {Schema.LockKind} */ ("ORDINARY"),
  lighting: /** @type {Schema.Lighting} */ ("FULL"),
  oppositeSex: false,
  sameSex: false,
  risksAccident: false,
  alone: false,
};

/** @typedef {typeof QUESTION} Question */
/** @typedef {(changes: Partial<Question>) => void} Keep */

/** With a character, each skill and attribute shows its figure. @param {Character} [character] @returns {Option[]} */
export function testedOptions(character) {
  const sheet = character && sheetOf(character).value;
  /** @param {string} label @param {{value: number} | undefined} figure */
  const rated = (label, figure) => (figure ? `${label} ${figure.value}` : label);
  const resisted = {
    POISON: t("Poison"),
    RADIATION: t("Radiation"),
    GAS_INHALED: t("Inhaled gas"),
    GAS_CONTACT: t("Contact with gas"),
  };
  return /** @type {Option[]} */ ([
    ...choicesOf("Skill").map(([value, label]) => [
      `skill/${value}`,
      rated(
        label,
        sheet?.skills.find(({ skill }) => skill === value),
      ),
      t("Skills"),
    ]),
    ...choicesOf("Attribute").map(([value, label]) => [
      `attribute/${value}`,
      rated(
        label,
        sheet?.attributes.find(({ attribute }) => attribute === value),
      ),
      t("Attributes"),
    ]),
    ...Object.entries(resisted).map(([value, label]) => [`resistance/${value}`, label, t("Resistances")]),
  ]);
}

/** @param {string} tested */
const isLock = (tested) => tested === "skill/LOCKPICK";
/** @param {string} tested */
const dcField = (tested) => (tested.startsWith("attribute/") ? "attributeDc" : "dc");

/** @param {Pick<Question, "tested" | "modifier" | "lock">} question @returns {Omit<Schema.ContestantInput, "character">} */
export function testedIn({ tested, modifier, lock }) {
  const [field, value] = tested.split("/");
  return { [field]: value, modifier: modifier ?? undefined, ...(isLock(tested) && { lock }) };
}

/** @param {Question} question */
export const dcIn = (question) => question[dcField(question.tested)] ?? undefined;

/** @param {Question} question @param {Keep} keep */
export const lockField = ({ tested, lock }, keep) =>
  isLock(tested) &&
  menuField(t("Kind of lock"), choicesOf("LockKind"), lock, (value) => keep({ lock: value }));

/** @param {Question} question @param {Keep} keep @param {Character} [character] */
export const questionFields = (question, keep, character) => [
  menuField(t("Check"), testedOptions(character), question.tested, (tested) => keep({ tested })),
  lockField(question, keep),
  numberField(t("DC to beat"), dcIn(question) ?? null, (dc) => keep({ [dcField(question.tested)]: dc })),
  modifierField(question.modifier, keep),
];

/**
 * What only some perks and traits care about: the folded panel that sets it, and its part of the input.
 * @param {Question} question @param {Keep} keep
 * @param {{others: Character[], lighting?: Schema.Lighting, inCombat?: boolean, accidents?: boolean}} scene A fight
 *   has its own light and company.
 */
export function circumstances(question, keep, { others, lighting: fixed, inCombat, accidents }) {
  const lighting = fixed ?? (inCombat ? "FULL" : question.lighting);
  const switches = /** @type {const} */ ([
    ["alone", t("Nobody else is near"), !inCombat && others.length > 0],
    ["oppositeSex", t("With someone of the opposite sex"), true],
    ["sameSex", t("With someone of the same sex"), true],
    ["risksAccident", t("Failing means an accident"), accidents],
  ]).filter(([, , isOffered]) => isOffered);
  const on = switches.filter(([name]) => question[name]);
  const has = (/** @type {string} */ wanted) => on.some(([name]) => name === wanted) || undefined;
  const light = t("Light: {light}", { light: term("Lighting", lighting) });
  const panel = settingsPanel(
    dotted([light, ...on.map(([, label]) => label)]),
    !fixed &&
      !inCombat &&
      fieldRow(menuField(t("Light"), choicesOf("Lighting"), lighting, (value) => keep({ lighting: value }))),
    switches.map(([name, label]) => checkbox(label, question[name], (checked) => keep({ [name]: checked }))),
  );
  const input = {
    lighting,
    oppositeSex: has("oppositeSex"),
    sameSex: has("sameSex"),
    bystanders: has("alone") ? [] : others,
  };
  return { panel, input, risksAccident: has("risksAccident") };
}
