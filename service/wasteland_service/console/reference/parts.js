// What the rulebook's pages have in common.

import { tag } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { rulesOf } from "./book.js";
import { each, textOf } from "./cells.js";
import { address, linkTo } from "./links.js";
import { prose } from "./prose.js";

/** @param {string} title @param {View[]} trail The links between the contents and this page. @param {View[]} children */
export const page = (title, trail, ...children) =>
  h(
    "section.panel.book-page",
    { key: title, "aria-label": title },
    h(
      "nav.book-trail",
      { "aria-label": t("Where this is in the rulebook") },
      [h("a", { href: address() }, t("Contents")), ...trail].map((step) => h("span", null, step)),
    ),
    h("h2", null, title),
    children,
  );

/** @param {string | undefined} pack */
export const packTag = (pack) => pack && [" ", tag(t("Homebrew: {pack}", { pack }), "good")];

/** Those with nothing to say are left out. @param {[label: string, value: View][]} pairs @param {string} [kind] */
export function factList(pairs, kind = "book-facts") {
  const shown = pairs.filter(([, value]) => textOf(value));
  const items = shown.map(([label, value]) => h("div", null, h("dt", null, label), h("dd", null, value)));
  return shown.length > 0 && h("dl", { class: kind }, items);
}

/** @param {import("./types.js").Layout} layout @returns {[string, View]} */
export const rulesFact = (layout) => [t("Rules"), each(linkTo("rules"))(rulesOf(layout))];

/** @param {string} label @param {string | null | undefined} text */
export const aside = (label, text) => text && h("p.ruling", null, h("strong", null, label), " ", prose(text));

/** The props of the row or rule that the address names. It is scrolled to once the rest of the page is there. */
export const MARKED = {
  "aria-current": "location",
  mounted: (/** @type {Element} */ element) =>
    queueMicrotask(() => element.scrollIntoView({ block: "center" })),
};
