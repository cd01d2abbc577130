// The service's own sentences. In the rulebook, the tables and rules that they quote are links.

import { h } from "../shared/dom.js";
import { optionalRule, withIds, wordFor } from "../shared/prose.js";
import { groupOf } from "../shared/table-titles.js";
import { linkTo, tableLink } from "./links.js";

/** @import { TableName } from "../shared/reference.js" */

/** @param {string} id @returns {View} */
function linked(id) {
  if (groupOf(id)) return tableLink(/** @type {TableName} */ (id));
  if (optionalRule(id)) return h("a", { href: "#homebrew" }, wordFor(id));
  return linkTo("conditions")(id) ?? wordFor(id) ?? h("code", null, id);
}

/** For players. @param {string} text */
export const prose = (text) => withIds(text, linked);

/** For developers, who want the ids. @param {string} text */
export const withCode = (text) =>
  text.split("`").map((part, place) => (place % 2 ? h("code", null, part) : part));
