// The table and its history. Each change starts from what the one before it left, in this tab or another.

import { redraw } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { forgetShown } from "../shared/lookups.js";
import { Problem } from "../shared/problem.js";
import { dismiss, enqueue } from "../shared/tasks.js";
import { Conflict, merged, same } from "../shared/values.js";
import { allDrafts, openDrafts, replaceDrafts } from "./drafts.js";
import { exampleTable } from "./example.js";
import { emptyTable } from "./format.js";
import { changedElsewhere, keepTable, loadTable, onChangeElsewhere } from "./storage.js";

const MOST_UNDONE = 200;

/** A change that this tab made. If it replaced the whole table, `drafts` are the other table's. @typedef {{before: Table, after: Table, drafts?: Json}} Step */

export const store = {
  /** @type {Table} */
  table: /** @type {Json} */ (null),
  /** @type {Step[]} */
  past: [],
  /** @type {Step[]} */
  future: [],
};

export function openStore() {
  store.table = loadTable() ?? { ...emptyTable(), ...exampleTable() };
  openDrafts();
  onChangeElsewhere(catchUp);
}

/** Take in what other tabs have kept. It comes before every write, so that none of it is written over. */
function catchUp() {
  if (changedElsewhere()) store.table = loadTable() ?? store.table;
  redraw();
}

/**
 * Make a change to the table as it now is, which another tab may have changed too.
 * @param {Table} before @param {Table} after @param {string} conflict What to say if both changed one thing.
 */
function apply(before, after, conflict) {
  catchUp();
  const now = store.table;
  // Who is picked, the settings and the log are never worth a refusal.
  const { attacker, target, settings, log } = now;
  const start = { ...before, attacker, target, settings, log };
  const picks = /** @type {const} */ (["attacker", "target", "settings"]).map((name) => [
    name,
    same(before[name], after[name]) ? now[name] : after[name],
  ]);
  const mine = { ...after, ...Object.fromEntries(picks), log: mergedLog(before.log, after.log, log) };
  try {
    store.table = merged(start, mine, now);
  } catch (error) {
    throw error instanceof Conflict ? new Problem(conflict) : error;
  }
  keepTable(store.table);
}

/** Another tab's log, without what this one took back and with what it added. @param {Action[]} base @param {Action[]} mine @param {Action[]} theirs */
function mergedLog(base, mine, theirs) {
  if (base === theirs || same(base, theirs)) return mine;
  const [was, ours] = [base, mine].map((log) => new Set(log.map((action) => JSON.stringify(action))));
  const isIn = (/** @type {Set<string>} */ log, /** @type {Action} */ action) =>
    log.has(JSON.stringify(action));
  const added = mine.slice(mine.findLastIndex((action) => isIn(was, action)) + 1);
  return [...theirs.filter((action) => isIn(ours, action) || !isIn(was, action)), ...added];
}

/** @param {Step} step */
function record(step) {
  store.past = [...store.past.slice(1 - MOST_UNDONE), step];
  store.future = [];
}

/**
 * Change the table, wholly or not at all, as one step of undo. Resolves to whether it was done.
 * @param {string} cause Names the place that shows its refusal.
 * @param {(table: Table, seed: string) => Partial<Table> | Promise<Partial<Table>>} changesTo
 * @param {() => void} [made] Called once the change stands, even if that is only on a later try.
 */
export const change = (cause, changesTo, made) =>
  enqueue(cause, async (seed) => {
    catchUp();
    const before = store.table;
    const after = { ...before, ...(await changesTo(before, seed)) };
    if (!same(before, after)) {
      apply(before, after, t("Another tab changed the same thing meanwhile, so this was not done."));
      record({ before, after });
    }
    made?.();
  });

/** Put another table, with its drafts, in this one's place. @param {Table} table @param {Json} [drafts] */
export function replaceTable(table, drafts = {}) {
  catchUp();
  record({ before: store.table, after: table, drafts: allDrafts() });
  store.table = table;
  keepTable(table);
  turnTo(drafts);
}

/** Nothing that was typed, shown or left to try again may pass to another table. @param {Json} drafts That table's own. */
function turnTo(drafts) {
  replaceDrafts(drafts);
  forgetShown();
  dismiss();
}

/** Change who is picked, or the settings. It is no step of undo. @param {Partial<Pick<Table, "attacker" | "target" | "settings">>} changes */
export const prefer = (changes) => apply(store.table, { ...store.table, ...changes }, "");

/** Undo takes back what this tab did, and leaves what another has done since. @param {"past" | "future"} from @param {"past" | "future"} to */
const travel = (from, to) =>
  enqueue("table", () => {
    const step = store[from].pop();
    if (!step) return;
    apply(
      step.after,
      step.before,
      t("Another tab has changed the same thing since, so that step stays as it is."),
    );
    store[to].push({ before: step.after, after: step.before, drafts: step.drafts && allDrafts() });
    if (step.drafts) turnTo(step.drafts);
  });

export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");
