// The game's gear and the table's homebrew, to search and pick from.

import { button, note, select, textBox } from "../controls.js";
import { h } from "../dom.js";
import { draft } from "../drafts.js";
import { t, tn } from "../language.js";
import { rowsOf } from "../reference.js";
import { fold, searchFor } from "../spelling.js";
import { dotted, gearFacts, pounds } from "./gear-facts.js";

/** @import { GearTable } from "./gear-facts.js" */

const PAGE = 30;

/** @returns {Record<GearTable, string>} */
const shelves = () => ({
  weapons: t("Weapons"),
  ammunition: t("Ammunition"),
  armor: t("Armour"),
  chems: t("Chems"),
  items: t("Tools and kit"),
  traps: t("Traps"),
  modifications: t("Weapon parts"),
});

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
  const names = shelves();
  const offered = tables ?? /** @type {GearTable[]} */ (Object.keys(names));
  const [{ search, shelf, most }, keep] = draft(key, { search: "", shelf: "", most: PAGE });
  const open = offered.filter((table) => table === shelf);
  const isWanted = searchFor(search);
  const found = (open.length ? open : offered)
    .flatMap((table) => rowsOf(table).map((/** @type {Json} */ row) => ({ row, table })))
    .filter(({ row, table }) => row.grip !== "NATURAL" && only(row, table))
    .map((entry) => ({ ...entry, facts: gearFacts(entry.row, entry.table) }))
    .filter(({ row, table, facts }) => !search || isWanted(fold(`${row.name} ${names[table]} ${facts}`)));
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
  const label = t("Search the catalogue");
  return h(
    "div.catalogue",
    null,
    h(
      "div.catalogue-search",
      null,
      textBox(search, (text) => keep({ search: text, most: undefined }), {
        type: "search",
        placeholder: t("Search"),
        "aria-label": label,
      }),
      offered.length > 1 &&
        select(
          [
            ["", t("Everything")],
            ...offered.map((table) => /** @type {[string, string]} */ ([table, names[table]])),
          ],
          open[0],
          (picked) => keep({ shelf: picked || undefined, most: undefined }),
          { "aria-label": t("Kind of gear") },
        ),
    ),
    found.length
      ? h("ul.things", { "aria-label": t("Catalogue") }, found.slice(0, most).map(line))
      : note(t("Nothing in the catalogue matches.")),
    found.length > most &&
      button(tn("Show {n} more", "Show {n} more", found.length - most), () => keep({ most: found.length }), {
        class: "small",
      }),
  );
}

/** @param {{value?: number}} row */
const listedValue = ({ value }) => value && t("worth {n}", { n: value });
