// First aid, doctoring, and mending a limb.

import { form, note } from "../controls.js";
import { draft } from "../drafts.js";
import { t, tn } from "../language.js";
import { sheetOf } from "../lookups.js";
import { rowOf, rowsOf } from "../reference.js";
import { refusal } from "../refusal.js";
import { nameOf, term } from "../words.js";
import {
  fieldRow,
  firstOf,
  isRefused,
  menuField,
  modifierField,
  offered,
  submitButton,
  whoField,
} from "./fields.js";
import { chanceIn, oddsView, rehearse } from "./odds.js";

/** @import { Option } from "../controls.js" */
/** @import { Typed } from "./fields.js" */
/** @import { FormProps } from "./request.js" */

const PURPOSE = "heal-check";

/** @param {Character} character */
const injuriesOf = ({ conditions = [] }) => conditions.filter(({ kind }) => rowOf("injuries", kind));

/** Whoever has the smallest share of its hit points left, or else a limb to mend. @param {Character[]} characters */
export function worstHurt(characters) {
  /** @param {Character} character */
  function share(character) {
    const state = sheetOf(character).value?.state;
    return state && !state.dead ? state.hitPoints / state.maxHitPoints : 1;
  }
  const hurt = characters.filter((each) => share(each) < 1);
  return (
    hurt.sort((one, other) => share(one) - share(other))[0] ??
    characters.find((each) => injuriesOf(each).length)
  );
}

/**
 * @param {Character} healer @param {Character} patient @param {boolean} [inCombat]
 * @returns {{value: string, label: string, treatment: Schema.Treatment, asks?: Partial<Input<"heal">>}[]}
 */
function treatments(healer, patient, inCombat) {
  const state = sheetOf(patient).value?.state;
  const methods = rowsOf("healing-skills");
  const wounds = [
    ...methods
      .filter(({ forRobots }) => forRobots === isRobot(patient))
      .map(({ skill, treatment }) => ({ value: treatment, label: term("Skill", skill), treatment })),
    ...(sheetOf(healer).value?.techniques ?? []).flatMap(({ technique, name, use }) => {
      const method = methods.find(({ skill }) => skill === rowOf("techniques", technique)?.skill);
      if (use !== "HEAL" || !method) return [];
      return { value: technique, label: name, treatment: method.treatment, asks: { technique } };
    }),
  ];
  const injuries = injuriesOf(patient).map(({ kind }) => ({
    value: kind,
    label: t("Mend: {injury}", { injury: rowOf("conditions", kind)?.state ?? "" }),
    treatment: /** @type {const} */ ("DOCTOR"),
    asks: { injury: kind },
  }));
  const isUnhurt = state && state.hitPoints >= state.maxHitPoints;
  return (isUnhurt && !inCombat ? [...injuries, ...wounds] : [...wounds, ...injuries]).filter(
    ({ treatment }) => !inCombat || treatment === "FIRST_AID",
  );
}

/** @param {Character} character */
const isRobot = (character) => rowOf("races", sheetOf(character).value?.race)?.body === "ROBOT";

/** The kits that run out, and so are used only when they are named. @param {Character} healer @param {Schema.Skill} [skill] @returns {Option[]} */
function kits({ inventory }, skill) {
  return rowsOf("items").flatMap(({ catalogId, name, uses, skill: helps }) => {
    if (!uses || helps !== skill) return [];
    if (!inventory) return [[catalogId, name]];
    const left = inventory
      .filter((item) => item.catalogId === catalogId && item.quantity !== 0)
      .reduce((total, item) => total + (item.uses ?? uses) + uses * ((item.quantity ?? 1) - 1), 0);
    return left ? [[catalogId, tn("{kit}, {n} use left", "{kit}, {n} uses left", left, { kit: name })]] : [];
  });
}

/**
 * Hands back a request for `heal`.
 * @param {FormProps & {character: Character, others: Character[], patient?: string, before?: View}} props The healer,
 *   whoever else it could treat, the ref of the patient to begin with, and a field to stand before the form's own.
 */
export function healForm({ key, character, others, patient: suggested, inCombat, submit, before, after }) {
  const [picked, keep] = draft(key, {
    patient: "",
    way: "",
    tool: "",
    modifier: /** @type {Typed} */ (null),
  });
  const everyone = [character, ...others.filter(({ ref }) => ref !== character.ref)];
  const patient = firstOf(everyone, picked.patient, suggested) ?? worstHurt(everyone) ?? character;
  const ways = treatments(character, patient, inCombat);
  const way = ways.find(({ value }) => value === picked.way) ?? ways[0];
  const method = rowsOf("healing-skills").find(
    ({ treatment, forRobots }) => treatment === way.treatment && forRobots === isRobot(patient),
  );
  /** @type {Option[]} */
  const tools = [["", t("No kit")], ...(way.asks?.injury ? [] : kits(character, method?.skill))];
  const tool = offered(tools, picked.tool);
  /** @type {Input<"heal">} */
  const input = {
    healer: character,
    patient: patient === character ? undefined : patient,
    bystanders: everyone.filter((each) => each !== character && each !== patient),
    treatment: way.treatment,
    ...way.asks,
    tool: tool || undefined,
    modifier: picked.modifier ?? undefined,
  };
  const rehearsal = rehearse("heal", input, key, PURPOSE);
  const inFight = inCombat ? rehearse("heal", { ...input, inCombat }, `${key} fight`) : undefined;
  const isUnhurt = rehearsal.problem?.details.cause === "unhurt";
  return form(
    () => submit({ operation: "heal", input: { ...input, inCombat } }),
    fieldRow(
      before,
      whoField(t("Patient"), everyone, patient, (ref) => keep({ patient: ref })),
      menuField(
        t("Treatment"),
        ways.map(({ value, label }) => [value, label]),
        way.value,
        (value) => keep({ way: value }),
      ),
      tools.length > 1 && menuField(t("Kit"), tools, tool, (value) => keep({ tool: value })),
      modifierField(picked.modifier, keep),
    ),
    isUnhurt
      ? note(t("{name} has lost no hit points.", { name: nameOf(patient) }))
      : oddsView(chanceIn(rehearsal, character, PURPOSE, `${key} odds`)),
    !rehearsal.problem && refusal(inFight?.problem),
    inFight?.value?.finished === false && note(t("It takes more AP than are left, and goes on next turn.")),
    submitButton(t("Treat {name}", { name: nameOf(patient) }), isRefused(rehearsal) || isRefused(inFight)),
    after,
  );
}
