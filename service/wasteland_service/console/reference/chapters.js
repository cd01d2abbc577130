// The rules, as short chapters.

import { t } from "../shared/language.js";
import { rowOf, rowsOf } from "../shared/reference.js";

/** @typedef {{key: string, title: string, game: string, rules: Row<"rules">[]}} Chapter */

/** The tables whose rows each have a rule, which says what the row does. */
const OWN_RULES = /** @type {const} */ ([
  ["perk-", "perks"],
  ["trait-", "traits"],
  ["background-", "backgrounds"],
  ["technique-", "techniques"],
]);

/** The card that stands for a rule, if one does. @param {string} rule */
export function cardOfRule(rule) {
  const [prefix, table] = OWN_RULES.find(([start]) => rule.startsWith(start)) ?? [];
  const row = prefix && table && rowOf(table, rule.slice(prefix.length));
  return table && row ? { table, row } : undefined;
}

/**
 * In reading order. A chapter takes in areas of the service's list of rules. One that names a rule instead takes over
 * from that rule to the end of its area, which keeps a long area from being a long page.
 * @returns {[key: string, title: string, ...starts: string[]][]}
 */
const outline = () => [
  ["checks", t("Dice and checks"), "Dice", "The wasteland"],
  ["characters", t("Attributes, skills and races"), "Characters", "Making a character"],
  ["state", t("Armour, conditions and action points"), "worn-armor"],
  ["levels", t("Levels and perks"), "Levels and perks"],
  ["fights", t("Running a fight"), "Fights"],
  ["turns", t("Turns and movement"), "Turns", "walls"],
  ["attacks", t("Making an attack"), "Combat"],
  ["range", t("Range, light, cover and aiming"), "weapon-range"],
  ["criticals", t("Critical hits and fumbles"), "critical-chance"],
  ["damage", t("Damage"), "attack-damage"],
  ["special-attacks", t("Special attacks"), "disarm-and-trip"],
  ["bursts", t("Bursts"), "large-bursts"],
  ["throwing", t("Throwing and blasts"), "throwing"],
  ["poison", t("Time and poison"), "Time and hazards"],
  ["hazards", t("Fire, acid, gas and radiation"), "burning"],
  ["healing", t("Healing, chems and rest"), "Healing", "using-items"],
  ["skills", t("Sneaking, stealing and taming"), "Skills in play"],
  ["perks", t("Perks that act"), "Perks that act"],
  ["traps", t("Traps"), "Traps"],
  ["wasteland", t("Travel, encounters and loot"), "swimming", "The bestiary"],
  ["trade", t("Trade and repair"), "Things and money"],
  ["gm", t("The GM's hand"), "The GM's hand"],
  ["astate-combat", t("Checks and combat"), "a|state"],
  ["astate-wounds", t("Wounds and recovery"), "astate-wound"],
  ["astate-vehicles", t("Vehicles"), "astate-maneuver"],
  ["astate-assumptions", t("What we assume"), "astate-assumed-success"],
  ["other", t("Other rules")],
];

/** @param {string} game */
export const rulesTitle = (game) => (game === "astate" ? t("a|state rules") : t("Fallout rules"));

/** @returns {Chapter[]} */
export function chapters() {
  const all = outline().map(([key, title, ...starts]) => ({
    key,
    title,
    starts,
    game: key.startsWith("astate-") ? "astate" : "fallout",
    rules: /** @type {Row<"rules">[]} */ ([]),
  }));
  const startedBy = (/** @type {string} */ start) => all.find(({ starts }) => starts.includes(start));
  const rules = rowsOf("rules").filter(({ rule }) => !cardOfRule(rule));
  for (const [area, members] of Map.groupBy(rules, (row) => row.area)) {
    let chapter = startedBy(area) ?? all[all.length - 1];
    for (const row of members) {
      chapter = startedBy(row.rule) ?? chapter;
      chapter.rules.push(row);
    }
  }
  return all.filter((chapter) => chapter.rules.length);
}
