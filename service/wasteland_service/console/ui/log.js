// The latest action in full, and the earlier ones a click away.

import { h, redraw } from "../shared/dom.js";
import { store } from "../table/store.js";
import { button, note, panel } from "../shared/controls.js";
import { outcomeView } from "./outcome.js";

/** An earlier action that was picked, which holds until the log changes. @type {{log?: Action[], action?: Action}} */
let picked = {};

/** @param {Action} action */
export const isAstate = ({ calls }) => calls[0].operation.startsWith("astate");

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
  const action = shownAction(belongs);
  return panel("result", "Result", null, action ? action.calls.map(outcomeView) : note(invitation));
}

/** @param {(action: Action) => boolean} belongs */
export function logPanel(belongs) {
  const { log } = store.table;
  const [actions, shown] = [log.filter(belongs), shownAction(belongs)];
  /** @param {Action} action */
  function pick(action) {
    picked = { log, action };
    redraw();
    revealResult();
  }
  return (
    actions.length > 1 &&
    panel(
      "log",
      "Log",
      null,
      h(
        "ol",
        { reversed: true },
        actions.toReversed().map((action) =>
          h(
            "li",
            null,
            button(action.calls.map(({ summary }) => summary).join(" "), () => pick(action), {
              class: "entry",
              "aria-current": action === shown,
            }),
          ),
        ),
      ),
    )
  );
}
