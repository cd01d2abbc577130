// Wounds, chems, and whatever else ails someone.

import { chemForm, chemsOf } from "../shared/actions/chem.js";
import { fieldRow, firstOf, oneOf, whoField } from "../shared/actions/fields.js";
import { healForm } from "../shared/actions/heal.js";
import { draft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { store } from "../table/store.js";
import { ailmentsForm, isAiling } from "./ailments.js";
import { everyoneAlive, isInFight, likeliest, livingParty, withinReach } from "./party.js";
import { afterRoll, fightNote, nobodyAlive, perform, screen } from "./screen.js";

const CAUSE = "camp/heal";

/**
 * What both shared forms are given. Those outside the party are patients only when the address names them.
 * @param {string} key @param {string} label @param {Character} usual Who acts, until another is picked. @param {string} [patient]
 */
function carer(key, label, usual, patient) {
  const [{ ref }, keep] = draft(`${key}/by`, { ref: "" });
  const party = livingParty();
  const character = firstOf(party, ref) ?? usual;
  const patients = everyoneAlive().filter((each) => party.includes(each) || each.ref === patient);
  return {
    key: `${key}/${patient ?? ""}`,
    character,
    others: withinReach(character, patients),
    patient,
    inCombat: isInFight(character) || undefined,
    /** @param {import("../shared/actions/request.js").ActionRequest} request */
    submit(request) {
      keep({ ref: character.ref });
      return perform(CAUSE, request);
    },
    before: whoField(label, party, character, (picked) => keep({ ref: picked })),
    after: [fightNote(), afterRoll(CAUSE)],
  };
}

/** @param {string} [patient] */
function chems(patient) {
  const party = livingParty();
  const stocked = party.filter((each) => chemsOf(each).length);
  const usual = firstOf(stocked, store.table.turn, patient) ?? likeliest(stocked.length ? stocked : party);
  return chemForm(carer("camp/heal/chem", t("Whose chem"), usual, patient));
}

/** @param {string} [suggested] */
function ailments(suggested) {
  const [{ ref }, keep] = draft(`camp/heal/ailing/${suggested ?? ""}`, { ref: "" });
  const patients = everyoneAlive();
  const patient = firstOf(patients, ref, suggested) ?? livingParty().find(isAiling) ?? patients[0];
  // The patient stays on show once cured, so that the next click cannot land on another's remedy.
  const hold = () => keep({ ref: patient.ref });
  return [
    fieldRow(whoField(t("Patient"), patients, patient, (picked) => keep({ ref: picked }))),
    ailmentsForm(CAUSE, patient, hold),
    afterRoll(CAUSE),
  ];
}

/** @param {string} [patient] */
export function healScreen(patient) {
  const named = firstOf(everyoneAlive(), patient);
  const aid = () =>
    healForm(carer("camp/heal/aid", t("Healer"), likeliest(livingParty(), "FIRST_AID"), patient));
  return screen(
    t("Healing"),
    ["heal", "takeChem", "poisonTick", "treatAcid", "leaveGas", "setCondition"],
    nobodyAlive() ||
      oneOf(`${CAUSE}/form/${named?.ref ?? ""}`, [
        ["aid", t("Wounds"), aid],
        ["chems", t("Chems"), () => chems(patient)],
        ["ailments", t("Afflictions"), () => ailments(patient)],
      ]),
  );
}
