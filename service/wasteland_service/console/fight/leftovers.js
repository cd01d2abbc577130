// The cover and the modifier that a version 1 table gave to every attack.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { refusalOf } from "../shared/refusal.js";
import { withPart } from "../shared/values.js";
import { signed } from "../shared/words.js";
import { isFighting } from "../table/fight.js";
import { change } from "../table/store.js";

/** The map stands in for it in a fight, and as soon as it has a wall. @param {Table} table */
export const coverOf = (table) =>
  isFighting(table) || table.map.walls?.length ? undefined : table.situation.cover;

/** @param {"cover" | "modifier"} name @param {string} text @param {string} label */
const leftover = (name, text, label) =>
  h(
    "div.warning.row",
    { key: name },
    h("span", null, text),
    button(
      label,
      () => change("leftovers", ({ situation }) => ({ situation: withPart(situation, [name], undefined) })),
      {
        class: "small",
      },
    ),
  );

/** @param {Table} table */
export function leftovers(table) {
  const { cover: { full = 0, half = 0 } = {}, modifier } = table.situation;
  const cover = coverOf(table)
    ? t("This table gives every attack cover: {full} full and {half} half.", { full, half })
    : t("This table's cover ({full} full and {half} half) is not used. Draw cover on the map instead.", {
        full,
        half,
      });
  const amount = signed(modifier ?? 0);
  return [
    full + half > 0 && leftover("cover", cover, t("Clear the cover")),
    Boolean(modifier) &&
      leftover(
        "modifier",
        t("This table adds {amount} to each attack made to measure.", { amount }),
        t("Clear the modifier"),
      ),
    refusalOf("leftovers"),
  ];
}
