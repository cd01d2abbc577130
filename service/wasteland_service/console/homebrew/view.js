// The table's own content and rules: drop in a file, and see its problems or its rows.

import { fetchFile } from "../api/server.js";
import { button, field, note, panel, textBox } from "../shared/controls.js";
import { h, set } from "../shared/dom.js";
import { download } from "../shared/download.js";
import { draft } from "../shared/drafts.js";
import { PACK_FILES, packProblems, packRows } from "../shared/homebrew.js";
import { t } from "../shared/language.js";
import { refusalOf } from "../shared/refusal.js";
import { tableTitle } from "../shared/table-titles.js";
import { enqueue } from "../shared/tasks.js";
import { store } from "../table/store.js";
import { optionalRulesPanel } from "./house-rules.js";
import { addPack, removePack } from "./packs.js";

/** @import { TableName } from "../shared/reference.js" */

const state = { isOver: false, tried: /** @type {string[]} */ ([]) };

export function homebrewView() {
  const { table } = store;
  return h(
    "div.halves",
    null,
    h("div.stack", null, importPanel(), table.packs.map(packPanel), refusalOf("packs")),
    optionalRulesPanel(table),
  );
}

function importPanel() {
  const [{ name }, keep] = draft("homebrew", { name: /** @type {string | undefined} */ (undefined) });
  /** @param {File[]} files */
  function take(files) {
    set(state, { isOver: false, tried: files.map((file) => file.name) });
    for (const file of files) addPack(file, files.length > 1 ? undefined : name?.trim());
  }
  /** @param {Json} event */
  function onchange({ target }) {
    take([...target.files]);
    target.value = "";
  }
  const dropping = {
    class: state.isOver && "over",
    ondragover: (/** @type {DragEvent} */ event) => (event.preventDefault(), set(state, { isOver: true })),
    ondragleave: () => set(state, { isOver: false }),
    ondrop: (/** @type {DragEvent} */ event) => (
      event.preventDefault(),
      take([...(event.dataTransfer?.files ?? [])])
    ),
  };
  const getTemplate = () =>
    enqueue("template", async () => download("homebrew.xlsx", await fetchFile("v1/packs/template")));
  return panel(
    "import",
    t("Your own content"),
    button(t("Get a blank workbook"), getTemplate, { class: "small" }),
    refusalOf("template"),
    note(
      t(
        "Add weapons, armour, chems, perks, creatures and more. They work wherever the game's own do, and are saved with the table.",
      ),
    ),
    h(
      "div.drop-zone",
      dropping,
      h("p", null, t("Drop a spreadsheet or a pack here")),
      button(t("Choose a file"), () => document.getElementById("pack-file")?.click(), { class: "strong" }),
      note(t("An .xlsx or .ods workbook, a CSV named after its table, or a pack's JSON")),
      h("input", {
        id: "pack-file",
        type: "file",
        accept: PACK_FILES,
        multiple: true,
        hidden: true,
        onchange,
      }),
    ),
    field(
      t("The pack's name"),
      textBox(name, (typed) => keep({ name: typed }), { placeholder: t("The name of the file") }),
      note(t("A file replaces the pack of the same name.")),
    ),
    state.tried.map(packProblems),
  );
}

/** @param {Schema.ImportedPack} pack */
function packPanel({ name, content, rows }) {
  const tables = rows.map(({ table }) => /** @type {TableName} */ (table));
  return h(
    "section.panel.pack",
    { key: name, "aria-label": name },
    h(
      "header",
      null,
      h("h2", null, name),
      h(
        "div.row",
        null,
        button(t("Download"), () => download(`${name}.json`, content), { class: "small" }),
        button(t("Remove"), () => removePack(name), { class: "small" }),
      ),
    ),
    !tables.length && note(t("It has no rows.")),
    tables.map((table) =>
      h("div", null, h("h3", null, tableTitle(table)), h("ul.pack-rows", null, linksTo(table, name))),
    ),
  );
}

/** @param {TableName} table @param {string} pack */
const linksTo = (table, pack) =>
  packRows(table, pack).map(({ key, name }) =>
    h("li", null, h("a", { href: `#reference/${table}/${encodeURIComponent(key)}` }, name)),
  );
