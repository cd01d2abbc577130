// Travel, loot, trade and repair.

import { t, tc, tn } from "../../shared/language.js";
import { rowsOf } from "../../shared/reference.js";
import { signed, term } from "../../shared/words.js";
import { each, inLine, named, oneOf, plus, remarked, share, span } from "../cells.js";
import { gearLink } from "../links.js";

/** @import { Layouts } from "../types.js" */

const jobNames = () => ({
  bows: t("Bows"),
  "hand-weapons": t("Hand weapons"),
  "powered-hand-weapons": t("Powered hand weapons"),
  pistols: t("Pistols"),
  "long-guns": t("Long guns"),
  "assault-rifles": t("Assault rifles"),
  "machine-guns": t("Machine guns"),
  "heavy-machine-guns": t("Heavy machine guns"),
  "grenade-launchers": t("Grenade launchers"),
  mortars: t("Mortars"),
  "rocket-launchers": t("Rocket launchers"),
  "missile-systems": t("Missile systems"),
  flamers: t("Flamers"),
  "energy-pistols": t("Energy pistols"),
  "energy-rifles": t("Energy rifles"),
  "heavy-energy-weapons": t("Heavy energy weapons"),
  jackets: t("Jackets"),
  "leather-suits": t("Leather armour"),
  "metal-suits": t("Metal armour"),
  "special-suits": t("Special armour"),
  "combat-suits": t("Combat armour"),
  "environmental-suits": t("Environmental armour"),
  "power-suits": t("Power armour"),
  "advanced-power-suits": t("Advanced power armour"),
  "ultimate-power-suits": t("Ultimate power armour"),
});

/** @param {Row<"timers">} row */
function timerFault({ fault, rounds }) {
  if (fault === "DUD") return t("It never goes off");
  if (fault === "OFF_BY") return t("Combat rounds added to the time: {n}", { n: signed(rounds) });
  if (fault === "STRETCHED_TO")
    return tn("Stretched to {n} combat round", "Stretched to {n} combat rounds", rounds);
  return rounds
    ? tn("Cut to {n} combat round", "Cut to {n} combat rounds", rounds)
    : t("It goes off at once");
}

/** @param {number} upTo */
const fateFaces = (upTo) =>
  span({ lowest: (rowsOf("fate").findLast((row) => row.upTo < upTo)?.upTo ?? 0) + 1, highest: upTo });

/** @returns {Layouts} */
export const wastelandTables = () => ({
  paces: {
    rules: "travel",
    columns: [
      [t("Pace"), "pace", named("Pace")],
      [t("Hours"), "hours"],
      [t("Kilometres"), "kilometers"],
      [t("Healing rates regained"), "healingRates"],
      [t("Damage"), "damage"],
    ],
  },
  surfaces: {
    rules: "climbing",
    columns: [
      [t("Surface"), "text"],
      [t("DC"), "dc"],
    ],
  },
  timers: {
    rules: "trap-timers setting-traps",
    columns: [
      ["d12", span],
      [t("Result"), timerFault],
    ],
  },
  fate: {
    rules: "gambling-with-fate",
    columns: [
      ["d10", "upTo", fateFaces],
      [t("Rerolls"), "rerolls"],
    ],
  },
  loot: {
    rules: "loot",
    columns: [
      [t("Quality and d100"), (row) => `${term("LootQuality", row.quality)} ${span(row)}`],
      [tc("of gear", "Condition"), "condition", named("GearCondition")],
      [t("Has a special property"), "special"],
    ],
  },
  treasures: {
    rules: "loot",
    columns: [
      ["d100", span],
      [t("Prize"), "text"],
    ],
  },
  "special-properties": {
    rules: "item-value",
    columns: [
      [t("Special property"), "specialProperty", named("SpecialProperty")],
      [t("Value"), "valuePercent", share],
    ],
  },
  "barter-prices": {
    rules: "bartering trading",
    columns: [
      [t("Total of the check"), "above", (n) => t("Above {n}", { n })],
      [t("Price"), "pricePercent", share],
    ],
  },
  "repair-steps": {
    rules: "repairing-gear",
    columns: [
      [tc("of gear", "Condition"), "condition", named("GearCondition")],
      [t("Becomes"), "becomes", named("GearCondition")],
      [t("Added to the DC"), "dc", plus],
      [t("Materials"), "materialsPercent", (n) => t("{n}% of its value", { n })],
    ],
  },
  "repair-jobs": {
    rules: "repairing-gear",
    columns: [
      [t("Gear"), "job", oneOf(jobNames())],
      [t("DC"), "dc"],
      [t("Hours"), "hours"],
      [
        t("Includes"),
        (row) =>
          inLine(
            remarked(each(named("WeaponKind"))(row.weaponKinds ?? []), row.grip && term("Grip", row.grip)),
            each(named("ArmorCategory"))(row.armorCategories ?? []),
            each(gearLink)(row.catalogIds ?? []),
          ),
      ],
    ],
  },
});
