// A sheet on one page of paper, with room for a pencil.

import { h } from "../dom.js";
import { abilityText } from "../effects.js";
import { t, tc } from "../language.js";
import { nameOf, term } from "../words.js";
import { placeName } from "./belongings.js";
import { dotted } from "./gear-facts.js";
import { loadOf } from "./gear.js";
import { things } from "./paths.js";
import { withChoices } from "./perk-picker.js";
import { standing } from "./sheet.js";
import { damageOf, reachOf, statName } from "./stats.js";
import { gearOf, stateOf, weightOf } from "./thing.js";
import { troubles } from "./vitals.js";

/** The heading and the load have these. */
const SHOWN_ELSEWHERE = ["MAX_HIT_POINTS", "MAX_ACTION_POINTS", "LIGHT_LOAD", "FULL_LOAD"];

/** @param {string} heading @param {View[]} children */
const section = (heading, ...children) => h("section", null, h("h3", null, heading), children);

/** @param {View} name @param {View} value */
const line = (name, value) => h("li", null, h("span", null, name), h("b", null, value));

/** @param {View[]} headings @param {View[][]} rows */
const table = (headings, rows) =>
  h(
    "table",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        headings.map((each) => h("th", null, each)),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map((cells) =>
        h(
          "tr",
          null,
          cells.map((each) => h("td", null, each)),
        ),
      ),
    ),
  );

/** It is seen only on paper. @param {Character} character @param {Result<"characterSheet">} sheet */
export function printedSheet(character, sheet) {
  const { state } = sheet;
  /** @param {string} label @param {View} value */
  const tile = (label, value) => h("li", null, h("span", null, label), h("b", null, value));
  const ailments = troubles(character, state).map(([text]) => text);
  return h(
    "article.printed",
    null,
    h(
      "header",
      null,
      h("div", null, h("h2", null, nameOf(character)), h("p", null, standing(character, sheet))),
      h(
        "ul.printed-tiles",
        null,
        tile(t("Hit points"), `${state.hitPoints} / ${state.maxHitPoints}`),
        tile(t("Action points"), state.maxActionPoints),
        tile(t("AC"), sheet.armorClass.value),
        tile(t("Money"), character.money ?? 0),
      ),
    ),
    h(
      "ul.printed-tiles",
      null,
      sheet.attributes.map(({ name, value, lasting }) =>
        tile(name, value === lasting ? value : `${lasting} → ${value}`),
      ),
    ),
    h(
      "div.printed-body",
      null,
      h("div", null, skills(sheet), derived(character, sheet)),
      h(
        "div",
        null,
        attacks(sheet),
        thresholds(sheet),
        gear(character, sheet),
        abilities(sheet),
        ailments.length > 0 && section(t("Health"), h("p", null, dotted(ailments))),
      ),
    ),
    section(t("Notes"), h("p.printed-notes", null, character.notes)),
  );
}

/** @param {Result<"characterSheet">} sheet */
const skills = (sheet) =>
  section(
    t("Skills"),
    h(
      "ul",
      null,
      sheet.skills.map(({ name, value, known, tagged }) =>
        line(`${tagged ? "★" : known ? "●" : "○"} ${name}`, value),
      ),
    ),
    h("small", null, t("★ tagged, ● known, ○ untrained")),
  );

/** @param {Character} character @param {Result<"characterSheet">} sheet */
const derived = ({ karma = 0, fame = 0 }, { stats, unspentSkillPoints }) =>
  section(
    t("Derived figures"),
    h(
      "ul",
      null,
      stats
        .filter(({ stat }) => !SHOWN_ELSEWHERE.includes(stat))
        .map((stat) => line(statName(stat), stat.value)),
      line(t("Unspent skill points"), unspentSkillPoints),
      line(t("Karma"), karma),
      line(t("Fame"), fame),
    ),
  );

/** @param {Result<"characterSheet">} sheet */
const attacks = ({ weapons }) =>
  section(
    t("Attacks"),
    table(
      [t("Attack"), t("To hit"), t("Damage"), t("AP"), t("Reach")],
      weapons.flatMap(({ figures, attacks: ways }) =>
        ways.map((way) => [
          ways.length > 1 ? dotted([figures.name, way.name]) : figures.name,
          way.hitChance.value,
          damageOf(way),
          way.actionPoints?.value ?? t("All"),
          reachOf(way),
        ]),
      ),
    ),
  );

/** @param {Result<"characterSheet">} sheet */
const thresholds = (sheet) =>
  section(
    t("Damage thresholds"),
    table(
      [
        sheet.armor?.name ?? t("No armour"),
        ...sheet.thresholds.map(({ damageType }) => term("DamageType", damageType)),
      ],
      [
        [tc("hit location", "Body"), ...sheet.thresholds.map(({ value }) => value)],
        [t("Head"), ...sheet.thresholds.map(({ head }) => head.value)],
      ],
    ),
  );

/** @param {Character} character @param {Result<"characterSheet">} sheet */
function gear(character, sheet) {
  const lines = things(character).map((item) => {
    const { own, figures } = gearOf(sheet, item);
    const shots =
      own.loaded !== undefined && [own.loaded, figures.magazine].filter(Number.isInteger).join("/");
    const facts = [
      item.place !== "INVENTORY" && placeName(item.place),
      shots,
      ...stateOf(item, own),
      weightOf(item, figures),
    ];
    return line(
      [item.name, " ", h("small", null, dotted(facts))],
      item.quantity !== 1 && `×${item.quantity}`,
    );
  });
  return section(
    dotted([t("Gear"), t("Carries {carried} of {full} lb", loadOf(sheet))]),
    h("ul.printed-flow", null, lines),
  );
}

/** @param {Result<"characterSheet">} sheet */
function abilities({ perks, traits, backgrounds, techniques }) {
  const all = [
    ...perks.map((held) => [
      withChoices(held.name, [held.choice]) + (held.rank > 1 ? ` ×${held.rank}` : ""),
      abilityText(held),
    ]),
    ...[...traits, ...backgrounds].map((held) => [withChoices(held.name, held.choices), abilityText(held)]),
    ...techniques.map(({ name, text }) => [name, text]),
  ];
  const entries = all.map(([name, text]) => h("p", null, h("b", null, name), " ", h("small", null, text)));
  return all.length > 0 && section(t("Perks and traits"), h("div.printed-flow", null, entries));
}
