// Armour, chems, tools and traps, and what kind and condition do to gear.

import { t, tc } from "../../shared/language.js";
import { withBonus } from "../../shared/sheet/gear-facts.js";
import { signed, term } from "../../shared/words.js";
import * as words from "../cells.js";
import { each, inLine, lines, meters, named, period, plus, share, skill } from "../cells.js";
import { blast, damage, weightAndValue } from "./weapons.js";

/** @import { Column, Layouts } from "../types.js" */

const THRESHOLDS = /** @type {const} */ (["normal", "laser", "fire", "plasma", "explosive"]);

/** @param {Schema.ChemEffects} effects */
const chemEffects = (effects) =>
  inLine(
    words.attributeChanges(effects.attributes),
    effects.actionPoints && words.costing(signed(effects.actionPoints)),
    effects.normalThreshold && t("DT {n}", { n: signed(effects.normalThreshold) }),
    effects.radiationResistance && t("Radiation resistance {n}", { n: signed(effects.radiationResistance) }),
    effects.poisonLevels && t("Levels of poison removed: {n}", { n: effects.poisonLevels }),
    effects.radiationLevels && t("Levels of radiation removed: {n}", { n: effects.radiationLevels }),
    effects.damage && t("{damage} damage", { damage: effects.damage }),
    effects.percentOfHealingLost && t("{n}% of the healing is lost", { n: effects.percentOfHealingLost }),
  );

/** @returns {Column<Pick<Row<"armor">, "poisonResistance" | "radiationResistance" | "gasInhaled" | "gasContact">>[]} */
export const resistances = () => [
  [t("Poison resistance"), "poisonResistance", plus],
  [t("Radiation resistance"), "radiationResistance", plus],
  [t("Resistance to inhaled gas"), "gasInhaled", plus],
  [t("Resistance to gas on contact"), "gasContact", plus],
];

/** @returns {Layouts} */
export const gearTables = () => ({
  armor: {
    rules: "worn-armor usable-gear damage-types armor-piercing",
    columns: [
      [t("AC"), "armorClass"],
      ...THRESHOLDS.map(
        (type) =>
          /** @type {Column<Row<"armor">>} */ ([
            t("{type} DT", { type: term("DamageType", type) }),
            (row) => row.thresholds?.[type] ?? 0,
          ]),
      ),
      ...weightAndValue(),
    ],
    card: [
      [tc("sort", "Kind"), "category", named("ArmorCategory")],
      [t("Cut for"), "wearer", named("ArmorWearer")],
      [t("Helmet's DT"), "helmetThresholds", words.thresholds],
      [t("Resists piercing"), "resistsPiercing"],
      [t("Attributes"), "attributeChanges", words.attributeChanges],
      [t("Skills"), "skillChanges", each(words.skillChange)],
      ...resistances(),
    ],
  },
  chems: {
    rules: "using-items chem-effects addiction withdrawal",
    columns: [
      [t("Heals"), "healing"],
      [t("Effects"), "effects", chemEffects],
      [t("Lasts"), "duration", period],
      [t("Chance of addiction"), "addictionRate", share],
      ...weightAndValue(),
    ],
    card: [
      [t("After-effects"), "afterEffects", chemEffects],
      [t("After-effects begin after"), "afterDelay", period],
      [t("After-effects last"), "afterDuration", period],
      [t("Endurance DC to avoid them"), "afterEffectsDc"],
      [t("Doses that work at once"), "maxDoses"],
      [t("Raises no attribute past"), "attributeCap"],
      [t("Does nothing for"), "immuneRaces", words.races],
      [
        t("Notes"),
        (row) =>
          lines(
            row.doseDefersAfterEffects && t("Another dose holds off the after-effects"),
            row.neutralizesAcid && t("Stops every acid that has a cure"),
          ),
      ],
    ],
  },
  items: {
    rules: "tools using-items",
    columns: [
      [
        t("Skill"),
        (row) => row.skill && [skill(row.skill), !!row.skillBonus && ` ${signed(row.skillBonus)}`],
      ],
      [tc("how many times", "Uses"), "uses"],
      ...weightAndValue(),
    ],
    card: [
      [t("Added to the healing"), "healing"],
      [t("Locks that it opens"), "opens", each(named("LockKind"))],
      [t("Resistance to inhaled gas"), "gasInhaled", plus],
    ],
  },
  traps: {
    rules: "noticing-traps disarming-traps setting-traps trap-effects",
    columns: [
      [tc("sort", "Kind"), "kind", named("TrapKind")],
      [t("Damage"), (row) => damage(withBonus(row.damage, row.damageBonus), row.damageType)],
      [t("DC to notice"), "noticeDc"],
      [t("DC to set"), "setDc"],
      [t("DC to disarm"), "disarmDc"],
      ...weightAndValue(),
    ],
    card: [
      [t("Blast"), "blast", blast],
      [t("Radius of its gas"), "gasRadius", meters],
      [t("Delivers poison"), "deliversPoison"],
      [t("Has a timer"), "timer"],
    ],
  },
  "weapon-kinds": {
    rules: "attack-cost weapon-grip fumbles",
    columns: [
      [tc("sort", "Kind"), "kind", named("WeaponKind")],
      [t("Skill"), "skill", skill],
      [t("AP"), "actionPoints"],
      [t("Grip"), "grip", named("Grip")],
      [t("Damage"), "damage"],
      [t("Damage if it blows up"), "fumbleExplosion"],
      [
        t("Notes"),
        (row) =>
          lines(
            row.melee && t("Used up close"),
            row.gun && t("A gun"),
            row.burstRoundsUp && t("A burst's hits are rounded up"),
          ),
      ],
    ],
  },
  "weapon-conditions": {
    rules: "weapon-condition item-value",
    columns: [
      [tc("of gear", "Condition"), "condition", named("GearCondition")],
      [t("To hit"), "hitModifier", plus],
      [t("Damage bonus"), "bonusHalves", (halves) => share(100 + 50 * halves)],
      [t("Fumble chance"), "fumbleBonus", plus],
      [t("Value"), "valuePercent", share],
    ],
  },
  "armor-conditions": {
    rules: "worn-armor item-value",
    columns: [
      [tc("of gear", "Condition"), "condition", named("GearCondition")],
      [t("AC"), "armorClassPercent", share],
      [t("DT"), "thresholdPercent", share],
      [t("Value"), "valuePercent", share],
    ],
  },
});
