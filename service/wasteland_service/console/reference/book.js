// The whole rulebook: its layouts and chapters, and an entry for everything that can be looked up.

import { host } from "../shared/host.js";
import { language, t } from "../shared/language.js";
import { rowsOf } from "../shared/reference.js";
import { groups } from "../shared/table-titles.js";
import { cell, inLine, textOf } from "./cells.js";
import { chapters, rulesTitle } from "./chapters.js";
import { address, gearLink, keyOf, packOf, rowName } from "./links.js";
import { prose } from "./prose.js";
import { astateTables } from "./tables/astate.js";
import { characterTables } from "./tables/characters.js";
import { combatTables } from "./tables/combat.js";
import { creatureTables } from "./tables/creatures.js";
import { developerTables } from "./tables/developers.js";
import { gearTables } from "./tables/gear.js";
import { hazardTables } from "./tables/hazards.js";
import { perkTables } from "./tables/perks.js";
import { wastelandTables } from "./tables/wasteland.js";
import { weaponTables } from "./tables/weapons.js";

/** @import { TableName } from "../shared/reference.js" */
/** @import { Column, Entry, Layout } from "./types.js" */

/** Work something out once for each reference and language. @template T @param {() => T} make @returns {() => T} */
export function perEdition(make) {
  /** @type {{reference: unknown, language: string, value: T} | undefined} */
  let kept;
  return () => {
    const reference = host.reference();
    if (!kept || kept.reference !== reference || kept.language !== language())
      kept = { reference, language: language(), value: make() };
    return kept.value;
  };
}

export const layouts = perEdition(() => {
  const all = [weaponTables, gearTables, perkTables, characterTables, creatureTables];
  all.push(combatTables, hazardTables, wastelandTables, astateTables, developerTables);
  return /** @type {Map<TableName, Layout>} */ (new Map(all.flatMap((tables) => Object.entries(tables()))));
});

export const allChapters = perEdition(chapters);

/** @param {Layout} layout */
export const rulesOf = ({ rules }) => rules?.split(" ") ?? [];

/** @param {TableName} table */
export const descriptionOf = (table) => host.reference()?.tables[table].description ?? "";

/** What only a row's card shows. @param {Layout} layout @returns {Column[]} */
export const detailsOf = ({ card }) => (card ? [...card, [t("Counts as"), "countsAs", gearLink]] : []);

/** @param {TableName} table @param {Layout} layout @param {Json} row @param {string} within @returns {Entry} */
function rowEntry(table, layout, row, within) {
  const cells = layout.columns.map((column) => cell(column, row));
  const facts = layout.columns.map(([heading], place) => ({ heading, value: textOf(cells[place]).trim() }));
  const labelled = (/** @type {typeof facts[number]} */ fact) => t("{heading}: {value}", fact);
  // A bare number is no name.
  const [lead] = facts;
  const name = layout.card ? rowName(row) : /^\d/.test(lead.value) ? labelled(lead) : lead.value;
  const shown = facts.slice(layout.card ? 0 : 1).filter(({ value }) => value && value !== "0");
  return {
    kind: layout.card ? "card" : "row",
    href: address(table, keyOf(row)),
    name,
    within,
    body: inLine(...cells, ...detailsOf(layout).map((column) => cell(column, row)), row.gmNotes, row.ruling),
    summary: row.text ? textOf(prose(row.text)) : shown.map(labelled).join(" · "),
    id: keyOf(row),
    pack: packOf(row),
  };
}

/** @param {ReturnType<typeof groups>[number]} group @returns {Entry[]} */
const tableEntries = ({ title: within, tables, forDevelopers }) =>
  [...layouts()].flatMap(([table, layout]) => {
    const name = tables[table];
    if (!name) return [];
    const summary = descriptionOf(table).replaceAll("`", "");
    const place = table.startsWith("astate-") ? `a|state · ${name}` : name;
    /** @type {Entry[]} */
    const all = [
      { kind: "table", href: address(table), name, within, body: summary, summary, id: table },
      ...rowsOf(table).map((row) => rowEntry(table, layout, row, place)),
    ];
    return all.map((entry) => ({ ...entry, forDevelopers }));
  });

/** @param {import("./chapters.js").Chapter} chapter @returns {Entry[]} */
function chapterEntries({ key, title, game, rules }) {
  const summary = rules.map(rowName).join(" · ");
  const within = rulesTitle(game);
  return [
    { kind: "chapter", href: address("chapter", key), name: title, within, body: "", summary, id: key },
    ...rules.map(
      ({ rule, title: name, text, ruling }) =>
        /** @type {Entry} */ ({
          kind: "rule",
          href: address("rules", rule),
          name,
          within: `${within} · ${title}`,
          body: inLine(prose(text), prose(ruling ?? "")),
          summary: textOf(prose(text)),
          id: rule,
        }),
    ),
  ];
}

export const entries = perEdition(() => [
  ...groups().flatMap(tableEntries),
  ...allChapters().flatMap(chapterEntries),
]);

/** The addresses that a view links to. @param {View} view @returns {string[]} */
export function linksIn(view) {
  if (Array.isArray(view)) return view.flatMap(linksIn);
  if (!view || typeof view !== "object") return [];
  return view.props.href ? [view.props.href] : linksIn(view.children);
}

const mentions = perEdition(() =>
  Map.groupBy(
    entries()
      .filter(({ forDevelopers }) => !forDevelopers)
      .flatMap((entry) => [...new Set(linksIn(entry.body))].map((href) => ({ href, entry }))),
    ({ href }) => href,
  ),
);

/** Whatever links to an address, so that every link can be followed back. @param {string} href */
export const mentionsOf = (href) => (mentions().get(href) ?? []).map(({ entry }) => entry);
