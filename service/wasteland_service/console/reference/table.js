// A whole table. Its headings and its first column stay in view as it scrolls.

import { dataTable, note } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { rowsOf } from "../shared/reference.js";
import { groupOf, tableTitle } from "../shared/table-titles.js";
import { descriptionOf } from "./book.js";
import { cell, textOf } from "./cells.js";
import { keyOf, packOf, rowLink } from "./links.js";
import { factList, MARKED, packTag, page, rulesFact } from "./parts.js";
import { withCode } from "./prose.js";

/** @import { TableName } from "../shared/reference.js" */
/** @import { Column, Layout } from "./types.js" */

/** A column with more letters than this in a cell wraps. */
const LONG_TEXT = 24;

/** @param {TableName} table @param {Layout} layout @param {string} [marked] The key of a row to point out. */
export function tablePage(table, layout, marked) {
  const rows = rowsOf(table);
  /** @type {Column[]} */
  const named = layout.card ? [[t("Name"), (row) => rowLink(table, row)]] : [];
  const columns = [...named, ...layout.columns]
    .map((column) => {
      const cells = rows.map((row) => cell(column, row));
      return { heading: column[0], cells, width: Math.max(...cells.map((each) => textOf(each).length)) };
    })
    .filter(({ width }) => width > 0);
  const [lead, ...others] = columns;
  /** @param {object} row @param {number} place */
  const line = (row, place) =>
    h(
      "tr",
      keyOf(row) === marked ? { key: `marked ${marked}`, ...MARKED } : { key: keyOf(row) },
      h("th", { scope: "row" }, lead.cells[place], packTag(packOf(row))),
      others.map(({ cells, width }) => h("td", { class: width > LONG_TEXT && "book-long" }, cells[place])),
    );
  const title = tableTitle(table);
  return page(
    title,
    [groupOf(table)?.title],
    note(withCode(descriptionOf(table))),
    factList([rulesFact(layout)], "book-related"),
    dataTable(
      title,
      columns.map(({ heading }) => heading),
      rows.map(line),
    ),
  );
}
