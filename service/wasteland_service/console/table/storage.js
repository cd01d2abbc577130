// The table in localStorage. What cannot be read is set aside, never written over.

import { asProblem } from "../shared/problem.js";
import { redraw } from "../shared/dom.js";
import { readTable, writeTable } from "./format.js";

const ITEM = "wasteland-table";
const SET_ASIDE = "wasteland-table-unreadable:";

export const storage = {
  /** Whether anything has failed to be kept since the whole table last was. */
  failing: false,
  /** Set when an unreadable table could not be moved out of the way. */
  blocked: false,
};

/** The text that this tab last read or wrote. @type {string | null} */
let seen = null;

function keptText() {
  try {
    return localStorage.getItem(ITEM);
  } catch {
    storage.failing = true;
    return null;
  }
}

/** Whether another tab has kept a table that this one has yet to read. */
export const changedElsewhere = () => ![null, "", seen].includes(keptText());

/** The table that was kept, if there is one. @returns {Table | null} */
export function loadTable() {
  const text = keptText();
  if (!text) return null;
  try {
    const { table } = readTable(text);
    seen = text;
    return table;
  } catch (error) {
    const problem = asProblem(error);
    seen = text;
    storage.blocked = !attempt(() => {
      localStorage.setItem(`${SET_ASIDE}${Date.now()}:${problem.message.slice(0, 300)}`, text);
      if (!changedElsewhere()) localStorage.removeItem(ITEM);
    });
    return null;
  }
}

/** @param {Table} table */
export function keepTable(table) {
  if (storage.blocked) return;
  const keep = (/** @type {string} */ text) =>
    attempt(() => {
      localStorage.setItem(ITEM, text);
      seen = text;
    });
  // The log is most of a table's size, and the least of its worth.
  const logs = [table.log, table.log.slice(-10), []];
  storage.failing = !logs.some((log) => keep(writeTable({ ...table, log })));
}

/** @param {() => void} listener Called when another tab has changed the table. */
export function onChangeElsewhere(listener) {
  addEventListener("storage", ({ key, newValue }) => key === ITEM && newValue && listener());
}

/** Each table that was set aside, and why. */
export function unreadableTables() {
  let items;
  try {
    items = Object.keys(localStorage).filter((item) => item.startsWith(SET_ASIDE));
  } catch {
    return [];
  }
  return items.map((item) => ({
    reason: item.split(":").slice(2).join(":"),
    text: () => localStorage.getItem(item) ?? "",
    discard() {
      localStorage.removeItem(item);
      redraw();
    },
  }));
}

/** Storage throws when it is full or forbidden. Returns whether it did not. @param {() => void} use */
export function attempt(use) {
  try {
    use();
    return true;
  } catch {
    storage.failing = true;
    return false;
  }
}
