// The game's gear and the table's homebrew, to search and pick from.

import { note } from "../controls.js";
import { h } from "../dom.js";
import { finder } from "../finder.js";
import { t, tn } from "../language.js";
import { GEAR, rowsOf } from "../reference.js";
import { fold, searchFor } from "../spelling.js";
import { tableTitle } from "../table-titles.js";
import { dotted, gearFacts, pounds } from "./gear-facts.js";

/** @import { GearTable } from "./gear-facts.js" */

const PAGE = 30;

/**
 * @param {object} props
 * @param {string} props.key Of the draft that holds the search.
 * @param {GearTable[]} [props.tables] Left out, all of them.
 * @param {(row: Json, table: GearTable) => View} props.buttons What can be done with a row.
 * @param {(row: Json, table: GearTable) => boolean} [props.only] Which rows to list. Fists and teeth never are.
 * @param {(row: Json, table: GearTable) => View} [props.price] In place of the listed value.
 * @param {(row: Json, table: GearTable) => View} [props.below] Under a row, such as its refusal.
 */
export function catalogue({ key, tables, buttons, only = () => true, price = listedValue, below }) {
  const offered = tables ?? GEAR;
  const { search, kind, most, around } = finder(key, {
    kinds: offered.map((table) => [table, tableTitle(table)]),
    page: PAGE,
    searchLabel: t("Search the catalogue"),
    kindLabel: t("Kind of gear"),
  });
  const isWanted = searchFor(search);
  const found = offered
    .filter((table) => !kind || table === kind)
    .flatMap((table) => rowsOf(table).map((/** @type {Json} */ row) => ({ row, table })))
    .filter(({ row, table }) => row.grip !== "NATURAL" && only(row, table))
    .map((entry) => ({ ...entry, facts: gearFacts(entry.row, entry.table) }))
    .filter(
      ({ row, table, facts }) => !search || isWanted(fold(`${row.name} ${tableTitle(table)} ${facts}`)),
    );
  /** The very name comes first, and a match in the facts last. @param {typeof found[number]} entry */
  const rank = ({ row }) => (fold(row.name) === fold(search) ? 0 : isWanted(fold(row.name)) ? 1 : 2);
  if (search) found.sort((one, other) => rank(one) - rank(other));
  /** @param {typeof found[number]} entry */
  const line = ({ row, table, facts }) =>
    h(
      "li",
      { key: row.catalogId },
      h(
        "div",
        null,
        h("b", null, row.name),
        h("span.note", null, " ", price(row, table)),
        note(
          dotted([
            facts,
            row.packSize && tn("{n} round to a pack", "{n} rounds to a pack", row.packSize),
            row.weight && pounds(row.weight),
          ]),
        ),
      ),
      h("div.row", null, buttons(row, table)),
      below?.(row, table),
    );
  return around(
    found.length,
    found.length
      ? h("ul.things", { "aria-label": t("Catalogue") }, found.slice(0, most).map(line))
      : note(t("Nothing in the catalogue matches.")),
  );
}

/** @param {{value?: number}} row */
const listedValue = ({ value }) => value && t("worth {n}", { n: value });
