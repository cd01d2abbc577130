// What has been typed or picked, but not yet done. The host keeps it, so that no reload or dialog can lose it.

import { onRedraw, redraw } from "./dom.js";
import { host } from "./host.js";

/** The way to read each draft that was last drawn. This painter is the first, so it runs before any view. @type {Map<string, () => object>} */
const inView = new Map();
onRedraw(() => inView.clear());

/**
 * A form's state, and the way to change some of it. A change to `undefined` goes back to the default.
 * @template {object} T
 * @param {string} key Such as `camp/travel`. One that is about a character ends in its ref.
 * @param {T} defaults
 * @returns {[T, (changes: Partial<T>) => void]}
 */
export function draft(key, defaults) {
  /** @param {Partial<T>} changes */
  function change(changes) {
    const kept = Object.entries({ ...host.drafts.get(key), ...changes }).filter(
      ([, value]) => value !== undefined,
    );
    if (kept.length) host.drafts.set(key, Object.fromEntries(kept));
    else host.drafts.delete(key);
    redraw();
  }
  const read = () => ({ ...defaults, ...host.drafts.get(key) });
  inView.set(key, read);
  return [read(), change];
}

/** The way to tell, later, whether anything that is typed or picked on the page now has changed. */
export function watchDrafts() {
  const readers = [...inView.values()];
  const state = () => JSON.stringify(readers.map((read) => read()));
  const before = state();
  return () => state() !== before;
}

/** @param {string} key */
export const hasDraft = (key) => host.drafts.get(key) !== undefined;

/** @param {string} key */
export function dropDraft(key) {
  host.drafts.delete(key);
  redraw();
}
