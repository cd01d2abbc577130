// The latest action in full, and the earlier ones a click away.

import { button, note, panel } from "../shared/controls.js";
import { h, redraw, set } from "../shared/dom.js";
import { language, t } from "../shared/language.js";
import { replayOf } from "../shared/lookups.js";
import { resultCard } from "../shared/result/card.js";
import { headlineOf } from "../shared/result/steps.js";
import { store } from "../table/store.js";
import { shareButton } from "./share.js";

const LAST_FEW = 10;
const state = { all: false };

/** An earlier action that was picked, which holds until the log changes. @type {{log?: Action[], action?: Action}} */
let picked = {};

/** @param {Action} action */
export const isAstate = ({ calls: [{ operation, input }] }) =>
  operation.startsWith("astate") || (operation === "batch" && !input.characters?.length);

/** @param {(action: Action) => boolean} belongs */
export function shownAction(belongs) {
  const { log } = store.table;
  return picked.log === log && picked.action && belongs(picked.action)
    ? picked.action
    : log.findLast(belongs);
}

/** Bring the result into view, if none of it is. */
export function revealResult() {
  const result = document.querySelector(".result");
  const top = result?.getBoundingClientRect().top ?? 0;
  if (top < 0 || top > innerHeight * 0.85)
    result?.querySelector("header")?.scrollIntoView({ block: "center" });
}

/** @param {(action: Action) => boolean} belongs @param {string} invitation What to say while there is none. */
export function resultPanel(belongs, invitation) {
  const cards = shownAction(belongs)?.calls.map((made) => resultCard(made, { footer: shareButton }));
  return panel("result", t("Result"), null, cards ?? note(invitation));
}

/** One that was logged in another language is asked for again. If that fails, its own words stand. @param {Call} made */
function summaryOf(made) {
  const result = (made.language ?? "en") !== language() && replayOf(made).value;
  return result ? headlineOf(result) : made.summary;
}

/** @param {(action: Action) => boolean} belongs */
export function logPanel(belongs) {
  const { log } = store.table;
  const [actions, shown] = [log.filter(belongs), shownAction(belongs)];
  const listed = actions.toReversed().slice(0, state.all ? undefined : LAST_FEW);
  /** @param {Action} action */
  function entry(action) {
    function pick() {
      picked = { log, action };
      redraw();
      revealResult();
    }
    const props = { class: "entry", "aria-current": action === shown };
    return h("li", null, button(action.calls.map(summaryOf).join(" "), pick, props));
  }
  return (
    actions.length > 1 &&
    panel(
      "log",
      t("Log"),
      listed.length < actions.length &&
        button(t("Show all {count}", { count: actions.length }), () => set(state, { all: true }), {
          class: "small",
        }),
      h("ol", { reversed: true }, listed.map(entry)),
    )
  );
}
