// What else a turn can hold, beyond the service's list of options. Each opens a form of its own.

import { takes } from "../client/operations.js";
import { checkForm, opposedCheckForm } from "../shared/actions/check.js";
import { chemForm } from "../shared/actions/chem.js";
import { healForm } from "../shared/actions/heal.js";
import { button, note } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { dropDraft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { refusalOf } from "../shared/refusal.js";
import { dismiss } from "../shared/tasks.js";
import { onMap } from "../table/fight.js";
import { store } from "../table/store.js";
import { ownDiceSwitch } from "../ui/toolbar.js";
import { act, perform } from "./acting.js";
import { errandsOf } from "./errands.js";
import { shortForm } from "./questions.js";
import { isDead, sideOf } from "./sides.js";

/** @import { ActionRequest } from "../shared/actions/request.js" */

/** @typedef {[name: string, label: string, form: (key: string, done: () => void) => View]} Entry */

/** @param {Table} table @param {Character} character @returns {Entry[]} */
function deedsOf(table, character) {
  const others = onMap(table).filter(({ ref }) => ref !== character.ref);
  const living = others.filter((each) => !isDead(each));
  const after = [refusalOf("deed"), ownDiceSwitch()];
  const lighting = table.situation.lighting ?? "FULL";
  /** @param {string} key @param {() => void} done */
  const props = (key, done) => ({
    ...{ key, character, others: living, lighting, after, inCombat: true },
    submit: (/** @type {ActionRequest} */ request) => perform("deed", request, done),
  });
  const patient =
    living.find((each) => sideOf(each) === sideOf(character) && (each.hitPoints ?? 0) < 0)?.ref ??
    character.ref;
  return [
    ["heal", t("First aid"), (key, done) => healForm({ ...props(key, done), patient })],
    ["chem", t("Take or give a chem"), (key, done) => chemForm(props(key, done))],
    ["check", t("Make a check"), (key, done) => checkForm(props(key, done))],
    [
      "contest",
      t("Opposed check"),
      (key, done) => opposedCheckForm({ ...props(key, done), opponents: living }),
    ],
    ...errandsOf(character, living).map(([name, label, questions]) => {
      /** @type {Entry[2]} */
      const form = (key, done) =>
        shortForm(key, (ask) => {
          const { step, ...deed } = questions(ask);
          const rolls = takes(/** @type {Operation} */ (Object.keys(step)[0]), "askFor");
          const under = rolls ? after : refusalOf("deed");
          return { label, submit: () => act("deed", [step], done), after: under, ...deed };
        });
      return /** @type {Entry} */ ([name, label, form]);
    }),
  ];
}

/** @param {string} ref @param {Entry} entry */
function openDeed(ref, [name, label]) {
  const key = `fight/${name}/${ref}`;
  dismiss("deed");
  return openDialog(label, (close) => {
    const { table } = store;
    const character = onMap(table).find((each) => each.ref === ref && ref === table.turn);
    const form = character && deedsOf(table, character).find(([each]) => each === name)?.[2];
    function done() {
      dropDraft(key);
      close();
    }
    return form ? form(key, done) : note(t("This can no longer be done."));
  });
}

/** @param {Table} table @param {Character} actor */
export const deedButtons = (table, actor) =>
  h(
    "div.turn-deeds",
    null,
    deedsOf(table, actor).map((entry) =>
      button(entry[1], () => openDeed(actor.ref, entry), { key: entry[0], "aria-haspopup": "dialog" }),
    ),
  );
