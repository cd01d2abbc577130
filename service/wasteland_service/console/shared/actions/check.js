// A check by one character, by a group, or by one against another, each with its odds first.

import { form, note } from "../controls.js";
import { h } from "../dom.js";
import { draft } from "../drafts.js";
import { t } from "../language.js";
import { lookUp } from "../lookups.js";
import { refusal } from "../refusal.js";
import { capitalized, nameOf, percent } from "../words.js";
import { fieldRow, firstOf, isRefused, menuField, numberField, submitButton, whoField } from "./fields.js";
import { oddsFigures, oddsView, rollInWords } from "./odds.js";
import {
  circumstances,
  dcIn,
  lockField,
  QUESTION,
  questionFields,
  testedIn,
  testedOptions,
} from "./question.js";

/** @import { Typed } from "./fields.js" */
/** @import { FormProps } from "./request.js" */

/** @typedef {FormProps & {others?: Character[], lighting?: Schema.Lighting, before?: View}} CheckProps `others` are near, and `lighting` is a fight's. */

/** Hands back a request for `check`. @param {CheckProps & {character: Character}} props */
export function checkForm({ key, character, others = [], lighting, inCombat, submit, before, after }) {
  const [question, keep] = draft(key, QUESTION);
  const near = others.filter(({ ref }) => ref !== character.ref);
  const scene = circumstances(question, keep, { others: near, lighting, inCombat, accidents: true });
  const { risksAccident } = scene;
  const input = { character, ...testedIn(question), dc: dcIn(question), ...scene.input, risksAccident };
  const odds = input.dc === undefined ? undefined : lookUp("checkOdds", input, key);
  return form(
    () => submit({ operation: "check", input: { ...input, inCombat } }),
    fieldRow(before, questionFields(question, keep, character)),
    scene.panel,
    odds &&
      oddsView(odds, risksAccident && odds.value ? [[t("Accident"), percent(odds.value.accident)]] : []),
    submitButton(t("Roll the check"), !odds || isRefused(odds)),
    after,
  );
}

/** One line for each character's roll, or for why it cannot try. @param {[Character, Answer<Result<"checkOdds">>][]} rolls @param {boolean} withChance */
const rollList = (rolls, withChance) =>
  h(
    "ul.sum.action-rolls",
    null,
    rolls.map(([character, { value, problem }]) =>
      h(
        "li",
        { key: character.ref },
        h("span", null, nameOf(character)),
        value && h("b", null, rollInWords(value), withChance && ` · ${percent(value.success)}`),
        problem?.details.status === 409 && h("span.note", null, capitalized(problem.message)),
      ),
    ),
  );

/** Hands back a request for `groupCheck`. @param {CheckProps & {characters: Character[]}} props */
export function groupCheckForm({ key, characters, others = [], lighting, inCombat, submit, before, after }) {
  const [question, keep] = draft(key, { ...QUESTION, mustPass: /** @type {Schema.MustPass} */ ("HALF") });
  const near = others.filter(({ ref }) => !characters.some((each) => each.ref === ref));
  const scene = circumstances(question, keep, { others: near, lighting, inCombat, accidents: true });
  const asked = {
    ...testedIn(question),
    dc: dcIn(question),
    ...scene.input,
    risksAccident: scene.risksAccident,
  };
  const input = { ...asked, characters, mustPass: question.mustPass };
  const odds = characters.length && input.dc !== undefined ? lookUp("groupCheckOdds", input, key) : undefined;
  return form(
    () => submit({ operation: "groupCheck", input }),
    before,
    fieldRow(
      questionFields(question, keep),
      menuField(
        t("Who must pass"),
        [
          ["ANY", t("Any one")],
          ["HALF", t("Half of them")],
          ["MOST", t("Most of them")],
          ["ALL", t("All of them")],
        ],
        question.mustPass,
        (mustPass) => keep({ mustPass }),
      ),
    ),
    scene.panel,
    odds?.value &&
      oddsFigures(odds, [
        [t("Chance"), percent(odds.value.success)],
        [t("Must pass"), odds.value.needed],
      ]),
    odds &&
      rollList(
        characters.map((character) => {
          const bystanders = [...characters.filter((each) => each !== character), ...asked.bystanders];
          return [
            character,
            lookUp("checkOdds", { ...asked, character, bystanders }, `${key} ${character.ref}`),
          ];
        }),
        true,
      ),
    refusal(odds?.problem),
    submitButton(t("Roll for them all"), !odds || isRefused(odds)),
    after,
  );
}

/** Hands back a request for `opposedCheck`. @param {CheckProps & {character: Character, opponents: Character[]}} props */
export function opposedCheckForm({
  key,
  character,
  opponents,
  others = [],
  lighting,
  inCombat,
  submit,
  before,
  after,
}) {
  const [question, keep] = draft(key, {
    ...QUESTION,
    opponent: "",
    against: "attribute/PERCEPTION",
    theirModifier: /** @type {Typed} */ (null),
  });
  const rivals = opponents.filter(({ ref }) => ref !== character.ref);
  const opponent =
    firstOf(rivals, question.opponent) ?? rivals.find(({ team }) => team !== character.team) ?? rivals[0];
  if (!opponent)
    return [fieldRow(before), note(t("An opposed check needs someone else at the table.")), after];
  const near = others.filter(({ ref }) => ref !== character.ref && ref !== opponent.ref);
  const scene = circumstances(question, keep, { others: near, lighting, inCombat });
  const theirs = { tested: question.against, modifier: question.theirModifier, lock: question.lock };
  const sides = {
    actor: { character, ...testedIn(question) },
    opponent: { character: opponent, ...testedIn(theirs) },
  };
  const input = { ...sides, ...scene.input };
  const odds = lookUp("opposedCheckOdds", input, key);
  /** @param {string} label @param {Typed} value @param {"modifier" | "theirModifier"} name */
  const modifier = (label, value, name) =>
    numberField(label, value, (typed) => keep({ [name]: typed }), { placeholder: "0" });
  return form(
    () => submit({ operation: "opposedCheck", input }),
    fieldRow(
      before,
      menuField(t("Check"), testedOptions(character), question.tested, (tested) => keep({ tested })),
      modifier(t("GM's modifier"), question.modifier, "modifier"),
    ),
    fieldRow(
      whoField(t("Opponent"), rivals, opponent, (ref) => keep({ opponent: ref })),
      menuField(t("Opponent's check"), testedOptions(opponent), question.against, (against) =>
        keep({ against }),
      ),
      modifier(t("Opponent's modifier"), question.theirModifier, "theirModifier"),
      lockField(question, keep) || lockField({ ...question, ...theirs }, keep),
    ),
    scene.panel,
    odds.value &&
      oddsFigures(odds, [
        [t("Chance"), percent(odds.value.success)],
        [t("A tie"), percent(odds.value.tie)],
      ]),
    rollList(
      Object.entries(sides).map(([side, asked]) => [
        asked.character,
        lookUp("checkOdds", { ...asked, ...scene.input, dc: 0 }, `${key} ${side}`),
      ]),
      false,
    ),
    refusal(odds.problem),
    submitButton(t("Roll for both"), isRefused(odds)),
    after,
  );
}
