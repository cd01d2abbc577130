// The tables of a fight.

import { t, tc } from "../../shared/language.js";
import { term } from "../../shared/words.js";
import { condition, inLine, lines, meters, named, orMore, plus, remarked, rounds, times } from "../cells.js";

/** @import { Layout, Layouts } from "../types.js" */

/** @param {string} part @returns {Layout<Schema.CriticalRow>} */
const criticals = (part) => ({
  rules: `critical-${part} critical-chance aiming`,
  columns: [
    ["d10", "roll"],
    [t("Result"), "text"],
    [t("Damage"), "damagePercent", times],
    [
      t("Effects"),
      (row) =>
        lines(
          row.condition && remarked(condition(row.condition), row.duration && rounds(row.duration)),
          row.knockback && t("Driven back {dice} m", { dice: row.knockback }),
          row.ignoresThreshold && t("DT does not count"),
          row.armorWear && t("Steps of wear to armour: {n}", { n: row.armorWear }),
          row.destroysHelmet && t("The helmet is destroyed"),
          row.cripplesLeg && t("A leg is crippled"),
          row.drops === "MAIN" && t("Drops what is in the main hand"),
          row.drops === "OFF" && t("Drops what is in the off hand"),
          row.ruins === "MAIN" && t("What is in the main hand is ruined"),
          row.ruins === "OFF" && t("What is in the off hand is ruined"),
          row.mortal && condition("mortally-wounded"),
          row.kills && condition("dead"),
        ),
    ],
  ],
});

/** @param {Schema.FumbleEffect} effect */
const fumble = ({ text, damage }) =>
  remarked(text.charAt(0).toUpperCase() + text.slice(1), damage && t("{damage} damage", { damage }));

/** @param {Row<"scatter">} row */
const landing = ({ atFeet, further, rightward, bystander }) =>
  inLine(
    atFeet && t("At the thrower's feet"),
    further > 0 && t("Beyond the target"),
    further < 0 && t("Short of the target"),
    rightward > 0 && t("To the right"),
    rightward < 0 && t("To the left"),
    bystander && t("On bystander {n}, counted from the thrower", { n: bystander }),
  );

/** @returns {Layouts} */
export const combatTables = () => ({
  "action-costs": {
    rules: "action-points weapon-slots changing-stance standing-up picking-up",
    columns: [
      [t("Action"), "name"],
      [t("AP"), (row) => row.actionPoints ?? t("All AP")],
    ],
  },
  "movement-costs": {
    rules: "movement running paths",
    columns: [
      [t("Moving"), "manner"],
      [t("AP for each metre"), "actionPoints"],
    ],
  },
  aims: {
    rules: "aiming",
    columns: [
      [t("Aimed at"), "aim", named("Aim")],
      [t("To hit up close"), "closeModifier", plus],
      [t("To hit at range"), "rangedModifier", plus],
      [t("Critical chance"), "criticalBonus", plus],
      [t("Damage"), "damagePercent", times],
    ],
  },
  lighting: {
    rules: "poor-light sneaking",
    columns: [
      [tc("lighting", "Light"), "lighting", named("Lighting")],
      [t("To hit at range"), "rangedModifier", plus],
      [t("To hit up close"), "closeModifier", plus],
      [t("DC to sneak"), "sneakDc", plus],
      [t("Counts as dark"), "dark"],
      [t("Only at night"), "night"],
    ],
  },
  "accurate-ranges": {
    rules: "accurate-range",
    columns: [
      [term("Attribute", "PERCEPTION"), "perception"],
      [t("Accurate range"), "meters", meters],
    ],
  },
  "stance-modifiers": {
    rules: "stance-modifiers changing-stance",
    columns: [
      [t("Stance"), "stance", named("Stance")],
      [t("To hit with a gun"), "gunModifier", plus],
      [t("To hit up close"), ({ meleeModifier: n }) => (typeof n === "number" ? plus(n) : t("Not allowed"))],
      [t("Own AC"), "ownArmorClass", plus],
      [t("Counts as full cover"), ({ fullCover }) => fullCover > 0 && t("Yes")],
    ],
  },
  "head-criticals": criticals("head"),
  "torso-criticals": criticals("torso"),
  "arms-criticals": criticals("arms"),
  "groin-criticals": criticals("groin"),
  "legs-criticals": criticals("legs"),
  fumbles: {
    rules: "fumbles thrown-fumbles",
    columns: [
      ["d10", "roll"],
      [t("With a gun"), "gun", fumble],
      [t("With a melee weapon"), "melee", fumble],
      [t("With a powered melee weapon"), "poweredMelee", fumble],
      [t("With bare hands"), "bareHands", fumble],
      [t("A throw still flies"), "stillFlies"],
    ],
  },
  strays: {
    rules: "stray-rounds",
    columns: [
      ["d12", "roll"],
      [t("Where it goes"), ({ zone }) => (zone ? term("StrayZone", zone) : t("It hits nothing"))],
      [t("Whom it hits, from the nearest"), "place"],
    ],
  },
  scatter: {
    rules: "scatter throwing",
    columns: [
      [t("d10 or d12"), "roll"],
      [t("Where it lands"), landing],
      [
        t("How far off"),
        (row) => !!(row.further || row.rightward) && meters(row.distanceDie ? `1d${row.distanceDie}` : 1),
      ],
    ],
  },
  "silent-attacks": {
    rules: "silent-attacks sneaking",
    columns: [
      [term("Skill", "SNEAK"), "minSkill", orMore],
      [t("Damage"), "damagePercent", times],
      [t("Endurance DC to survive"), (row) => (row.alwaysSlays ? t("Slain with no check") : row.slayingDc)],
    ],
  },
});
