import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { field, form, note } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";

/** @param {boolean} refused Whether a key was tried already. @returns {Promise<string | undefined>} */
export function askForKey(refused) {
  let complaint = refused ? t("That key is not one of this server's.") : "";
  return openDialog(t("This server needs an API key"), (close) =>
    form(
      ({ key }) => {
        if (/^[ -~]+$/.test(key.trim())) return close(key.trim());
        complaint = t("A key is made of plain letters, digits and punctuation.");
        redraw();
      },
      field(
        t("API key"),
        h("input", { name: "key", type: "password", autocomplete: "off", autofocus: true }),
      ),
      complaint && h("p.refusal", { role: "alert" }, complaint),
      note(t("It is kept until this tab closes, and is never put in a link or a saved file.")),
      h("button.primary", null, t("Use this key")),
    ),
  );
}
