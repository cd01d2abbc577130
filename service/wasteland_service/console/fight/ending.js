// The end of a fight.

import { winnerFields } from "../shared/actions/winner.js";
import { button, folded, form } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { draft, dropDraft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { refusalOf } from "../shared/refusal.js";
import { onMap } from "../table/fight.js";
import { store } from "../table/store.js";
import { endFight } from "./acting.js";
import { deedButtons } from "./deeds.js";
import { isDead, sideName, sideOf } from "./sides.js";

const DRAFT = "fight/ending";

/** Who has won, and the way on. @param {Table} table @param {Character | undefined} actor */
export function outcome(table, actor) {
  const { winner } = table.progress;
  const verdict = winner
    ? t("The fight is over: {side} won.", { side: sideName(table, winner) })
    : t("The fight is over, and nobody has won.");
  return h(
    "div.stack.fight-over",
    null,
    h("p.summary", { role: "status" }, verdict),
    button(t("On to XP and loot"), () => endFight("ending"), { class: "primary" }),
    refusalOf("ending"),
    actor && folded(t("Play on in turns, as to aid the dying"), deedButtons(table, actor)),
  );
}

/** @param {() => void} close */
function surrender(close) {
  const { table } = store;
  const [picked, keep] = draft(DRAFT, { winner: "" });
  const sides = new Set(onMap(table).flatMap((each) => (isDead(each) ? [] : sideOf(each))));
  const winner = sides.has(picked.winner) ? picked.winner : undefined;
  /** @type {import("../shared/controls.js").Option[]} */
  const options = [...sides].map((side) => [side, sideName(table, side)]);
  return form(
    () =>
      endFight("surrender", winner, () => {
        dropDraft(DRAFT);
        close();
      }),
    winnerFields(options, winner, (side) => keep({ winner: side })),
    refusalOf("surrender"),
  );
}

export const askToEnd = () => openDialog(t("End the fight now?"), surrender);
