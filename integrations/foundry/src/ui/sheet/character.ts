// The page of who the character is: race, level, attributes, figures and perks.
import type { Schema } from "../../system.js";
import { working } from "../breakdown.js";
import { button, field, h, numberInput, section, select, textInput } from "../dom.js";
import type { Child } from "../dom.js";
import { LevelUpDialog } from "../level-up-dialog.js";
import type { View } from "./view.js";

const RACES = [
  "HUMAN",
  "GHOUL",
  "ALPHA_MUTANT",
  "SUPER_MUTANT",
  "DEATHCLAW",
  "COMBAT_ROBOT",
  ["AI_ROBOT", "AI robot"],
  "DOG",
  "ANIMAL",
] as const;

/** The figures that may be written over the derived ones. */
const WRITABLE: Partial<Record<Schema.Stat, Exclude<keyof Schema.Stats, "thresholds">>> = {
  MAX_HIT_POINTS: "maxHitPoints",
  HIT_POINTS_PER_LEVEL: "hitPointsPerLevel",
  MAX_ACTION_POINTS: "maxActionPoints",
  ARMOR_CLASS: "armorClass",
  MELEE_DAMAGE: "meleeDamage",
  SEQUENCE: "sequence",
  SKILL_RATE: "skillRate",
  HEALING_RATE: "healingRate",
  CRITICAL_CHANCE: "criticalChance",
  FUMBLE_CHANCE: "fumbleChance",
  POISON_RESISTANCE: "poisonResistance",
  RADIATION_RESISTANCE: "radiationResistance",
};

export function characterPage(view: View): Child {
  const { actor, character, sheet, set } = view;
  return [
    h(
      "div.row.wrap",
      {},
      field("Race", select("Race", RACES, character.race, set("race"))),
      field("Level", numberInput("Level", character.level, set("level"), { min: 1 })),
      field(
        "Experience",
        numberInput("Experience", character.experience, set("experience"), { placeholder: sheet.experience }),
      ),
      field("Team", textInput("Team", character.team, set("team"), { placeholder: "By disposition" })),
      h("span.grow", {}),
      button("Level up", () => new LevelUpDialog(actor).render({ force: true }), { "data-confirm": true }),
    ),
    section(
      "Attributes",
      h(
        "div.tiles",
        {},
        sheet.attributes.map((each) => attribute(view, each)),
      ),
    ),
    section(
      "Figures",
      h("p.note", {}, "A figure that you write takes the place of the derived one."),
      h(
        "div.list",
        {},
        sheet.stats.map((each) => stat(view, each)),
      ),
    ),
    section(
      "Perks",
      sheet.perks.length
        ? sheet.perks.map((each) => perk(view, each))
        : h("p.note", {}, "Perks are taken under Level up."),
    ),
    poison(view),
  ];
}

function attribute({ character, set }: View, figure: Schema.SheetAttribute): HTMLElement {
  const key = figure.attribute.toLowerCase() as keyof Schema.Attributes;
  const written = character.attributes[key];
  return h(
    "label.tile",
    { title: working(figure) },
    numberInput(figure.name, written, set("attributes", key)),
    h("span", {}, figure.name),
    figure.value !== written && h("span.barred", {}, `now ${figure.value}`),
  );
}

function stat({ character, set }: View, figure: Schema.SheetStat): HTMLElement {
  const key = WRITABLE[figure.stat];
  return h(
    "div.row",
    { title: working(figure) },
    h("span.grow", {}, figure.name),
    h("b", {}, figure.value),
    key ? numberInput(`Written ${figure.name}`, character.stats?.[key], set("stats", key)) : h("span.number", {}),
  );
}

function perk({ edit }: View, { perk, name, rank, choice, text }: Schema.SheetPerk): HTMLElement {
  const remove = () => edit({ list: "perks", find: { perk, ...(choice && { choice }) }, value: null });
  return h(
    "div.entry",
    {},
    h(
      "div.row",
      {},
      h("strong.grow", {}, name, rank > 1 && ` ${rank}`, choice && ` (${choice})`),
      button("×", remove, { "aria-label": `Remove ${name}` }),
    ),
    h("p.note", {}, text),
  );
}

function poison({ scratch, act }: View): HTMLElement {
  const dose = (kind: Schema.PoisonKind) => () =>
    act("poisonTick", { rounds: 0, dose: { kind, points: scratch.poison ?? 0 } });
  return section(
    "Poison",
    h(
      "div.row.wrap",
      {},
      field(
        "Points",
        numberInput("Points of poison", scratch.poison, (points) => (scratch.poison = points), { min: 1 }),
      ),
      button("Dose with poison", dose("ORDINARY")),
      button("Dose with neurotoxin", dose("NEUROTOXIN")),
    ),
  );
}
