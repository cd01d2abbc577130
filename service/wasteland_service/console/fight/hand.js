// The GM's hand: what befalls a character, whoever's turn it is.

import { button, note, segments } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { draft, dropDraft } from "../shared/drafts.js";
import { t, tc } from "../shared/language.js";
import { conditionText } from "../shared/prose.js";
import { rowOf, rowsOf } from "../shared/reference.js";
import { refusalOf } from "../shared/refusal.js";
import { vitals } from "../shared/sheet/vitals.js";
import { dismiss } from "../shared/tasks.js";
import { capitalized, choicesOf, nameOf } from "../shared/words.js";
import { teamClass } from "../table/characters.js";
import { onMap } from "../table/fight.js";
import { store } from "../table/store.js";
import { ownDiceSwitch } from "../ui/toolbar.js";
import { changeSide, perform, takeOffMap } from "./acting.js";
import { shortForm } from "./questions.js";
import { find } from "./sides.js";

/** @import { Option } from "../shared/controls.js" */
/** @import { Ask, Deed } from "./questions.js" */

/** @typedef {(operation: Operation, input: Json) => () => unknown} Does Makes a button's action, for the character in hand. */

/** @param {string} kind */
const conditionName = (kind) => capitalized(rowOf("conditions", kind)?.state ?? t("Something"));

/** @param {Ask} ask @param {Does} does @returns {Deed} */
function damage(ask, does) {
  const input = {
    damage: ask.text("damage", t("Amount"), { placeholder: t("12, or 2d6+3") })?.normalize("NFKC"),
    damageType: ask.menu("type", t("Kind of damage"), choicesOf("DamageType")),
    ignoreThreshold: ask.flag("pierces", t("Ignores armour")),
  };
  return { label: t("Deal the damage"), submit: does("applyDamage", input), ready: Boolean(input.damage) };
}

/** The little more that some conditions take. @param {Ask} ask @param {string} kind @param {Character[]} others */
function particulars(ask, kind, others) {
  if (kind === "defending") return { amount: ask.number("defense", t("Armour class gained"), { min: 1 }) };
  if (kind === "stuck") return { amount: ask.number("glue", t("Metres of glue"), { min: 1 }) };
  if (kind === "gassed") return { damage: ask.text("dice", t("Damage each round"), { placeholder: "1d10" }) };
  const isHold = ["reviled", "parleying", "bribed", "turncoat", "lured"].includes(kind);
  return isHold && others.length ? { source: ask.who("source", t("Caused by"), others).ref } : {};
}

/** @param {Ask} ask @param {Does} does @param {Character[]} others @returns {Deed} */
function condition(ask, does, others) {
  /** @type {Option[]} */
  const kinds = rowsOf("conditions").map(({ kind }) => [kind, conditionName(kind)]);
  kinds.sort(([, one], [, other]) => one.localeCompare(other));
  const kind = ask.menu("kind", t("Condition"), [["", t("Choose one")], ...kinds]);
  const isTimed = kind && !["dead", "mortally-wounded"].includes(kind);
  const rounds = isTimed
    ? ask.number("rounds", tc("time", "Rounds"), { min: 1, placeholder: t("Until lifted") })
    : undefined;
  return {
    label: t("Impose it"),
    submit: does("setCondition", { kind, rounds, ...particulars(ask, kind, others) }),
    about: conditionText(rowOf("conditions", kind)?.text ?? "", { kind }),
    ready: Boolean(kind),
  };
}

/** @param {Ask} ask @param {Does} does @returns {Deed} */
function hazard(ask, does) {
  const kind = ask.menu("hazard", t("Hazard"), [
    ["fire", tc("hazard", "Fire")],
    ["poison", t("Poison")],
    ["acid", t("Acid")],
    ["gas", t("Gas or smoke")],
    ["air", t("Fresh air")],
    ["radiation", t("Radiation")],
  ]);
  const points = () => ask.number(`${kind} points`, t("Points"), { min: 1 });
  if (kind === "fire") return { label: t("Set alight"), submit: does("catchFire", {}) };
  if (kind === "air") return { label: t("Leave the cloud"), submit: does("leaveGas", {}) };
  if (kind === "acid") {
    const acid = ask.menu("acid", t("Kind of acid"), choicesOf("AcidType"));
    return { label: t("Splash with acid"), submit: does("splashAcid", { acid }) };
  }
  if (kind === "gas") {
    const gases = rowsOf("gases").map(({ gas, name }) => /** @type {Option} */ ([gas, capitalized(name)]));
    return {
      label: t("Enter the cloud"),
      submit: does("enterGas", { gas: ask.menu("gas", t("Kind of gas"), gases) }),
    };
  }
  if (kind === "poison") {
    const dose = { kind: ask.menu("toxin", t("Kind of poison"), choicesOf("PoisonKind")), points: points() };
    return {
      label: t("Give the dose"),
      submit: does("poisonTick", { dose, rounds: 0 }),
      ready: Boolean(dose.points),
    };
  }
  const input = { points: points() };
  return { label: t("Give the dose"), submit: does("takeRadiation", input), ready: Boolean(input.points) };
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
  /** @type {Does} */
  const does = (operation, input) => () =>
    perform("hand", ref, /** @type {Json} */ ({ operation, input: { character, ...input } }), done);
  const others = onMap(store.table).filter((each) => each.ref !== ref);
  /** @param {Ask} ask */
  function questions(ask) {
    if (part === "condition") return condition(ask, does, others);
    if (part === "side" && character) return side(ask, character, done);
    return part === "hazard" ? hazard(ask, does) : damage(ask, does);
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
    shortForm(key, questions, refusalOf("hand")),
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
