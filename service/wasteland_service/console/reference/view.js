// The rulebook: its contents, index, chapters, tables and cards.

import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { rowsOf } from "../shared/reference.js";
import { allChapters, layouts } from "./book.js";
import { cardPage } from "./card.js";
import { chapterPage } from "./chapter.js";
import { cardOfRule } from "./chapters.js";
import { contentsPage, indexPage } from "./contents.js";
import { keyOf } from "./links.js";
import { resultsPage, searchBox } from "./search.js";
import { tablePage } from "./table.js";

/** @import { TableName } from "../shared/reference.js" */

/** @param {View} instead */
const notFound = (instead) => [
  h(
    "p.warning",
    null,
    t("That page is not in the rulebook. If it was homebrew, its pack is not at this table."),
  ),
  instead,
];

/** @param {TableName} table @param {string} [key] */
function tableOrCard(table, key) {
  const layout = layouts().get(table);
  if (!layout) return notFound(contentsPage());
  const row = rowsOf(table).find((each) => keyOf(each) === key);
  if (key && !row) return notFound(tablePage(table, layout));
  return row && layout.card ? cardPage(table, layout, row) : tablePage(table, layout, key);
}

/** @param {string} rule */
function rulePage(rule) {
  const card = cardOfRule(rule);
  if (card) return tableOrCard(card.table, keyOf(card.row));
  const chapter = allChapters().find(({ rules }) => rules.some((row) => row.rule === rule));
  return chapter ? chapterPage(chapter, rule) : notFound(contentsPage());
}

/** @param {string} [section] A table, or `search`, `index` or `chapter`. @param {string} [key] */
function pageAt(section, key) {
  if (section === "search") return resultsPage();
  if (section === "index") return indexPage(key);
  if (section === "chapter") {
    const chapter = allChapters().find((each) => each.key === key);
    return chapter ? chapterPage(chapter) : notFound(contentsPage());
  }
  if (section === "rules") return key ? rulePage(key) : contentsPage();
  return section ? tableOrCard(/** @type {TableName} */ (section), key) : contentsPage();
}

/** @param {string} [section] @param {string} [key] */
export const referenceView = (section, key) => h("div.stack.book", null, searchBox(), pageAt(section, key));
