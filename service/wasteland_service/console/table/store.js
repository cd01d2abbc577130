// The table and its history. Every change waits in one queue, and starts from what the one before it left.

import { retryLookups } from "../api/lookups.js";
import { asProblem, Problem } from "../api/problem.js";
import { redraw } from "../lib/dom.js";
import { same } from "../lib/values.js";
import { exampleTable } from "./example.js";
import { changedElsewhere, keepTable, loadTable, onChangeElsewhere } from "./storage.js";

const MOST_UNDONE = 200;

export const store = {
  table: exampleTable(),
  /** @type {Table[]} */
  past: [],
  /** @type {Table[]} */
  future: [],
  /** How many changes are waiting or under way. */
  waiting: 0,
  /** What was refused, under the name of the control that caused it. @type {Map<string, import("../api/problem.js").Problem>} */
  problems: new Map(),
};

let queue = Promise.resolve(true);

export async function openStore() {
  store.table = (await loadTable()) ?? store.table;
  onChangeElsewhere(() => inTurn("table", catchUp));
}

/** Take in what other tabs have kept. It comes before every write, so that none of it is written over. */
async function catchUp() {
  while (changedElsewhere()) advance((await loadTable()) ?? store.table);
}

/**
 * Run a task when those before it have finished. Resolves to whether it succeeded.
 * @param {string} cause Where to show a refusal. @param {() => unknown} task
 */
export function enqueue(cause, task) {
  return inTurn(cause, async () => {
    store.problems.clear();
    await catchUp();
    await task();
  });
}

/** @param {string} cause @param {() => Promise<void>} task */
function inTurn(cause, task) {
  store.waiting += 1;
  retryLookups();
  queue = queue.then(async () => {
    try {
      await task();
      return true;
    } catch (error) {
      store.problems.set(cause, asProblem(error));
      return false;
    } finally {
      store.waiting -= 1;
      redraw();
    }
  });
  return queue;
}

/**
 * Change the table, wholly or not at all, as one step of undo.
 * @param {string} cause @param {(table: Table) => Partial<Table> | Promise<Partial<Table>>} changesTo
 * @param {() => void} [made] Called once the change stands, before the next one starts.
 */
export function change(cause, changesTo, made) {
  return enqueue(cause, async () => {
    /** @type {Json} */
    const before = store.table;
    const wanted = Object.entries(await changesTo(before));
    const changes = wanted.filter(([name, part]) => !same(part, before[name]));
    await catchUp();
    if (changes.some(([name]) => !same(before[name], store.table[/** @type {keyof Table} */ (name)])))
      throw new Problem("another tab changed the table meanwhile, so this was not done; try it again");
    advance({ ...store.table, ...Object.fromEntries(changes) });
    keepTable(store.table);
    made?.();
  });
}

/** @param {Table} table */
function advance(table) {
  if (same(table, store.table)) return;
  store.past = [...store.past.slice(1 - MOST_UNDONE), store.table];
  store.future = [];
  store.table = table;
}

/** Choose who acts, or on whom. Choosing one for the other's part swaps them. It is no step of undo. @param {"attacker" | "target"} part @param {string} ref */
export function choose(part, ref) {
  const other = part === "attacker" ? "target" : "attacker";
  return enqueue("table", () => {
    const { table } = store;
    store.table = { ...table, [part]: ref, [other]: table[other] === ref ? table[part] : table[other] };
    keepTable(store.table);
  });
}

/** @param {"past" | "future"} from @param {"past" | "future"} to */
function travel(from, to) {
  return enqueue("table", () => {
    const table = store[from].pop();
    if (!table) return;
    store[to].push(store.table);
    store.table = table;
    keepTable(table);
  });
}

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");
