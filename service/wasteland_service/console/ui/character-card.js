// A character in a list, in its team's colour, with a link to its sheet.

import { isDead } from "../fight/sides.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { nameOf } from "../shared/words.js";
import { teamClass } from "../table/characters.js";
import { sheetLink } from "./links.js";

/** @param {Table} table @param {Character} character @param {View} buttons @param {View[]} body */
export const characterCard = (table, character, buttons, ...body) =>
  h(
    "li.card",
    { key: character.ref, class: `${teamClass(table, character)} ${isDead(character) ? "dead" : ""}` },
    h(
      "header",
      null,
      h("a", { href: sheetLink(character.ref), title: t("Open the sheet") }, nameOf(character)),
      buttons,
    ),
    body,
  );
