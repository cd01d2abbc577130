// The reference tables: one at a time, or a search of them all.

import { host } from "../shared/host.js";
import { h, set } from "../shared/dom.js";
import { fold, searchFor } from "../shared/spelling.js";
import { counted, inWords, title, words } from "../shared/words.js";
import { dataTable, note, panel, tag, textBox } from "../shared/controls.js";
import { indexOf } from "../ui/index.js";
import { refusal } from "../shared/refusal.js";
import { ruleText } from "../shared/rules.js";

const EVERYDAY = ["weapons", "armor", "ammunition", "chems", "items", "perks", "rules"];
/** @type {Record<string, string>} */
const GAMES = { fallout: "Fallout tables", astate: "a|state tables", common: "The API's terms" };
/** The columns of tables too wide to choose them by how full they are. @type {Record<string, string[]>} */
const COLUMNS = {
  weapons: [
    "kind",
    "damage",
    "caliber",
    "damageBonus",
    "range",
    "actionPoints",
    "minStrength",
    "magazine",
    "weight",
    "value",
  ],
  perks: ["text", "level", "ranks"],
};
const FEW_MATCHES = 8;
// A column that most rows leave empty goes into a line of notes under the row.
const LEAST_FILLED = 0.6;
const MOST_COLUMNS = 7;
const LONG_TEXT = 40;

const state = { search: "" };
/** @type {WeakMap<object, string>} */
const searchable = new WeakMap();

/** @param {Json[]} rows */
function matching(rows) {
  const isWanted = searchFor(state.search);
  return rows.filter((row) => {
    const text = searchable.get(row) ?? fold(Object.values(row).map(inWords).join(" "));
    searchable.set(row, text);
    return isWanted(text);
  });
}

/** @param {string} [wanted] */
export function referenceView(wanted = "weapons") {
  const { value, problem } = { value: { tables: Object.values(host.reference().tables) } };
  if (!value) return refusal(problem);
  /** @type {Json[]} */
  const tables = [
    ...EVERYDAY.flatMap((name) => value.tables.filter((/** @type {Json} */ each) => each.name === name)),
    ...Object.keys(GAMES).flatMap((game) =>
      value.tables.filter((/** @type {Json} */ each) => each.game === game && !EVERYDAY.includes(each.name)),
    ),
  ];
  const current = tables.find(({ name }) => name === wanted) ?? tables[0];
  const label = "Search gear, perks, tables and rulings";
  return h(
    "div.with-index",
    null,
    indexOf(
      "Tables",
      tables.map(({ name, game }) => [
        name,
        name === "rules" ? "Rules and rulings" : title(name),
        EVERYDAY.includes(name) ? "Everyday" : GAMES[game],
      ]),
      current.name,
      "#reference/",
    ),
    h(
      "div.stack.reference",
      null,
      textBox(
        state.search,
        (search = "") => set(state, { search }),
        { type: "search", class: "search", placeholder: label, "aria-label": label },
        "oninput",
      ),
      tablePanel(current, Infinity) || note(`Nothing in “${title(current.name)}” matches.`),
      state.search && tables.filter((each) => each !== current).map((each) => tablePanel(each, FEW_MATCHES)),
    ),
  );
}

/** @param {Json} table From the list of tables. @param {number} most */
function tablePanel({ name, description, key, game }, most) {
  const { value, problem } = { value: host.reference().tables[name] };
  const found = matching(value?.rows ?? []);
  if (!found.length && (value || most < Infinity)) return null;
  const shown = found.slice(0, most);
  const heading = `${game === "astate" ? "a|state: " : ""}${title(name)}`;
  return panel(
    `table-${name}`,
    heading,
    h("span.note", null, counted(found.length, "row")),
    note(description.replaceAll("`", "")),
    refusal(problem),
    value &&
      (name === "rules"
        ? h("div.rules", null, shown.map(ruleEntry))
        : rowsTable(heading, key, columnsOf(name, value.rows), shown)),
    shown.length < found.length && h("a", { href: `#reference/${name}` }, `All ${found.length} that match`),
  );
}

/** @param {Json} row */
const ruleEntry = (row) =>
  h("article", { key: row.rule }, h("h3", null, row.title, tag(row.area)), ruleText(row));

/** @param {string} table @param {Json[]} rows */
function columnsOf(table, rows) {
  const names = [...new Set(rows.flatMap(Object.keys))];
  const filled = (/** @type {string} */ name) =>
    rows.filter((row) => row[name] && inWords(row[name])).length / rows.length;
  return (
    COLUMNS[table] ??
    (names.length > MOST_COLUMNS ? names.filter((name) => filled(name) >= LEAST_FILLED) : names)
  );
}

/** @param {string} label @param {string} key @param {string[]} wanted @param {Json[]} rows */
function rowsTable(label, key, wanted, rows) {
  const lead = rows.every((row) => row.name) ? "name" : key;
  const columns = wanted.filter((name) => name !== lead && name !== key);
  /** @param {Json} row */
  function lines(row) {
    const notes = Object.entries(row)
      .filter(([name, value]) => ![key, lead, ...columns].includes(name) && value && inWords(value))
      .map(([name, value]) => (value === true ? words(name) : `${words(name)}: ${inWords(value)}`))
      .join(" · ");
    return [
      h(
        "tr",
        { key: row[key], class: notes && "noted" },
        h(
          "th",
          { scope: "row", rowspan: notes ? 2 : 1 },
          inWords(row[lead]),
          lead !== key && h("code", null, row[key]),
        ),
        columns
          .map((name) => inWords(row[name]))
          .map((text) => h("td", { class: text.length > LONG_TEXT && "long" }, text)),
      ),
      notes &&
        h(
          "tr.notes",
          { key: `${row[key]} notes` },
          h("td.note", { colspan: columns.length }, h("p", null, notes)),
        ),
    ];
  }
  return dataTable(label, [lead, ...columns].map(words), rows.map(lines));
}
