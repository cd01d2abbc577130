// One weapon, creature, perk or the like, with all that is known of it and whatever mentions it.

import { keyFigures, sheetAnswer } from "../shared/bestiary/facts.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { refusal } from "../shared/refusal.js";
import { detailsOf, linksIn, mentionsOf } from "./book.js";
import { cell, inLine, textOf } from "./cells.js";
import { address, keyOf, packOf, rowName, tableLink } from "./links.js";
import { aside, factList, packTag, page, rulesFact } from "./parts.js";
import { prose } from "./prose.js";

/** @import { TableName } from "../shared/reference.js" */
/** @import { Column, Entry, Layout } from "./types.js" */

/** A value of more letters than this is no headline figure. */
const LONGEST_FIGURE = 24;

/** A card leaves out what a table shows as nought. @param {Column[]} columns @param {Json} row @returns {[string, View][]} */
const factsOf = (columns, row) =>
  columns
    .filter(([, source]) => source !== "text" && (typeof source === "function" || row[source] !== 0))
    .map((column) => [column[0], cell(column, row)]);

/** @param {Entry[]} mentions @returns {[string, View][]} */
const byTable = (mentions) =>
  [...Map.groupBy(mentions, ({ within }) => within)].map(([within, members]) => [
    within,
    inLine(...members.map(({ href, name }) => h("a", { href }, name))),
  ]);

/** @param {TableName} table @param {Layout} layout @param {Json} row */
export function cardPage(table, layout, row) {
  const isCreature = table === "creatures";
  // A creature's XP is among its key figures, and its arms are listed in full below them.
  const columns = layout.columns.filter(
    ([, source]) => !isCreature || (typeof source === "string" && source !== "experience"),
  );
  const { figures = [], long = [] } = Object.groupBy(factsOf(columns, row), ([, value]) =>
    textOf(value).length > LONGEST_FIGURE ? "long" : "figures",
  );
  const details = [...long, ...factsOf(detailsOf(layout), row)];
  const linked = linksIn(details.map(([, value]) => value));
  const mentions = mentionsOf(address(table, keyOf(row))).filter(({ href }) => !linked.includes(href));
  const pack = packOf(row);
  return h(
    "div.book-card",
    null,
    page(
      rowName(row),
      [tableLink(table)],
      pack && h("p", null, h("a", { href: "#homebrew" }, packTag(pack))),
      row.text && h("p.book-text", null, prose(row.text)),
      isCreature && [keyFigures(row), refusal(sheetAnswer(row)?.problem)],
      factList(figures, "book-figures"),
      factList(details),
      aside(t("For the GM to judge."), row.gmNotes),
      aside(t("Our ruling."), row.ruling),
      h("h3", null, t("See also")),
      factList([...byTable(mentions), rulesFact(layout)]),
    ),
  );
}
