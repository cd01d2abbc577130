import { rowsOf } from "../api/lookups.js";
import { h, redraw, set } from "../lib/dom.js";
import { counted, words } from "../lib/words.js";
import { button, checkbox, field, form, note } from "./controls.js";
import { openDialog } from "./dialog.js";

export const preferences = { ownDice: false };

export const ownDiceSwitch = () =>
  checkbox("Type in our own dice", preferences.ownDice, (ownDice) => set(preferences, { ownDice }), {
    role: "switch",
  });

/**
 * Resolves to the faces, to none if the server is to roll the rest, or to `undefined` if it is called off.
 * @param {{purpose: string, sides: number, count: number}} needs @param {string} roller
 * @returns {Promise<number[] | undefined>}
 */
export function askForDice({ purpose, sides, count }, roller) {
  let complaint = "";
  return openDialog(`${roller} rolls ${count}d${sides}`, (close) =>
    form(
      ({ typed }) => {
        const parts = /** @type {string} */ (typed)
          .normalize("NFKC")
          .split(/[\s,;+]+/)
          .filter(Boolean);
        // Percentile dice show 100 as "00".
        const faces = parts.map((part) => (sides === 100 && /^000?$/.test(part) ? sides : Number(part)));
        const wrong = faces.findIndex((face) => !Number.isInteger(face) || face < 1 || face > sides);
        if (wrong >= 0) complaint = `A d${sides} has no face ${parts[wrong]}.`;
        else if (faces.length !== count) complaint = `Type ${counted(count, "number")}, not ${faces.length}.`;
        else close(faces);
        redraw();
      },
      note(`${words(purpose)}. `, rowsOf("purposes").find((row) => row.purpose === purpose)?.text),
      field(
        count === 1 ? "The face" : "The faces, with spaces between",
        h("input.faces", {
          name: "typed",
          inputmode: count === 1 && "numeric",
          autocomplete: "off",
          autofocus: true,
        }),
      ),
      complaint && h("p.refusal", { role: "alert" }, complaint),
      h(
        "div.row",
        null,
        h("button.primary", null, "Use these dice"),
        button("Let the server roll the rest", () => close([])),
      ),
    ),
  );
}
