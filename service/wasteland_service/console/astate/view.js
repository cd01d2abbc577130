// The second game: its characters and vehicles, and a form for each thing that they can do.

import { takes } from "../client/operations.js";
import { fieldRow, isRefused, submitButton } from "../shared/actions/fields.js";
import { button, figures, form, note, panel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft } from "../shared/drafts.js";
import { listing, t } from "../shared/language.js";
import { lookUp } from "../shared/lookups.js";
import { Problem } from "../shared/problem.js";
import { refusal, refusalOf } from "../shared/refusal.js";
import { percent } from "../shared/words.js";
import { play } from "../table/play.js";
import { store } from "../table/store.js";
import { isAstate, logPanel, resultPanel, revealResult } from "../ui/log.js";
import { ownDiceSwitch } from "../ui/toolbar.js";
import { astateActions } from "./actions.js";
import { editRules } from "./editing.js";
import { Questions } from "./questions.js";
import { roster } from "./roster.js";
import { rulesInWords } from "./words.js";

/** @import { AstateAction } from "./actions.js" */

/** @param {Answer<Json>} odds */
function oddsView({ value = {}, problem, pending }) {
  const { success, target, wounded, death, destroyed } = value;
  const shown = [
    typeof target === "number" && [t("Chance"), percent(success)],
    typeof target === "number" && [t("Roll at most"), target],
    wounded && [t("Wounded"), percent(wounded)],
    death && [t("Killed"), percent(death)],
    destroyed && [t("Destroyed"), percent(destroyed)],
  ];
  return h("div.action-odds", { "aria-busy": pending }, refusal(problem) ?? figures(shown.filter(Boolean)));
}

/** @param {AstateAction} action */
function actionPanel({ operation, tab, verb, input, odds }) {
  const key = `astate/${operation}`;
  const [typed, keep] = draft(key, {});
  /** @param {Table} table */
  function asked(table) {
    const ask = new Questions(table, typed, keep);
    return { ask, request: { ...input(ask), rules: table.astateRules } };
  }
  const { ask, request } = asked(store.table);
  const chances = !ask.lacking && odds ? lookUp(...odds(request), key) : undefined;
  /** @param {import("../table/play.js").Play} playing */
  function run(playing) {
    const now = asked(playing.table);
    if (now.ask.lacking) throw new Problem(now.ask.lacking);
    return playing.run(operation, now.request);
  }
  const rules = rulesInWords(store.table.astateRules);
  return panel(
    "astate-form",
    tab,
    takes(operation, "askFor") && ownDiceSwitch(),
    h(
      "div",
      { key },
      form(
        () => play(key, run, revealResult),
        fieldRow(ask.fields),
        ask.lacking ? note(ask.lacking) : chances && oddsView(chances),
        submitButton(verb, Boolean(ask.lacking) || isRefused(chances)),
        refusalOf(key),
      ),
    ),
    h(
      "p.note",
      null,
      button(
        rules.length
          ? t("Your rules: {rules}", { rules: listing(rules) })
          : t("Set your table's rules for shock"),
        editRules,
        { class: "link" },
      ),
    ),
  );
}

/** @param {string} [wanted] */
export function astateView(wanted) {
  const actions = astateActions();
  const current = actions.find(({ operation }) => operation === wanted) ?? actions[0];
  const invitation = t(
    "a|state has the same dice and explanations as Fallout, and none of its rules. Wounds stay on the characters, and damage on the vehicles.",
  );
  return h(
    "div.astate",
    null,
    h(
      "nav.tabs",
      { "aria-label": t("What to do") },
      actions.map((each) =>
        h("a", { href: `#astate/${each.operation}`, "aria-current": each === current }, each.tab),
      ),
    ),
    h("div.column.astate-roster", null, roster(store.table)),
    actionPanel(current),
    h("div.column", null, resultPanel(isAstate, invitation), logPanel(isAstate)),
  );
}
