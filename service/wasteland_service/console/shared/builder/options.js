// Lists of things to pick: what each does, what it asks, and what bars it.

import { button, checkbox, note, tag, textBox } from "../controls.js";
import { h } from "../dom.js";
import { draft } from "../drafts.js";
import { t } from "../language.js";
import { plainText } from "../prose.js";
import { fold, searchFor } from "../spelling.js";
import { capitalized } from "../words.js";

/**
 * @typedef {object} Offer
 * @property {string} id
 * @property {string} name
 * @property {string} [text]
 * @property {boolean} taken
 * @property {(taken: boolean) => void} toggle
 * @property {string[]} reasons What bars it. One that is taken can always be given up.
 * @property {string[]} [needs]
 * @property {boolean} [gmApproval]
 * @property {string | null} [gmNotes]
 * @property {View} [beside] After the name, such as a cost.
 * @property {View} [questions] Shown once it is taken.
 */

/** @param {(string | null)[]} reasons */
export const barredBy = (reasons) =>
  reasons.map((reason) => reason && h("p.builder-barred", null, capitalized(reason)));

/** @param {Offer} offer @param {string} [group] Makes it one of these radio buttons. */
export function offerLine(offer, group) {
  const { id, name, text, taken, toggle, reasons, needs = [], gmApproval, gmNotes } = offer;
  const isBarred = reasons.length > 0 && !taken;
  return h(
    "li.builder-offer",
    { key: id, class: taken ? "taken" : isBarred && "barred" },
    h(
      "div.row",
      null,
      checkbox(name, taken, toggle, { disabled: isBarred, ...(group && { type: "radio", name: group }) }),
      offer.beside,
      id.includes(":") && tag(t("Homebrew")),
      gmApproval && tag(t("Ask the GM")),
    ),
    text && h("p", null, text),
    gmNotes && note(t("Left to the GM: {notes}", { notes: plainText(gmNotes) })),
    isBarred
      ? barredBy(reasons)
      : !taken && needs.map((need) => h("p.builder-needs", null, capitalized(need))),
    taken && offer.questions,
  );
}

/** The one switch for every list, and whether it is on. @param {string} key @returns {[boolean, View]} */
export function barredSwitch(key) {
  const [{ hideBarred }, keep] = draft(`${key}/view`, { hideBarred: false });
  const toggle = (/** @type {boolean} */ on) => keep({ hideBarred: on || undefined });
  return [hideBarred, checkbox(t("Hide what is barred"), hideBarred, toggle, { role: "switch" })];
}

/**
 * A long list, with its search. Its order never changes, so nothing moves from under a finger.
 * @param {string} key The builder's. @param {string} list @param {string} label Of the search.
 * @param {[heading: string | null, offers: Offer[]][]} groups
 */
export function offerList(key, list, label, groups) {
  const [view, keep] = draft(`${key}/view`, /** @type {Record<string, string | undefined>} */ ({}));
  const [hideBarred, hiding] = barredSwitch(key);
  const matches = searchFor(view[list] ?? "");
  /** @param {Offer} offer */
  const isShown = ({ name, text, taken, reasons }) =>
    (taken || !hideBarred || !reasons.length) && matches(fold(`${name} ${text}`));
  const found = groups
    .map(([heading, offers]) => ({ heading, offers: offers.filter(isShown) }))
    .filter(({ offers }) => offers.length);
  return [
    h(
      "div.builder-search",
      { key: list },
      textBox(view[list], (text) => keep({ [list]: text }), {
        type: "search",
        placeholder: label,
        "aria-label": label,
      }),
      hiding,
    ),
    found.map(({ heading, offers }) => [
      heading && h("h3", { key: heading }, heading),
      h(
        "ul.builder-offers",
        { key: heading ?? list },
        offers.map((offer) => offerLine(offer)),
      ),
    ]),
    !found.length && note(t("Nothing here matches.")),
  ];
}

/** It keeps its room while empty, so that the first tick does not move the list below. @param {Parameters<typeof pickedList>[0]} picks */
export const pickedSoFar = (picks) =>
  h("div.builder-picked", null, pickedList(picks) || note(t("Nothing is picked yet.")));

/** What has been picked from a long list, each a click from being given up. @param {{name: string, drop: () => void}[]} picks */
export const pickedList = (picks) =>
  picks.length > 0 &&
  h(
    "ul.chips",
    { "aria-label": t("Picked") },
    picks.map(({ name, drop }) =>
      h(
        "li",
        null,
        button(`${name} ×`, drop, { class: "small", "aria-label": t("Remove {name}", { name }) }),
      ),
    ),
  );

/** A number between two buttons. @param {string} name @param {number} value @param {[number, number]} range @param {(value: number) => void} take */
export function stepper(name, value, [least, most], take) {
  /** @param {string} sign @param {string} label @param {number} next @param {boolean} isAtEnd */
  const side = (sign, label, next, isAtEnd) =>
    button(sign, () => take(Math.max(least, Math.min(next, most))), {
      "aria-label": label,
      "aria-disabled": isAtEnd,
      "data-repeats": true,
    });
  return h(
    "div.builder-stepper",
    null,
    side("−", t("Lower {name}", { name }), value - 1, value <= least),
    h("output", { "aria-label": name }, value),
    side("+", t("Raise {name}", { name }), value + 1, value >= most),
  );
}
