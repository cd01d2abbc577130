// The bestiary and the table's homebrew creatures, to search and pick from.

import { button, note, tag } from "../controls.js";
import { h } from "../dom.js";
import { draft } from "../drafts.js";
import { finder } from "../finder.js";
import { t } from "../language.js";
import { rowsOf } from "../reference.js";
import { refusal } from "../refusal.js";
import { dotted } from "../sheet/gear-facts.js";
import { fold, searchFor } from "../spelling.js";
import { armsOf, families, familyName, keyFigures, sheetAnswer, statBlock } from "./facts.js";

const PAGE = 12;

/**
 * A list in which one creature at a time is open, with its whole block.
 * @param {object} props
 * @param {string} props.key Of the draft that holds the search, and which is open.
 * @param {(row: Row<"creatures">) => View} props.actions What can be done with the open one.
 */
export function creaturePicker({ key, actions }) {
  const [{ open }, keep] = draft(key, { open: "" });
  const { search, kind, most, around } = finder(key, {
    kinds: families(),
    page: PAGE,
    searchLabel: t("Search the bestiary"),
    kindLabel: t("Kind of creature"),
  });
  const isWanted = searchFor(search);
  /** A match in the name comes first. @param {Row<"creatures">} row */
  const rank = ({ name }) => (isWanted(fold(name)) ? 0 : 1);
  const found = rowsOf("creatures")
    .filter((row) => !kind || row.family === kind)
    .filter((row) => !search || isWanted(fold([row.name, familyName(row.family), ...armsOf(row)].join(" "))))
    .toSorted((one, other) => rank(one) - rank(other) || one.experience - other.experience);
  const shown = found.slice(0, most);

  /** @param {Row<"creatures">} row */
  function entry(row) {
    const isOpen = row.creature === open;
    const heading = [
      h(
        "span",
        null,
        h("b", null, row.name),
        row.source === "HOMEBREW" && tag(t("Homebrew")),
        h(
          "span.note",
          null,
          dotted([t("Level {n}", { n: row.level === 0.5 ? "½" : row.level }), ...armsOf(row).slice(0, 3)]),
        ),
      ),
      keyFigures(row),
    ];
    const toggle = () => keep({ open: isOpen ? undefined : row.creature });
    return h(
      "li",
      { key: row.creature, class: isOpen && "open" },
      button(heading, toggle, { class: "bestiary-entry", "aria-expanded": isOpen }),
      isOpen && h("div.stack", { role: "group", "aria-label": row.name }, actions(row), statBlock(row)),
    );
  }
  return around(
    found.length,
    refusal(shown.map((row) => sheetAnswer(row)?.problem).find(Boolean)),
    found.length
      ? h("ul.bestiary", { "aria-label": t("Bestiary") }, shown.map(entry))
      : note(t("Nothing in the bestiary matches.")),
  );
}
