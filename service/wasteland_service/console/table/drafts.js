// The table's drafts. Each has an item of its own in localStorage, so a keystroke writes little, and tabs share them.

import { redraw } from "../shared/dom.js";
import { isObject } from "../shared/values.js";
import { attempt } from "./storage.js";

const PREFIX = "wasteland-draft:";

/** @type {Map<string, Json>} */
const kept = new Map();

export const drafts = {
  get: (/** @type {string} */ key) => kept.get(key),

  /** @param {string} key @param {Json} value */
  set(key, value) {
    kept.set(key, value);
    attempt(() => localStorage.setItem(PREFIX + key, JSON.stringify(value)));
  },

  /** @param {string} key */
  delete(key) {
    if (kept.delete(key)) attempt(() => localStorage.removeItem(PREFIX + key));
  },
};

export const allDrafts = () => Object.fromEntries(kept);

/** @param {Record<string, Json>} others */
export function replaceDrafts(others) {
  for (const key of [...kept.keys()]) drafts.delete(key);
  for (const [key, value] of Object.entries(others)) drafts.set(key, value);
}

/** @param {string | null} item */
function read(item) {
  if (!item?.startsWith(PREFIX)) return;
  const key = item.slice(PREFIX.length);
  kept.delete(key);
  try {
    const value = JSON.parse(localStorage.getItem(item) ?? "null");
    if (isObject(value)) kept.set(key, value);
  } catch {
    // A draft that cannot be read is no draft.
  }
  redraw();
}

export function openDrafts() {
  attempt(() => Object.keys(localStorage).forEach(read));
  addEventListener("storage", ({ key }) => read(key));
}
