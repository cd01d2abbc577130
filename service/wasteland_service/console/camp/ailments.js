// What ails one character, each with the ways to end it.

import { stateOf } from "../fight/sides.js";
import { button, note } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { conditionText } from "../shared/prose.js";
import { gearName, rowsOf } from "../shared/reference.js";
import { conditionName } from "../shared/sheet/vitals.js";
import { nameOf, term } from "../shared/words.js";
import { characterAt } from "../table/characters.js";
import { store } from "../table/store.js";
import { isInFight } from "./party.js";
import { playAndShow } from "./screen.js";

/** @import { ActionRequest } from "../shared/actions/request.js" */
/** @typedef {{name: string, text?: string, remedies: [label: string, request: ActionRequest][]}} Ailment */

/** @param {Character} character @returns {Ailment[]} */
function poisonOf(character) {
  const { poison } = character;
  if (!poison?.points) return [];
  const values = { points: poison.points };
  /** @type {[Schema.Antidote, string][]} */
  const antidotes = [
    ["WEAK", t("Weak antidote")],
    ["STRONG", t("Strong antidote")],
    ["FULL", t("Full antidote")],
  ];
  return [
    {
      name: poison.kind === "NEUROTOXIN" ? t("Neurotoxin {points}", values) : t("Poison {points}", values),
      text: t("These cost nothing. An antidote that someone carries is under Chems."),
      remedies: antidotes.map(([antidote, label]) => [
        label,
        { operation: "poisonTick", input: { character, antidote, rounds: 0 } },
      ]),
    },
  ];
}

/** @param {Character} character @param {Schema.SheetCondition} condition @returns {Ailment} */
function ailment(character, condition) {
  const { kind } = condition;
  const held = character.conditions?.find((each) => each.kind === kind);
  const text = conditionText(condition.text, held, store.table.characters);
  const acid = rowsOf("acids").find((row) => row.condition === kind);
  const gas = rowsOf("gases").find((row) => row.condition === kind && row.lastsInCloud);
  /** @type {Ailment["remedies"]} */
  const remedies = (acid?.cures ?? []).map(({ remedy, catalogId, quantity }) => {
    const name = gearName({ catalogId }) ?? term("AcidRemedy", remedy);
    const input = { character, remedy, acid: acid?.acid };
    return [quantity > 1 ? `${quantity} × ${name}` : name, { operation: "treatAcid", input }];
  });
  if (gas)
    remedies.push([t("Leave the cloud"), { operation: "leaveGas", input: { character, gas: gas.gas } }]);
  remedies.push([
    kind === "burning" ? t("Put it out") : t("End it"),
    { operation: "setCondition", input: { character, kind, remove: true } },
  ]);
  return { name: conditionName(condition), text, remedies };
}

/** @param {Character} character @returns {Ailment[]} */
function ailmentsOf(character) {
  const points = character.radiation?.points;
  return [
    ...poisonOf(character),
    ...(stateOf(character)?.conditions ?? []).map((condition) => ailment(character, condition)),
    ...(points
      ? [
          {
            name: t("Radiation {points}", { points }),
            text: t("Time takes it away, and so do some chems."),
            remedies: [],
          },
        ]
      : []),
  ];
}

/** @param {Character} character */
export const isAiling = (character) => ailmentsOf(character).length > 0;

/** @param {string} cause @param {Character} patient @param {() => void} treating */
export function ailmentsForm(cause, patient, treating) {
  const ailments = ailmentsOf(patient);
  if (!ailments.length)
    return note(t("No poison, fire or other affliction ails {name}.", { name: nameOf(patient) }));
  /** @param {ActionRequest} request */
  function treat(request) {
    treating();
    return playAndShow(cause, async (playing) => {
      if (request.operation !== "treatAcid" || isInFight(patient)) return playing.perform(request);
      // It takes a whole turn's AP, and between fights no turn begins by itself, before or after.
      const character = {
        ...characterAt(playing.table, patient.ref),
        actionPoints: undefined,
        turn: undefined,
      };
      const treated = await playing.run("treatAcid", { ...request.input, character });
      return playing.run("startTurn", { character: treated.character });
    });
  }
  return h(
    "ul.things.camp-ailments",
    null,
    ailments.map(({ name, text, remedies }) =>
      h(
        "li",
        { key: name, "aria-label": name },
        h("div", null, h("b", null, name), note(text)),
        h(
          "div.row",
          null,
          remedies.map(([label, request]) => button(label, () => treat(request), { class: "small" })),
        ),
      ),
    ),
  );
}
