// A chapter of the rules. Each rule links to the tables that it uses.

import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { optionalRule } from "../shared/prose.js";
import { allChapters, layouts, rulesOf } from "./book.js";
import { inLine } from "./cells.js";
import { rulesTitle } from "./chapters.js";
import { address, rowLink, tableLink } from "./links.js";
import { aside, factList, MARKED, page } from "./parts.js";
import { prose } from "./prose.js";

/** @import { Chapter } from "./chapters.js" */

/** @param {Chapter} chapter @param {string} [label] */
export const chapterLink = ({ key, title }, label = title) =>
  h("a", { href: address("chapter", key) }, label);

/** @param {Row<"rules">} row @param {boolean} isMarked */
function ruleArticle({ rule, title, text, ruling, switch: option }, isMarked) {
  const tables = [...layouts()].filter(([, layout]) => rulesOf(layout).includes(rule));
  const optional = optionalRule(option ?? "");
  return h(
    "article.book-rule",
    isMarked ? { key: `marked ${rule}`, ...MARKED } : { key: rule },
    h("h3", null, title),
    h("p", null, prose(text)),
    aside(t("Our ruling."), ruling),
    factList(
      [
        [t("Tables"), inLine(...tables.map(([table]) => tableLink(table)))],
        [t("Optional rule"), optional && h("a", { href: "#homebrew" }, optional.name)],
      ],
      "book-related",
    ),
  );
}

/** @param {Chapter} chapter @param {string} [marked] The rule to point out. */
export function chapterPage(chapter, marked) {
  const all = allChapters();
  const [before, after] = [-1, 1].map((step) => all[all.indexOf(chapter) + step]);
  return h(
    "div.book-card",
    null,
    page(
      chapter.title,
      [rulesTitle(chapter.game)],
      h("p.note", null, inLine(...chapter.rules.map((row) => rowLink("rules", row)))),
      chapter.rules.map((row) => ruleArticle(row, row.rule === marked)),
      h(
        "nav.row.spread",
        { "aria-label": t("Chapters") },
        before ? chapterLink(before, t("Back: {chapter}", { chapter: before.title })) : h("span"),
        after && chapterLink(after, t("Next: {chapter}", { chapter: after.title })),
      ),
    ),
  );
}
