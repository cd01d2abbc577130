// A long list to pick from: a search and a menu of kinds over it, and the rest of it a click away.

import { button, select, textBox } from "./controls.js";
import { h } from "./dom.js";
import { draft } from "./drafts.js";
import { t, tn } from "./language.js";

/** @import { Option } from "./controls.js" */

/**
 * What is searched for, the kind that is picked, how many to show, and the way to draw those that are found.
 * @param {string} key Of the draft.
 * @param {{kinds: Option[], page: number, searchLabel: string, kindLabel: string}} how
 */
export function finder(key, { kinds, page, searchLabel, kindLabel }) {
  const [picked, keep] = draft(key, { search: "", kind: "", most: page });
  const { search, most } = picked;
  const kind = kinds.find(([each]) => each === picked.kind)?.[0];
  /** @param {number} found @param {View[]} list */
  const around = (found, ...list) =>
    h(
      "div.catalogue",
      null,
      h(
        "div.catalogue-search",
        null,
        textBox(search, (text) => keep({ search: text, most: undefined }), {
          type: "search",
          placeholder: t("Search"),
          "aria-label": searchLabel,
        }),
        kinds.length > 1 &&
          select(
            [["", t("Everything")], ...kinds],
            kind,
            (value) => keep({ kind: value || undefined, most: undefined }),
            { "aria-label": kindLabel },
          ),
      ),
      list,
      found > most &&
        button(tn("Show {n} more", "Show {n} more", found - most), () => keep({ most: found }), {
          class: "small",
        }),
    );
  return { search, kind, most, around };
}
