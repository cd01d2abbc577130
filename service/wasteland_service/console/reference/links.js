// The address and the name of everything in the rulebook.

import { h } from "../shared/dom.js";
import { gearRow, rowOf } from "../shared/reference.js";
import { tableTitle } from "../shared/table-titles.js";
import { capitalized, term } from "../shared/words.js";

/** @import { TableName } from "../shared/reference.js" */

/** @param {string[]} steps */
export const address = (...steps) => ["#reference", ...steps.map(encodeURIComponent)].join("/");

/** @param {object} row */
export const keyOf = (row) => String(Object.values(row)[0]);

/** The pack that a row came from. @param {object} row */
export const packOf = (row) => keyOf(row).match(/^([^:]+):/)?.[1];

/** Of a row that has a card, or of a rule. @param {Json} row @returns {string} */
export const rowName = (row) =>
  row.name ?? row.title ?? (row.state ? capitalized(row.state) : term("Race", row.race));

/** @param {TableName} table @param {object} row */
export const rowLink = (table, row) => h("a", { href: address(table, keyOf(row)) }, rowName(row));

/** @param {TableName} table */
export const tableLink = (table) => h("a", { href: address(table) }, tableTitle(table));

/** Words a key of this table as a link to its row. @param {TableName} table */
export const linkTo = (table) => (/** @type {string} */ key) => {
  const row = rowOf(table, key);
  return row && rowLink(table, row);
};

/** @param {string} catalogId */
export function gearLink(catalogId) {
  const found = gearRow(catalogId);
  return found && rowLink(found.table, found.row);
}
