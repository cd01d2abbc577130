// An action from a link, played again. It never touches the visitor's own table.

import { mapPicture } from "../fight/picture.js";
import { stepsOf } from "../fight/steps.js";
import { note, panel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { remembered, replayOf } from "../shared/lookups.js";
import { refusal } from "../shared/refusal.js";
import { resultCard } from "../shared/result/card.js";
import { membersOf } from "../shared/result/cast.js";
import { shareButton } from "../ui/share.js";
import { readReplay } from "./link.js";

/** @param {string} [version] @param {string} [payload] */
export function replayView(version = "", payload = "") {
  const { value: made, problem } = remembered(`replay ${version} ${payload}`, () =>
    readReplay(version, payload),
  );
  const result = made && replayOf(made).value;
  return h(
    "div.stack.replay",
    null,
    panel(
      "result",
      t("A replayed action"),
      h("a", { href: "#fight" }, t("Go to your own table")),
      note(
        t("A link has the service play an action again, with the same dice. Your own table is untouched."),
      ),
      refusal(problem),
      made && resultCard(made, { footer: shareButton }),
    ),
    made && result && scene(made, result),
  );
}

/** Where everyone ended up. @param {Call} made @param {Json} result */
function scene({ operation, input }, result) {
  const members = [...membersOf(operation, "input", input), ...membersOf(operation, "result", result)];
  const latest = new Map(members.map(({ id, sheet }) => [id, { ...sheet, ref: id }]));
  const characters = [...latest.values()].filter(({ position }) => position);
  const { map, turn } = result.fight ?? input.fight ?? input;
  return (
    characters.length > 1 &&
    panel(
      "replay-map",
      t("Map"),
      null,
      mapPicture({ characters, map, turn, steps: stepsOf({ operation, input, result }) }),
    )
  );
}
