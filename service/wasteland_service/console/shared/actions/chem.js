// A stimpak or any other chem, taken or given.

import { form, note } from "../controls.js";
import { draft } from "../drafts.js";
import { t } from "../language.js";
import { rowsOf } from "../reference.js";
import { refusal } from "../refusal.js";
import { dotted, gearFacts } from "../sheet/gear-facts.js";
import { nameOf } from "../words.js";
import { fieldRow, firstOf, isRefused, menuField, pickList, submitButton, whoField } from "./fields.js";
import { worstHurt } from "./heal.js";
import { rehearse } from "./odds.js";

/** @import { FormProps } from "./request.js" */

/** Those that heal come first. One who keeps no inventory has them all, uncounted. @param {Schema.CharacterInput} character */
export function chemsOf({ inventory }) {
  /** @param {string} chem */
  const count = (chem) =>
    inventory?.reduce((total, item) => total + (item.catalogId === chem ? (item.quantity ?? 1) : 0), 0);
  return rowsOf("chems")
    .map((row) => ({ row, count: count(row.catalogId) }))
    .filter(({ count }) => count !== 0)
    .sort((one, other) => Number(!one.row.healing) - Number(!other.row.healing));
}

/**
 * Hands back a request for `takeChem`.
 * @param {FormProps & {character: Character, others: Character[], patient?: string, before?: View}} props Whose chem it is,
 *   whoever else could be given it, the ref of the patient to begin with, and a field to stand before the form's own.
 */
export function chemForm({ key, character, others, patient: suggested, inCombat, submit, before, after }) {
  const [picked, keep] = draft(key, { patient: "", chem: "" });
  const everyone = [character, ...others.filter(({ ref }) => ref !== character.ref)];
  const chems = chemsOf(character);
  // When the last of a chem has gone, the next click must not give another in its place.
  const row = chems.find((each) => !picked.chem || each.row.catalogId === picked.chem)?.row;
  const neediest = row?.healing && !inCombat ? worstHurt(everyone) : undefined;
  const patient = firstOf(everyone, picked.patient, suggested) ?? neediest ?? character;
  const name = nameOf(character);
  const people = [before, whoField(t("Patient"), everyone, patient, (ref) => keep({ patient: ref }))];
  if (!chems.length)
    return form(() => {}, fieldRow(people), note(t("{name} carries no chems.", { name })), after);
  const chem = row?.catalogId ?? "";
  const pick = (/** @type {string} */ value) => keep({ chem: value });
  const input = { character, patient: patient === character ? undefined : patient, chem, inCombat };
  const rehearsal = row && rehearse("takeChem", input, key);
  const values = { chem: row?.name ?? "", name: nameOf(patient) };
  const label = input.patient ? t("Give {name} {chem}", values) : t("Take {chem}", values);
  return form(
    () => {
      keep({ chem });
      return submit({ operation: "takeChem", input });
    },
    fieldRow(
      people,
      !character.inventory &&
        menuField(
          t("Chem"),
          chems.map((each) => [each.row.catalogId, each.row.name]),
          chem,
          pick,
        ),
    ),
    character.inventory
      ? pickList(
          t("Chem"),
          chems.map((each) => ({
            value: each.row.catalogId,
            label: `${each.row.name} × ${each.count}`,
            facts: gearFacts(each.row, "chems"),
          })),
          chem,
          pick,
        )
      : note(
          dotted([
            row && gearFacts(row, "chems"),
            t("{name} keeps no inventory, so nothing is used up.", { name }),
          ]),
        ),
    refusal(rehearsal?.problem),
    inCombat && rehearsal?.value && note(t("It costs {n} AP.", { n: rehearsal.value.actionPointCost })),
    submitButton(row ? label : t("Pick a chem"), !row || isRefused(rehearsal)),
    after,
  );
}
