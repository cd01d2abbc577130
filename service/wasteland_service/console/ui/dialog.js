// Modal dialogs. One may open over another.

import { h, redraw } from "../lib/dom.js";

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
    /** @param {unknown} [answer] */
    function close(answer) {
      // Closing it before it is removed gives the focus back to whatever opened it.
      /** @type {HTMLDialogElement | null} */ (document.getElementById(id))?.close();
      open.delete(draw);
      redraw();
      resolve(answer);
    }
    const mounted = (/** @type {HTMLDialogElement} */ element) => element.showModal();
    const draw = () =>
      h(
        "dialog",
        { id, key: id, "aria-labelledby": `${id}-heading`, mounted, onclose: () => close() },
        h(
          "header",
          null,
          h("h2", { id: `${id}-heading` }, heading),
          h("button.quiet", { type: "button", onclick: () => close() }, "Close"),
        ),
        h("div.dialog-body", null, body(close)),
      );
    open.add(draw);
    redraw();
  });
}
