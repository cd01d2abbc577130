// Undo, files, and whatever there is to say about keeping the table.

import { button, checkbox, note } from "../shared/controls.js";
import { hasDialog, openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { t } from "../shared/language.js";
import { refusalOf } from "../shared/refusal.js";
import { enqueue, isWorking } from "../shared/tasks.js";
import { same } from "../shared/values.js";
import { allDrafts } from "../table/drafts.js";
import { exampleTable } from "../table/example.js";
import { readFile, saveFile } from "../table/files.js";
import { emptyTable } from "../table/format.js";
import { storage, unreadableTables } from "../table/storage.js";
import { prefer, redo, replaceTable, store, undo } from "../table/store.js";
import { languageMenu } from "./language.js";

const example = () => ({ ...emptyTable(), ...exampleTable() });

const hasWork = () =>
  Object.keys(allDrafts()).length > 0 || ![emptyTable(), example()].some((table) => same(table, store.table));

/**
 * Replacing the table is asked about first, because undo does not outlast a reload.
 * @param {string} heading @param {(close: (answer: unknown) => void) => View} choices
 */
const askToReplace = (heading, choices) =>
  openDialog(heading, (close) => [
    hasWork() &&
      h("p", null, t("This replaces the characters, the map, the homebrew and the log that are here.")),
    h("div.row", null, choices(close), hasWork() && button(t("Save this table first"), saveFile)),
    hasWork() && note(t("Undo brings them back, until you reload.")),
  ]);

async function newTable() {
  const table = await askToReplace(t("A new table"), (close) => [
    button(t("Start with an empty table"), () => close(emptyTable()), { class: "strong" }),
    button(t("Start with the example"), () => close(example())),
  ]);
  if (table) await enqueue("table", () => replaceTable(table));
}

/** @param {File} file */
const openFile = (file) =>
  enqueue("table", async () => {
    const { table, drafts } = await readFile(file);
    const confirm = (/** @type {(answer: boolean) => void} */ close) =>
      button(t("Open it"), () => close(true), { class: "strong" });
    if (!hasWork() || (await askToReplace(t("Open {file}?", { file: file.name }), confirm)))
      replaceTable(table, drafts);
  });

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
    { role: "group", "aria-label": t("The table") },
    button(t("Undo"), undo, {
      ...quiet,
      "aria-disabled": !store.past.length && !isWorking(),
      title: "Ctrl+Z",
    }),
    button(t("Redo"), redo, { ...quiet, "aria-disabled": !store.future.length, title: "Ctrl+Shift+Z" }),
    button(t("Save"), saveFile, { ...quiet, title: t("Save the table to a file") }),
    button(t("Open"), () => document.getElementById("file")?.click(), {
      ...quiet,
      title: t("Open a saved table"),
    }),
    button(t("New"), newTable, { ...quiet, title: t("A new table") }),
    languageMenu(),
    h("input", { id: "file", type: "file", accept: ".json,application/json", hidden: true, onchange }),
  );
}

/** It stands beside each button that rolls. */
export function ownDiceSwitch() {
  const { settings } = store.table;
  const toggle = (/** @type {boolean} */ ownDice) => prefer({ settings: { ...settings, ownDice } });
  return checkbox(t("Type in our own dice"), settings.ownDice, toggle, { role: "switch" });
}

export const notices = () => [
  refusalOf("table"),
  (storage.failing || storage.blocked) &&
    h(
      "p.warning",
      { role: "status" },
      t("This browser is not keeping the table. Save it to a file before you leave."),
    ),
  unreadableTables().map(({ reason, text, discard }) =>
    h(
      "div.warning.row",
      { role: "status" },
      h(
        "span",
        null,
        t("The table kept in this browser could not be read ({reason}). It has been set aside, untouched.", {
          reason,
        }),
      ),
      button(t("Download it"), () => download("wasteland-table-unreadable.json", text()), { class: "small" }),
      button(t("Discard it"), discard, { class: "small" }),
    ),
  ),
];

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
