import { h, redraw } from "../lib/dom.js";
import { field, form, note } from "./controls.js";
import { openDialog } from "./dialog.js";

/** @param {boolean} refused Whether a key was tried already. @returns {Promise<string | undefined>} */
export function askForKey(refused) {
  let complaint = refused ? "That key is not one of this server's." : "";
  return openDialog("This server needs an API key", (close) =>
    form(
      ({ key }) => {
        if (/^[ -~]+$/.test(key.trim())) return close(key.trim());
        complaint = "A key is made of plain letters, digits and punctuation.";
        redraw();
      },
      field("API key", h("input", { name: "key", type: "password", autocomplete: "off", autofocus: true })),
      complaint && h("p.refusal", { role: "alert" }, complaint),
      note("It is kept until this tab closes, and is never put in a link or a saved file."),
      h("button.primary", null, "Use this key"),
    ),
  );
}
