// The Fight view: the map, beside either the set-up or the turn that is under way.

import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { replayOf } from "../shared/lookups.js";
import { isFighting } from "../table/fight.js";
import { isAstate, logPanel, resultPanel, shownAction } from "../ui/log.js";
import { isPlayingItself, onShow } from "./autoplay.js";
import { mapPanel } from "./map.js";
import { orderBar } from "./order.js";
import { rosterPanel } from "./roster.js";
import { setupPanels } from "./setup.js";
import { stepsOf } from "./steps.js";
import { tracesOf } from "./traces.js";
import { turnPanel } from "./turn.js";

/** @param {Action} action */
const isFallout = (action) => !isAstate(action);

/** The steps of the action whose result is on show, if it was one that the map can show. */
function stepsOnShow() {
  const made = shownAction(isFallout)?.calls.at(-1);
  const isOnMap = made && ["act", "autoPlay", "attack", "burst", "throw"].includes(made.operation);
  const result = isOnMap && replayOf(made).value;
  return result ? stepsOf({ ...made, result }) : [];
}

export function fightView() {
  const { table, steps } = onShow();
  const playing = isPlayingItself() ? (steps ?? []) : undefined;
  const { panel, focus } = isFighting(table)
    ? turnPanel(table, table.log.findLast(isFallout), playing)
    : setupPanels(table);
  const invitation = t(
    "Each result appears here: every die, every modifier with its rule, and what changed.",
  );
  return h(
    "div.fight-view",
    null,
    h(
      "div.column.fight-middle",
      null,
      isFighting(table) && orderBar(table, Boolean(playing)),
      mapPanel(table, focus, tracesOf(playing?.slice(-1) ?? stepsOnShow())),
    ),
    h("div.column.fight-right", null, panel),
    h("div.column.fight-told", null, !playing && resultPanel(isFallout, invitation), logPanel(isFallout)),
    h("div.column.fight-left", null, rosterPanel(table)),
  );
}
