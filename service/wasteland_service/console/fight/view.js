import { chosen } from "../table/chosen.js";
import { actionsPanel } from "../fight/actions.js";
import { attackPanel } from "../fight/attack.js";
import { mapPanel } from "../fight/map.js";
import { planOf } from "../fight/plan.js";
import { rankingPanel } from "../fight/ranking.js";
import { rosterPanel } from "../fight/roster.js";
import { turnBar } from "../fight/turns.js";
import { h } from "../shared/dom.js";

import { store } from "../table/store.js";
import { isAstate, logPanel, resultPanel, shownAction } from "../ui/log.js";

const INVITATION =
  "Roll the attack, and the referee's answer appears here: every die, every modifier with its rule, and what " +
  "changed. This page knows no rules. It asks the same API that your own app would.";

/** @param {Action} action */
const isFallout = (action) => !isAstate(action);

export function fightView() {
  const { table } = store;
  const plan = planOf(table);
  const { attacker } = chosen(table);
  return h(
    "div.fight",
    null,
    h(
      "div.column.middle",
      null,
      turnBar(table),
      mapPanel(table, plan, shownAction(isFallout)?.calls.at(-1)),
      resultPanel(isFallout, INVITATION),
      logPanel(isFallout),
    ),
    h("div.column.right", null, attackPanel(table, plan), plan && rankingPanel(table, plan)),
    h("div.column.left", null, rosterPanel(table), attacker && actionsPanel(table, attacker)),
  );
}
