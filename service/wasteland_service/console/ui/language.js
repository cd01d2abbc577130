// Which language the console speaks. It is this browser's choice, and no part of the table.

import { fetchJson } from "../api/server.js";
import { select } from "../shared/controls.js";
import { host } from "../shared/host.js";
import { ENGLISH, language, t, useCatalog } from "../shared/language.js";
import { enqueue } from "../shared/tasks.js";
import { attempt } from "../table/storage.js";

const ITEM = "wasteland-language";

/** The server picks the nearest language that it has. @param {string} tag */
async function speak(tag) {
  useCatalog(/^en\b/.test(tag) ? ENGLISH : await fetchJson(`console/words/${encodeURIComponent(tag)}.json`));
  document.documentElement.lang = language();
}

/** The language that was picked last, or else the browser's. */
export function startLanguage() {
  let tag = navigator.language;
  attempt(() => (tag = localStorage.getItem(ITEM) ?? tag));
  return speak(tag);
}

export function languageMenu() {
  /** @param {string} tag */
  const pick = (tag) =>
    enqueue("table", async () => {
      await speak(tag);
      attempt(() => localStorage.setItem(ITEM, tag));
    });
  /** @type {[string, string][]} */
  const options = (host.reference()?.languages ?? [language()]).map((tag) => [
    tag,
    new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag,
  ]);
  return select(options, language(), pick, { "aria-label": t("Language") });
}
