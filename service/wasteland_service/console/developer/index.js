import { h } from "../shared/dom.js";
import { field, select } from "../shared/controls.js";

/**
 * A long list of pages: links at the side of a wide screen, and a menu on a narrow one.
 * @param {string} label @param {import("../shared/controls.js").Option[]} pages @param {string} current @param {string} prefix Of each link.
 */
export function indexOf(label, pages, current, prefix) {
  return h(
    "nav.index.long",
    { "aria-label": label },
    field(
      label,
      select(pages, current, (page) => (location.hash = prefix + page)),
    ),
    [...Map.groupBy(pages, ([, , group]) => group)].map(([group, members]) => [
      h("h2", null, group),
      members.map(([page, text]) =>
        h("a", { key: page, href: prefix + page, "aria-current": page === current }, text),
      ),
    ]),
  );
}
