// The front page, and the index.

import { note } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { language, t } from "../shared/language.js";
import { fold } from "../shared/spelling.js";
import { groups } from "../shared/table-titles.js";
import { allChapters, entries, perEdition } from "./book.js";
import { chapterLink } from "./chapter.js";
import { rulesTitle } from "./chapters.js";
import { address } from "./links.js";
import { packTag, page } from "./parts.js";

const DIGITS = "0-9";
/** Chinese is indexed by pinyin. These are the first characters of each initial, in the order of its collation. */
const INITIALS = "ABCDEFGHJKLMNOPQRSTWXYZ";
const FIRST_CHARACTERS = [..."吖八嚓咑妸发旮哈丌咔垃呣拏喔妑七呥仨他穵夕丫帀"];
const pinyin = new Intl.Collator("zh-u-co-pinyin");

/** @param {string} name */
function initialOf(name) {
  const [first = ""] = fold(name).match(/[\p{L}\p{N}]/u) ?? [];
  if (/\p{Script=Han}/u.test(first)) {
    const place = FIRST_CHARACTERS.findLastIndex((start) => pinyin.compare(start, first) <= 0);
    return INITIALS[Math.max(place, 0)];
  }
  return /\p{L}/u.test(first) ? first.toUpperCase() : DIGITS;
}

const index = perEdition(() => {
  const { compare } = new Intl.Collator(language(), { numeric: true });
  const listed = entries()
    .filter(({ kind }) => kind !== "row")
    .sort((one, other) => compare(one.name, other.name));
  const letters = [...Map.groupBy(listed, ({ name }) => initialOf(name))];
  return new Map(letters.sort(([one], [other]) => compare(one, other)));
});

/** @param {string} [current] */
const alphabet = (current) =>
  h(
    "nav.book-letters",
    { "aria-label": t("Index") },
    [...index().keys()].map((letter) =>
      h("a", { href: address("index", letter), "aria-current": letter === current && "page" }, letter),
    ),
  );

/** @param {string} title @param {View[]} links */
const part = (title, links) =>
  h(
    "div.book-part",
    null,
    h("h3", null, title),
    h(
      "ul",
      null,
      links.map((link) => h("li", null, link)),
    ),
  );

export function contentsPage() {
  const chaptersOf = (/** @type {string} */ game) =>
    allChapters()
      .filter((chapter) => chapter.game === game)
      .map((chapter) => chapterLink(chapter));
  return h(
    "section.panel.book-page",
    { "aria-label": t("Contents") },
    h("h2", null, t("Contents")),
    alphabet(),
    h(
      "div.book-columns",
      null,
      groups().map(({ title, tables, after }) => [
        after && part(rulesTitle(after), chaptersOf(after)),
        part(
          title,
          Object.entries(tables).map(([table, name]) => h("a", { href: address(table) }, name)),
        ),
      ]),
    ),
  );
}

/** @param {string} [letter] */
export function indexPage(letter = "A") {
  const listed = index().get(letter) ?? [];
  return page(
    t("Index: {letter}", { letter }),
    [],
    alphabet(letter),
    !listed.length && note(t("Nothing is listed under this letter.")),
    h(
      "ul.book-columns",
      null,
      listed.map(({ href, name, within, pack }) =>
        h("li", null, h("a", { href }, name), packTag(pack), note(within)),
      ),
    ),
  );
}
