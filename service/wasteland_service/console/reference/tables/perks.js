// Perks, traits, backgrounds and techniques. Their own text says what they do, so their effects are not listed again.

import { effectsText } from "../../shared/effects.js";
import { listing, t, tc } from "../../shared/language.js";
import { choiceName } from "../../shared/sheet/perk-picker.js";
import { signed, term } from "../../shared/words.js";
import { amounts, attributes, condition, each, inLine, lines, meters, named, plus } from "../cells.js";
import { races, remarked, rounds, skill, skills } from "../cells.js";
import { gearLink, linkTo } from "../links.js";

/** @import { Column, Layouts } from "../types.js" */

const perk = linkTo("perks");
const least = (/** @type {Schema.SkillAmount} */ need) => `${skill(need.skill)}\u00a0${need.amount}`;
const skillList = (/** @type {string[]} */ all) => ({ skills: listing(all.map(skill)) });

/** Conflicts and creatures name either. @param {string} id */
export const traitOrBackground = (id) => linkTo("traits")(id) ?? linkTo("backgrounds")(id);

/** @param {Schema.PerkRequirements} needs */
const perkNeeds = (needs) =>
  inLine(
    attributes(needs.attributes),
    amounts("Attribute", (n) => t("below {n}", { n }))(needs.attributesBelow),
    each(least)(needs.skills ?? []),
    needs.anySkill?.length && t("One of: {skills}", { skills: listing(needs.anySkill.map(least)) }),
    needs.goodKarma && t("Good karma"),
    needs.perk && perk(needs.perk),
  );

/** @param {Schema.TraitRequirements} needs */
const traitNeeds = ({ quota, ...needs }) =>
  lines(
    attributes(needs.attributes),
    amounts("Attribute", (n) => t("{n} at most", { n }))(needs.attributesAtMost),
    needs.knows?.length && t("Knows {skills}", skillList(needs.knows)),
    quota?.atLeast && t("Knows at least {n} of {skills}", { n: quota.atLeast, ...skillList(quota.skills) }),
    quota?.atMost && t("Knows at most {n} of {skills}", { n: quota.atMost, ...skillList(quota.skills) }),
    needs.neverKnows?.length && t("Can never learn: {skills}", skillList(needs.neverKnows)),
    needs.startsWithout?.length && t("Starts without: {skills}", skillList(needs.startsWithout)),
    needs.gmApproval && t("The GM's approval"),
  );

/** @param {Schema.StartingChanges | undefined} start */
const gifts = (start) =>
  inLine(
    ...(start?.gear ?? []).map(({ catalogId, quantity }) =>
      remarked(gearLink(catalogId), quantity > 1 && `×${quantity}`),
    ),
    ...(start?.perks ?? []).map((given) =>
      remarked(perk(given.perk), given.choice && choiceName(given.choice)),
    ),
  );

/** @returns {Column<Row<"traits"> | Row<"backgrounds">>[]} */
const openTo = () => [
  [t("Requires"), "requirements", traitNeeds],
  [t("Races"), "races", races],
  [t("Cannot be taken with"), "conflicts", each(traitOrBackground)],
  [t("Bars these perks"), "barredPerks", each(perk)],
];

/** Homebrew may have effects and no text. @returns {Column<Row<"perks"> | Row<"traits"> | Row<"backgrounds">>[]} */
const whatItDoes = () => [
  [t("What it does"), "text"],
  [t("Effects"), (row) => !row.text && effectsText(row)],
];

/** @param {Schema.TechniqueCheck} check */
const victimCheck = (check) =>
  inLine(
    t("{attribute} DC {n}", { attribute: term("Attribute", check.attribute), n: check.dc }),
    check.disarms && t("Drops its weapon"),
    check.knockback && t("Driven back {dice} m", { dice: check.knockback }),
    check.condition && remarked(condition(check.condition), check.duration && rounds(check.duration)),
    check.slays && condition("mortally-wounded"),
  );

/** @returns {Layouts} */
export const perkTables = () => ({
  perks: {
    rules: "taking-perks level-gains",
    columns: [
      [t("Level"), "level"],
      [t("Ranks"), "ranks"],
      ...whatItDoes(),
      [t("Requires"), "requirements", perkNeeds],
    ],
    card: [
      [t("Only for"), (row) => each(linkTo("races"))(row.requirements.races ?? [])],
      [t("Not for"), (row) => each(linkTo("races"))(row.requirements.barredRaces ?? [])],
      [t("Chosen with it"), "choice", named("PerkChoice")],
      [t("Ranks count for each choice"), "ranksPerChoice"],
    ],
  },
  traits: {
    rules: "backgrounds-and-traits legal-builds",
    columns: [
      [
        t("Cost"),
        "levels",
        each((/** @type {Schema.TraitLevel} */ { cost }) => String(cost).replace("-", "−")),
      ],
      ...whatItDoes(),
    ],
    card: [...openTo(), [t("Starts with"), (row) => gifts(row.levels[0]?.start)]],
  },
  backgrounds: {
    rules: "backgrounds-and-traits starting-money starting-gear",
    columns: [...whatItDoes()],
    card: [
      ...openTo(),
      [t("Skills to choose from"), (row) => skills(row.choice?.skills ?? [])],
      [t("Starts with"), "start", gifts],
    ],
  },
  techniques: {
    rules: "techniques advances leaps-and-sweeps",
    columns: [
      [t("Requires"), (row) => least({ skill: row.skill, amount: row.minSkill })],
      [t("What it does"), "text"],
    ],
    card: [
      [tc("sort", "Kind"), "use", named("TechniqueUse")],
      [t("Races"), "races", races],
      [t("Made with"), "baseAttacks", each(gearLink)],
      [
        t("AP"),
        ({ actionPoints: n, use, sweeps }) =>
          sweeps ? t("All AP") : !!n && (use === "ATTACK" ? signed(n) : n),
      ],
      [t("Range"), "range", meters],
      [t("Critical chance"), "criticalBonus", plus],
      [t("Extra damage dice"), "extraDice"],
      [t("Damage"), "damageBonus", plus],
      [t("The victim's check"), "check", victimCheck],
      [tc("of a character", "Condition"), "condition", condition],
      [t("One use a day for each of these skill values"), "dailyUses", each(String)],
      [
        t("Notes"),
        (row) =>
          lines(
            row.takesAdvance ? t("Takes an advance to learn") : t("Comes with the skill"),
            row.armorPiercing && t("Pierces armour"),
            row.canAim && t("Can be aimed"),
            row.unpowered && t("Not with a powered weapon"),
            row.prepared && t("The turn before is spent getting ready"),
          ),
      ],
    ],
  },
});
