// Undo, files, and whatever there is to say about keeping the table.

import { h } from "../lib/dom.js";
import { same } from "../lib/values.js";
import { exampleTable } from "../table/example.js";
import { download, openFile, saveFile } from "../table/files.js";
import { storage, unreadableTables } from "../table/storage.js";
import { change, redo, store, undo } from "../table/store.js";
import { button } from "./controls.js";
import { hasDialog, openDialog } from "./dialog.js";
import { refusalOf } from "./rules.js";

/** It asks first, because undo does not outlast a reload. */
async function reset() {
  const sure =
    same(store.table, exampleTable()) ||
    (await openDialog("Reset the table?", (close) => [
      h("p", null, "The example replaces your characters and log. Undo brings them back, until you reload."),
      h(
        "div.row",
        null,
        button("Reset the table", () => close(true), { class: "strong" }),
        button("Save it to a file first", saveFile),
      ),
    ]));
  if (sure) change("table", exampleTable);
}

export function toolbar() {
  /** @param {Json} event */
  function onchange({ target }) {
    if (target.files.length) openFile(target.files[0]);
    target.value = "";
  }
  const quiet = { class: "quiet" };
  // While a change is on its way there is something to undo, and the queue keeps the two in order.
  return h(
    "div.toolbar",
    { role: "group", "aria-label": "The table" },
    button("Undo", undo, {
      ...quiet,
      "aria-disabled": !store.past.length && !store.waiting,
      title: "Ctrl+Z",
    }),
    button("Redo", redo, { ...quiet, "aria-disabled": !store.future.length, title: "Ctrl+Shift+Z" }),
    button("Save", saveFile, { ...quiet, title: "Save the table to a file" }),
    button("Open", () => document.getElementById("file")?.click(), { ...quiet, title: "Open a saved table" }),
    button("Reset", reset, { ...quiet, title: "Go back to the example" }),
    h("input", { id: "file", type: "file", accept: ".json,application/json", hidden: true, onchange }),
  );
}

export function notices() {
  return h(
    "div.notices",
    null,
    refusalOf("table"),
    (storage.failing || storage.blocked) &&
      h(
        "p.warning",
        { role: "status" },
        "This browser is not keeping the table. Save it to a file before you leave.",
      ),
    unreadableTables().map(({ reason, text, discard }) =>
      h(
        "div.warning.row",
        { role: "status" },
        h(
          "span",
          null,
          `The table kept in this browser could not be read (${reason}). It has been set aside, untouched.`,
        ),
        button("Download it", () => download("wasteland-table-unreadable.json", text()), { class: "small" }),
        button("Discard it", discard, { class: "small" }),
      ),
    ),
  );
}

/** Ctrl+Z, except where it belongs to a box that is being typed in. @param {KeyboardEvent} event */
export function onShortcut(event) {
  const typing =
    event.target instanceof Element &&
    event.target.matches("textarea, input:not([type=checkbox], [type=radio])");
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || typing || hasDialog()) return;
  event.preventDefault();
  if (event.shiftKey) redo();
  else undo();
}
