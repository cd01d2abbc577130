// One search of tables, rows and rules.

import { button, form, note, textBox } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft } from "../shared/drafts.js";
import { t, tn } from "../shared/language.js";
import { fold, searchFor } from "../shared/spelling.js";
import { entries, perEdition } from "./book.js";
import { textOf } from "./cells.js";
import { contentsPage } from "./contents.js";
import { address } from "./links.js";
import { packTag, page } from "./parts.js";

const PAGE = 25;
/** Which comes first, of two that match as well. */
const KINDS = ["table", "card", "chapter", "rule", "row"];

const searchDraft = () => draft("reference/search", { search: "", most: PAGE });

const searchable = perEdition(() =>
  entries().map((entry) => {
    const name = fold(entry.name);
    const names = `${name} ${fold(entry.id.replaceAll("-", " "))}`;
    const placed = `${names} ${fold(entry.within)}`;
    return {
      entry,
      name,
      names,
      placed,
      within: fold(entry.within),
      whole: `${placed} ${fold(textOf(entry.body))}`,
    };
  }),
);

/** The best match first. @param {string} search */
function matches(search) {
  const typed = fold(search);
  // "Grenades" finds a grenade. Chinese has no spaces, so its characters may come in any order in a name.
  const hasWords = searchFor(search.replace(/(?<=[a-z]{3})s\b/gi, ""));
  const hasCharacters = searchFor(search.replace(/\p{Script=Han}/gu, " $& "));
  const hasWhole = (/** @type {string} */ name) => ` ${name} `.includes(` ${typed} `);
  return searchable()
    .map(({ entry, name, names, placed, within, whole }) => {
      const tests = [
        name === typed,
        hasWhole(name),
        hasWords(name),
        hasWords(names),
        hasCharacters(name),
        hasWords(placed),
        hasWords(whole),
      ];
      // A table that is found by its name stands for its rows.
      const isEcho = entry.kind === "row" && hasWords(within) && !hasWords(name);
      const fit = isEcho ? -1 : tests.indexOf(true);
      // The API's terms follow all that is for players, but for a table's whole title, or a code such as DICE_NEEDED.
      const isAskedFor = fit === 0 && (entry.kind === "table" || search.includes("_"));
      const rank = fit >= 0 && entry.forDevelopers && !isAskedFor ? fit + tests.length : fit;
      return { entry, rank, kind: KINDS.indexOf(entry.kind) };
    })
    .filter(({ rank }) => rank >= 0)
    .sort((one, other) => one.rank - other.rank || one.kind - other.kind)
    .map(({ entry }) => entry);
}

/** The results are a page of their own, so Back returns to them. */
export function searchBox() {
  const [{ search }, keep] = searchDraft();
  const label = t("Search the rulebook");
  const showResults = () => (location.hash = address("search"));
  /** @param {string | undefined} text */
  function take(text) {
    keep({ search: text, most: undefined });
    if (text) showResults();
  }
  return form(
    showResults,
    textBox(search, take, { type: "search", class: "book-search", placeholder: label, "aria-label": label }),
  );
}

export function resultsPage() {
  const [{ search, most }, keep] = searchDraft();
  if (!fold(search)) return contentsPage();
  const found = matches(search.trim());
  const count = found.length
    ? tn("{n} match", "{n} matches", found.length)
    : t("Nothing matches “{search}”. Try fewer words, or look in the contents.", { search });
  return h(
    "div.book-card",
    null,
    page(
      t("Search results"),
      [],
      h("p.note", { role: "status" }, count),
      h(
        "ol.book-results",
        null,
        found
          .slice(0, most)
          .map(({ href, name, within, summary, pack }) =>
            h(
              "li",
              { key: href },
              h("a", { href }, name),
              " ",
              h("span.note", null, within),
              packTag(pack),
              note(summary),
            ),
          ),
      ),
      found.length > most && button(t("Show more"), () => keep({ most: most + 4 * PAGE })),
    ),
  );
}
