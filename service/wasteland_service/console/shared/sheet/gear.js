// The sheet's gear: the load, the purse, and all that is held, worn and packed.

import { note, panel } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { withPart } from "../values.js";
import { newGearPanel } from "./new-gear.js";
import { things } from "./paths.js";
import { thingLine } from "./thing.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function gearTab(page) {
  const all = things(page.character);
  const placed = all.filter(({ place }) => place !== "INVENTORY");
  const packed = all.filter(({ place }) => place === "INVENTORY");
  /** @param {typeof all} some */
  const list = (some) =>
    h(
      "ul.things",
      null,
      some.map((thing) => thingLine(page, thing)),
    );
  return h(
    "div.sheet-columns",
    null,
    h(
      "div.stack",
      null,
      loadPanel(page),
      panel(
        "sheet-held",
        t("In hand and worn"),
        null,
        placed.length ? list(placed) : note(t("Empty hands, and no armour.")),
      ),
      panel("sheet-packed", t("Inventory"), null, packed.length ? list(packed) : emptyPack(page)),
    ),
    page.editable && newGearPanel(page),
  );
}

/** @param {Result<"characterSheet">} sheet */
export function loadOf({ state, stats }) {
  const [light, full] = ["LIGHT_LOAD", "FULL_LOAD"].map(
    (name) => stats.find(({ stat }) => stat === name)?.value ?? 0,
  );
  return { carried: state.carriedWeight, light, full };
}

/** @param {Page} page */
function loadPanel(page) {
  const load = loadOf(page.sheet);
  const { burden } = page.sheet.state;
  const share = (/** @type {number} */ weight) => `${(100 * weight) / Math.max(load.full, load.carried, 1)}%`;
  const verdict = {
    LIGHT: t("A light load, up to {light} lb.", load),
    HEAVY: t("A heavy load: over {light} lb.", load),
    OVERLOADED: t("Overloaded: over {full} lb.", load),
  }[burden];
  return panel(
    "sheet-load",
    t("Load and money"),
    null,
    h(
      "div.row.grow",
      null,
      h(
        "div",
        null,
        h("b", null, t("Carries {carried} of {full} lb", load)),
        h(
          "svg",
          { "aria-hidden": true, class: burden.toLowerCase() },
          h("rect.track", { width: "100%", height: "100%" }),
          h("rect.level", { width: share(load.carried), height: "100%" }),
          h("rect.mark", { x: share(load.light), width: 2, height: "100%" }),
        ),
        note(verdict),
      ),
      page.field({ label: t("Money"), path: ["money"], usual: 0 }),
    ),
  );
}

/** A character with no inventory at all is taken to have whatever it needs. @param {Page} page */
function emptyPack(page) {
  const { inventory, creature } = page.character;
  /** @param {Character} character */
  const flip = (character) =>
    character.inventory?.length ? character : withPart(character, ["inventory"], inventory ? undefined : []);
  return [
    h(
      "div.row.grow",
      null,
      note(
        inventory || creature
          ? t("Nothing is packed.")
          : t(
              "Supplies are not counted, so spare rounds and kit never run out. Packing anything starts the count.",
            ),
      ),
      !creature &&
        page.action(inventory ? t("Stop counting supplies") : t("Count supplies"), undefined, "count", flip),
    ),
    page.refusal("count"),
  ];
}
