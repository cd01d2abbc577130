// The game's tables, with the table's homebrew, in the reader's language.

import { host } from "./host.js";

/** @typedef {keyof Schema.ReferenceTables} TableName */

export const GEAR = /** @type {const} */ ([
  "weapons",
  "ammunition",
  "armor",
  "chems",
  "items",
  "traps",
  "modifications",
]);

/** @template {TableName} T @param {T} table @returns {Row<T>[]} */
export const rowsOf = (table) => host.reference()?.tables[table].rows ?? [];

/** The row with a key, which is always a table's first column. @template {TableName} T @param {T} table @param {string | undefined} key */
export const rowOf = (table, key) => rowsOf(table).find((row) => Object.values(row)[0] === key);

/** The catalogue's row for any piece of gear, and its table. @param {string | undefined} catalogId */
export function gearRow(catalogId) {
  for (const table of GEAR) {
    const row = rowOf(table, catalogId);
    if (row) return { table, row };
  }
  return undefined;
}

/** What to call a weapon, a suit of armour or anything carried. @param {Json} thing @returns {string | undefined} */
export function gearName(thing) {
  const inner = thing.weapon ?? thing.armor;
  return thing.name ?? gearRow(thing.catalogId)?.row.name ?? (inner && gearName(inner));
}
