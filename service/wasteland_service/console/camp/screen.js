// What the camp's screens share: their columns, their empty states, and playing what a form asks for.

import { menuField } from "../shared/actions/fields.js";
import { note, panel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { rowOf } from "../shared/reference.js";
import { refusalOf } from "../shared/refusal.js";
import { choicesOf } from "../shared/words.js";
import { characterAt } from "../table/characters.js";
import { isFighting, isInFight } from "../table/fight.js";
import { play } from "../table/play.js";
import { store } from "../table/store.js";
import { logPanel, resultPanel, revealResult } from "../ui/log.js";
import { ownDiceSwitch } from "../ui/toolbar.js";
import { livingParty } from "./party.js";

/** @import { ActionRequest } from "../shared/actions/request.js" */
/** @import { Play } from "../table/play.js" */

/** @param {Call} made @returns {string[]} */
const operationsIn = ({ operation, input }) => input.steps?.flatMap(Object.keys) ?? [operation];

/**
 * A screen's panels, and beside them the results of its own operations.
 * @param {View} main @param {Operation[]} operations @param {View} [above] Over the result. @param {View} [below]
 */
export function columns(main, operations, above, below) {
  /** @param {Action} action */
  const belongs = ({ calls }) =>
    calls[0].operation !== "autoPlay" && operations.some((each) => operationsIn(calls[0]).includes(each));
  return [
    h("div.column", null, main),
    h(
      "div.column",
      null,
      above,
      resultPanel(belongs, t("What comes of it is shown here, with every roll and rule.")),
      below,
      logPanel(belongs),
    ),
  ];
}

/** What stands in a form's place: why, and where to go. @param {string} text @param {[address: string, label: string][]} links */
export const insteadOfForm = (text, ...links) =>
  h(
    "p",
    null,
    text,
    links.map(([href, label], place) => [place ? " · " : " ", h("a", { href }, label)]),
  );

export const nobodyAlive = () =>
  !livingParty().length &&
  insteadOfForm(
    t("The party has nobody alive in it."),
    ["#build", t("Make a character")],
    ["#sheet", t("See who is at the table")],
  );

/** @param {string} text */
export const nobodyElse = (text) => insteadOfForm(text, ["#prepare", t("Add opponents")]);

/** For a form that takes hours. */
export const notInAFight = () =>
  isFighting(store.table) &&
  insteadOfForm(t("This must wait until the fight is over."), ["#fight", t("Back to the fight")]);

export const fightNote = () =>
  isFighting(store.table) &&
  note(
    t("A fight is on: those on the map act in their turn, for AP."),
    " ",
    h("a", { href: "#fight" }, t("Back to the fight")),
  );

/** A screen of one panel. @param {string} heading @param {Operation[]} operations @param {View[]} body */
export const screen = (heading, operations, ...body) =>
  columns(panel("camp-form", heading, null, body), operations);

/** What goes under a button that rolls. @param {string} cause */
export const afterRoll = (cause) => [refusalOf(cause), ownDiceSwitch()];

/** The place keeps its radiation from one screen to the next. @returns {[Schema.RadiationZone, View, View]} */
export function radiation() {
  const [{ zone }, keep] = draft("camp/place", { zone: /** @type {Schema.RadiationZone} */ ("NONE") });
  return [
    zone,
    menuField(t("Radiation here"), choicesOf("RadiationZone"), zone, (picked) => keep({ zone: picked })),
    zone !== "NONE" && note(rowOf("radiation-zones", zone)?.text),
  ];
}

/** `play`, and then bring its result into view. @param {string} cause @param {(playing: Play) => unknown} action @param {() => void} [played] */
export const playAndShow = (cause, action, played) =>
  play(cause, action, () => {
    played?.();
    requestAnimationFrame(revealResult);
  });

/** @param {string} cause @param {ActionRequest} request @param {() => void} [played] */
export const perform = (cause, request, played) =>
  playAndShow(cause, (playing) => playing.perform(request), played);

/** One request for each of several characters, as one action. @param {Play} playing @param {Character[]} characters @param {Operation} operation @param {Json} input */
export async function runForEach(playing, characters, operation, input) {
  const present = characters.map(({ ref }) => characterAt(playing.table, ref));
  const stepFor = (/** @type {Character} */ { ref }) => ({ [operation]: { ...input, character: ref } });
  const fighting = present.filter((each) => isInFight(playing.table, each));
  const rest = present.filter((each) => !fighting.includes(each));
  if (fighting.length) await playing.act(...fighting.map(stepFor));
  if (rest.length === 1) await playing.run(operation, { ...input, character: rest[0] });
  if (rest.length > 1) await playing.run("batch", { characters: rest, steps: rest.map(stepFor) });
}
