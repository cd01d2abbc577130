// The GM's hand: what befalls a character, whoever's turn it is.

import { conditionFields } from "../shared/actions/condition.js";
import { fieldRow, submitButton } from "../shared/actions/fields.js";
import { hazardMenu, hazardsIn } from "../shared/actions/hazards.js";
import { button, form, note, segments } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { draft, dropDraft } from "../shared/drafts.js";
import { t, tc } from "../shared/language.js";
import { rowOf } from "../shared/reference.js";
import { refusalOf } from "../shared/refusal.js";
import { vitals } from "../shared/sheet/vitals.js";
import { dismiss } from "../shared/tasks.js";
import { capitalized, nameOf } from "../shared/words.js";
import { teamClass } from "../table/characters.js";
import { onMap } from "../table/fight.js";
import { store } from "../table/store.js";
import { ownDiceSwitch } from "../ui/toolbar.js";
import { changeSide, perform, takeOffMap } from "./acting.js";
import { shortForm } from "./questions.js";
import { find } from "./sides.js";

/** @import { Hazard } from "../shared/actions/hazards.js" */
/** @import { Option } from "../shared/controls.js" */
/** @import { Ask, Deed } from "./questions.js" */

/** @param {string} kind */
const conditionName = (kind) => capitalized(rowOf("conditions", kind)?.state ?? t("Something"));

/** @param {string} part @param {string} key Of its draft. @param {Character[]} others @returns {Omit<Hazard, "label">} */
function harm(part, key, others) {
  if (part === "condition") {
    const { view, input } = conditionFields(key, others);
    return { verb: t("Add the condition"), operation: "setCondition", input, more: view };
  }
  const { damage, ...hazards } = hazardsIn(key);
  if (part !== "hazard") return damage;
  hazards.air = { label: t("Fresh air"), verb: t("Leave the cloud"), operation: "leaveGas", input: {} };
  const [{ hazard }, keep] = draft("fight/hand/hazard", { hazard: "fire" });
  const picked = hazards[hazard] ?? hazards.fire;
  return {
    ...picked,
    fields: [hazardMenu(hazards, hazard, (value) => keep({ hazard: value })), picked.fields],
  };
}

/** @param {Ask} ask @param {Character} character @param {() => void} done @returns {Deed} */
function side(ask, { ref, team: own }, done) {
  const { party, characters } = store.table;
  const teams = new Set(
    [party, ...characters.flatMap(({ team }) => team || [])].filter((each) => each !== own),
  );
  /** @type {Option[]} */
  const options = [...teams].map((team) => [team, team]);
  const team =
    ask.menu("side", t("New side"), [...options, ["", t("A side of its own")]]) ||
    ask.text("name", t("Its name"));
  return {
    label: t("Change sides"),
    submit: () => changeSide("hand", ref, team, done),
    ready: Boolean(team),
    after: refusalOf("hand"),
  };
}

/** @param {string} ref @param {() => void} close */
function hand(ref, close) {
  const character = find(store.table, ref);
  if (!character) return note(t("That character is no longer at the table."));
  const [{ part }, keep] = draft("fight/hand", { part: "damage" });
  const key = `fight/hand/${part}/${ref}`;
  function done() {
    dropDraft(key);
    close();
  }
  /** @param {Operation} operation @param {Json} input */
  const does = (operation, input) => () =>
    perform("hand", /** @type {Json} */ ({ operation, input: { character, ...input } }), done);
  function harmForm() {
    const others = onMap(store.table).filter((each) => each.ref !== ref);
    const { verb, operation, input, fields, more } = harm(part, key, others);
    return form(
      does(operation, input),
      fields && fieldRow(fields),
      more,
      submitButton(verb, !input),
      refusalOf("hand"),
    );
  }
  /** @param {{kind: string}} held */
  const lift = ({ kind }) =>
    button(
      kind === "burning" ? t("Put out the fire") : t("Lift: {condition}", { condition: conditionName(kind) }),
      does("setCondition", { kind, remove: true }),
      { class: "small", key: kind },
    );
  /** @type {Option[]} */
  const parts = [
    ["damage", t("Damage")],
    ["condition", t("Condition")],
    ["hazard", t("Hazard")],
    ["side", tc("team", "Side")],
  ];
  return [
    h("div", { class: teamClass(store.table, character) }, vitals(character)),
    Boolean(character.conditions?.length) && h("div.row", null, character.conditions?.map(lift)),
    segments(t("What befalls it"), parts, part, (picked) => keep({ part: picked })),
    part === "side" ? shortForm(key, (ask) => side(ask, character, done)) : harmForm(),
    h(
      "div.row.fight-leaving",
      null,
      ownDiceSwitch(),
      button(t("Take off the map"), () => takeOffMap("hand", ref, { played: close }), { class: "small" }),
      button(t("Remove from the table"), () => takeOffMap("hand", ref, { forGood: true, played: close }), {
        class: "small",
      }),
    ),
  ];
}

/** @param {string} ref */
export function openHand(ref) {
  dismiss("hand");
  const name = nameOf(find(store.table, ref) ?? {});
  return openDialog(t("GM's hand on {name}", { name }), (close) => hand(ref, close));
}
