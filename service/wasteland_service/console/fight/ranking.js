// Everything that the attacker could do to the target, best first.

import { lookUp } from "../shared/lookups.js";
import { h, set } from "../shared/dom.js";
import { percent } from "../shared/words.js";
import { button, dataTable, folded, note, panel, segments } from "../shared/controls.js";
import { refusal } from "../shared/refusal.js";
import { chooseAttack, sceneOf } from "./plan.js";

const FIRST_FEW = 5;
const state = { by: "damageRank", all: false };

/** @param {Json} option */
const signature = ({ operation, swap, aim, technique, techniques, naturalAttack, bothHands, fromMount }) =>
  [
    operation,
    swap,
    operation === "burst" ? "TORSO" : (aim ?? "TORSO"),
    technique,
    techniques,
    naturalAttack,
    !bothHands,
    !fromMount,
  ].join();

/** @param {Table} table @param {import("./plan.js").Plan} plan */
export function rankingPanel(table, { attacker, target, choice }) {
  const { value, problem, pending } = lookUp("rankAttacks", sceneOf(table, attacker, target), "ranking");
  /** @type {Json[]} */
  const options =
    value?.options.toSorted((/** @type {Json} */ a, /** @type {Json} */ b) => a[state.by] - b[state.by]) ??
    [];
  /** @param {Json} option */
  function row(option) {
    // The whole option is kept: the request takes from it every field that its operation has.
    const pick = () => chooseAttack(attacker, option);
    const current = signature(option) === signature(choice);
    const cells = [
      option.actionPointCost,
      percent(option.hit),
      option.damagePerActionPoint.toFixed(1),
      percent(option.kill),
    ];
    return h(
      "tr",
      { key: signature(option), class: current && "current" },
      h("th", { scope: "row" }, button(option.label, pick, { class: "link", "aria-pressed": current })),
      cells.map((cell) => h("td.number", null, cell)),
    );
  }
  return panel(
    "ranking",
    "Best options",
    segments(
      "Rank by",
      [
        ["damageRank", "Damage"],
        ["killRank", "Kill"],
      ],
      state.by,
      (by) => set(state, { by }),
    ),
    h(
      "div.stack",
      { "aria-busy": pending },
      refusal(problem),
      value &&
        (options.length
          ? dataTable(
              "Options, ranked",
              ["Option", "AP", "Hit", "Per AP", "Kill"],
              options.slice(0, state.all ? undefined : FIRST_FEW).map(row),
            )
          : note(value.summary)),
      options.length > FIRST_FEW &&
        button(
          state.all ? "Show fewer" : `Show all ${options.length}`,
          () => set(state, { all: !state.all }),
          { class: "small" },
        ),
      value?.refused.length > 0 &&
        folded(
          `${value.refused.length} not allowed now`,
          h(
            "ul.reasons",
            null,
            value.refused.map((/** @type {Json} */ { label, detail }) =>
              h("li", null, h("b", null, label), detail),
            ),
          ),
        ),
    ),
  );
}
