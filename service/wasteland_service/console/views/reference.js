// The reference tables: one at a time, or a search of them all.

import { reference } from "../api/lookups.js";
import { h, set } from "../lib/dom.js";
import { counted, inWords, title, words } from "../lib/words.js";
import { dataTable, note, panel, tag, textBox } from "../ui/controls.js";
import { indexOf } from "../ui/index.js";
import { refusal, ruleText } from "../ui/rules.js";

const EVERYDAY = ["weapons", "armor", "ammunition", "chems", "items", "perks", "rules"];
/** @type {Record<string, string>} */
const GAMES = { fallout: "Fallout tables", astate: "a|state tables", common: "The API's terms" };
const FEW_MATCHES = 8;
// A column that most rows leave empty is folded into one of notes.
const LEAST_FILLED = 0.6;
const LONG_TEXT = 40;

const state = { search: "" };
/** @type {WeakMap<object, string>} */
const searchable = new WeakMap();

/** @param {Json[]} rows */
function matching(rows) {
  const wanted = state.search.toLowerCase().split(/\s+/);
  return rows.filter((row) => {
    const text = searchable.get(row) ?? Object.values(row).map(inWords).join(" ").toLowerCase();
    searchable.set(row, text);
    return wanted.every((word) => text.includes(word));
  });
}

/** @param {string} [wanted] */
export function referenceView(wanted = "weapons") {
  const { value, problem } = reference();
  if (!value) return refusal(problem);
  /** @type {Json[]} */
  const tables = [
    ...EVERYDAY.flatMap((name) => value.tables.filter((/** @type {Json} */ each) => each.name === name)),
    ...Object.keys(GAMES).flatMap((game) => value.tables.filter((/** @type {Json} */ each) => each.game === game && !EVERYDAY.includes(each.name))),
  ];
  const current = tables.find(({ name }) => name === wanted) ?? tables[0];
  const label = "Search gear, perks, tables and rulings";
  return h("div.with-index", null,
    indexOf("Tables", tables.map(({ name, game }) => [name, name === "rules" ? "Rules and rulings" : title(name), EVERYDAY.includes(name) ? "Everyday" : GAMES[game]]), current.name, "#reference/"),
    h("div.stack.reference", null,
      textBox(state.search, (search = "") => set(state, { search }), { type: "search", class: "search", placeholder: label, "aria-label": label }, "oninput"),
      tablePanel(current, Infinity) || note(`Nothing in “${title(current.name)}” matches.`),
      state.search && tables.filter((each) => each !== current).map((each) => tablePanel(each, FEW_MATCHES))));
}

/** @param {Json} table From the list of tables. @param {number} most */
function tablePanel({ name, description, key, game }, most) {
  const { value, problem } = reference(name);
  const found = matching(value?.rows ?? []);
  if (!found.length && (value || most < Infinity)) return null;
  const shown = found.slice(0, most);
  const heading = `${game === "astate" ? "a|state: " : ""}${title(name)}`;
  return panel(`table-${name}`, heading, h("span.note", null, counted(found.length, "row")),
    note(description.replaceAll("`", "")),
    refusal(problem),
    value && (name === "rules" ? h("div.rules", null, shown.map(ruleEntry)) : rowsTable(heading, key, value.rows, shown)),
    shown.length < found.length && h("a", { href: `#reference/${name}` }, `All ${found.length} that match`));
}

/** @param {Json} row */
const ruleEntry = (row) => h("article", { key: row.rule }, h("h3", null, row.title, tag(row.area)), ruleText(row));

/** @param {string} label @param {string} key @param {Json[]} all @param {Json[]} shown */
function rowsTable(label, key, all, shown) {
  const lead = all.every((row) => row.name) ? "name" : key;
  const names = [...new Set(all.flatMap(Object.keys))].filter((name) => name !== lead && name !== key);
  const filled = (/** @type {string} */ name) => all.filter((row) => row[name] && inWords(row[name])).length / all.length;
  const columns = names.length > 6 ? names.filter((name) => filled(name) >= LEAST_FILLED) : names;
  const rest = names.filter((name) => !columns.includes(name));
  /** @param {Json} value */
  const cell = (value) => h("td", { class: inWords(value).length > LONG_TEXT && "long" }, inWords(value));
  return dataTable(label, [lead, ...columns, ...(rest.length ? ["notes"] : [])].map(words),
    shown.map((row) =>
      h("tr", { key: row[key] },
        h("th", { scope: "row" }, inWords(row[lead]), lead !== key && h("code", null, row[key])),
        columns.map((name) => cell(row[name])),
        rest.length > 0 && cell(Object.fromEntries(rest.map((name) => [name, row[name]]))))));
}
