// Modal dialogs. One may open over another. A host draws `dialogs()` once.
// Esc closes one at any time, so what is typed in it belongs in a draft.

import { button } from "./controls.js";
import { h, redraw } from "./dom.js";
import { t } from "./language.js";

/** @type {Set<() => View>} */
const open = new Set();
let opened = 0;

export const hasDialog = () => open.size > 0;
export const dialogs = () => [...open].map((draw) => draw());

/**
 * Resolves to what `close` is given, or to `undefined` if the dialog is dismissed.
 * @param {string} heading @param {(close: (answer?: any) => void) => View} body @returns {Promise<any>}
 */
export function openDialog(heading, body) {
  const id = `dialog-${++opened}`;
  return new Promise((resolve) => {
    /** @type {HTMLDialogElement | undefined} */
    let shown;
    /** @param {unknown} [answer] */
    function close(answer) {
      // Closing it before it is removed gives the focus back to whatever opened it.
      shown?.close();
      open.delete(draw);
      redraw();
      resolve(answer);
    }
    const mounted = (/** @type {HTMLDialogElement} */ element) => (shown = element).showModal();
    const draw = () =>
      h(
        "dialog",
        { id, key: id, "aria-labelledby": `${id}-heading`, mounted, onclose: () => close() },
        h(
          "header",
          null,
          h("h2", { id: `${id}-heading` }, heading),
          button(t("Close"), () => close(), { class: "quiet" }),
        ),
        h("div.dialog-body", null, body(close)),
      );
    open.add(draw);
    redraw();
  });
}
