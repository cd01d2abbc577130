// An action from a link, played again. It never touches the visitor's own table.

import { charactersIn, operationNamed } from "../api/description.js";
import { lookUp, remembered } from "../shared/lookups.js";
import { ground, legend, placed, tokenParts } from "../fight/ground.js";
import { landingOverlay } from "../fight/overlay.js";
import { h } from "../shared/dom.js";
import { teamClass } from "../table/characters.js";
import { note, panel } from "../shared/controls.js";
import { outcomeView } from "../ui/outcome.js";
import { readReplay } from "../ui/replay-link.js";
import { refusal } from "../shared/refusal.js";

/** @param {string} [version] @param {string} [payload] */
export function replayView(version = "", payload = "") {
  const { value: made, problem } = remembered(`replay ${version} ${payload}`, () =>
    readReplay(version, payload),
  );
  return h(
    "div.stack.replay",
    null,
    panel(
      "result",
      "A replayed action",
      h("a", { href: "#fight" }, "Go to your own table"),
      note("A link has the service play an action again, with the same dice. Your own table is untouched."),
      refusal(problem),
      made && outcomeView(made),
    ),
    made && lookUp(made.operation, made.input).value && scene(made),
  );
}

/** Where everyone stood. @param {Call} made */
function scene(made) {
  const cast = charactersIn(operationNamed(made.operation).input, made.input).filter(
    ({ character }) => character.position,
  );
  const characters = cast.map(({ field, character }) => ({
    ...character,
    ref: character.ref ?? field,
    position: { x: 0, y: 0, ...character.position },
  }));
  const landed = landingOverlay(made);
  return (
    cast.length > 1 &&
    h(
      "section.panel.map",
      { "aria-label": "Map" },
      ground(
        characters.map(({ position }) => position),
        1,
        landed?.shapes,
        (scale) =>
          characters.map((character, place) =>
            h(
              "g.token",
              {
                class: `${teamClass({ characters }, character)} ${cast[place].field}`,
                transform: placed(character.position, scale),
              },
              tokenParts(character),
            ),
          ),
      ),
      landed && h("footer", null, legend(landed.legend)),
    )
  );
}
