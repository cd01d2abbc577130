// Requests that take seconds and change nothing. They stay out of the queue, so the table can be played meanwhile.

import { complaints } from "../shared/complaints.js";
import { button } from "../shared/controls.js";
import { h, set } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { asProblem } from "../shared/problem.js";

/** @import { Problem } from "../shared/problem.js" */
/** @typedef {(isWanted: () => boolean) => Promise<unknown>} Work It is to ask `isWanted` before it keeps an answer. */

/** One such piece of work at a time, which can be stopped and tried again. */
export class SlowWork {
  /** @type {{running?: symbol, problem?: Problem, work?: Work}} */
  #state = {};

  get isRunning() {
    return Boolean(this.#state.running);
  }

  /** @param {Work} work */
  start(work) {
    const running = Symbol();
    const isWanted = () => this.#state.running === running;
    set(this.#state, { running, work, problem: undefined });
    work(isWanted)
      .catch((error) => isWanted() && set(this.#state, { problem: asProblem(error) }))
      .finally(() => isWanted() && set(this.#state, { running: undefined }));
  }

  stop() {
    set(this.#state, { running: undefined, problem: undefined });
  }

  refusal() {
    const { problem, work } = this.#state;
    if (!problem || !work) return null;
    return h(
      "div.refusal",
      { role: "alert", "data-code": problem.details.code },
      complaints(problem).map((line) => h("p", null, line)),
      h(
        "div.row",
        null,
        problem.passing && button(t("Try again"), () => this.start(work), { class: "link" }),
        button(t("Dismiss"), () => this.stop(), { class: "link" }),
      ),
    );
  }
}
