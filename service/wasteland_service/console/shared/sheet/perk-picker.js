// Perks to search and pick from, each with the choice that it asks for. The sheet and the level-up share it.

import { button, note, select, tag, textBox } from "../controls.js";
import { h } from "../dom.js";
import { draft } from "../drafts.js";
import { abilityText } from "../effects.js";
import { listing, t } from "../language.js";
import { gearRow, rowOf, rowsOf } from "../reference.js";
import { fold, searchFor } from "../spelling.js";
import { capitalized, choicesOf } from "../words.js";
import { belongings } from "./belongings.js";

/** @import { Option } from "../controls.js" */

/** What a perk, background or trait was taken for. Anything that is no id was typed as a name. @param {string} choice */
export const choiceName = (choice) =>
  [...choicesOf("Skill"), ...choicesOf("Attribute")].find(([value]) => value === choice)?.[1] ??
  gearRow(choice)?.row.name ??
  rowOf("perks", choice)?.name ??
  beasts().find(([family]) => family === choice)?.[1] ??
  choice;

/** "Favorite Weapon (10mm SMG)". @param {string} name @param {(string | null | undefined)[]} choices */
export function withChoices(name, choices) {
  const made = choices.flatMap((choice) => (choice ? [choiceName(choice)] : []));
  return made.length ? t("{name} ({choice})", { name, choice: listing(made) }) : name;
}

/** Each family of beasts, by the names of its first members. @returns {Option[]} */
function beasts() {
  const all = rowsOf("creatures").filter(({ race }) => rowOf("races", race)?.body === "BEAST");
  return [...Map.groupBy(all, ({ family }) => family)].map(([family, [first, ...rest]]) => [
    family,
    rest.length ? t("{beast} and its kin", { beast: first.name }) : first.name,
  ]);
}

/** @param {Character} character @param {Schema.PerkOption} option @returns {Option[]} */
function choicesFor(character, { perk, choice: kind, choices }) {
  if (kind === "ANIMAL") return beasts();
  if (kind !== "WEAPON" || rowOf("perks", perk)?.requirements.perk)
    return choices.map((each) => [each, choiceName(each)]);
  const own = new Map(
    belongings(character).flatMap(({ table, catalogId, name }) =>
      table === "weapons" ? [[catalogId ?? name, name]] : [],
    ),
  );
  return [
    ...[...own].map(([value, name]) => /** @type {Option} */ ([value, name, t("Carried")])),
    ...rowsOf("weapons")
      .filter(({ catalogId }) => !own.has(catalogId))
      .map(({ catalogId, name }) => /** @type {Option} */ ([catalogId, name, t("Other weapons")])),
  ];
}

/**
 * @param {object} props
 * @param {string} props.key Of the draft that holds the search and the choices.
 * @param {Character} props.character
 * @param {Schema.PerkOption[]} props.perks
 * @param {(option: Schema.PerkOption) => boolean} props.isOpen Whether it can be picked.
 * @param {string} props.verb On each button.
 * @param {(name: string) => string} props.label Of a perk's button.
 * @param {(pick: Schema.PerkPickInput) => unknown} props.pick
 * @param {(option: Schema.PerkOption) => View} props.below
 * @param {(option: Schema.PerkOption) => boolean} [props.listed] Which to show while nothing is searched for.
 */
export function perkPicker({ key, character, perks, isOpen, verb, label, pick, below, listed = () => true }) {
  const [{ search, choices }, keep] = draft(key, {
    search: "",
    choices: /** @type {Record<string, string>} */ ({}),
  });
  const isWanted = searchFor(search);
  const shown = perks.filter((each) => (search ? isWanted(fold(`${each.name} ${each.text}`)) : listed(each)));
  if (search)
    shown.sort((one, other) => Number(isWanted(fold(other.name))) - Number(isWanted(fold(one.name))));
  /** @param {Schema.PerkOption} option */
  function controls(option) {
    const { perk, name, choice: kind, choiceRequired } = option;
    const offered = kind ? choicesFor(character, option) : [];
    const choice = offered.find(([value]) => value === choices[perk])?.[0];
    const [isUnready, choose] = [
      choiceRequired && !choice,
      (/** @type {string} */ value) => keep({ choices: { ...choices, [perk]: value } }),
    ];
    const prompt =
      kind &&
      {
        WEAPON: t("Which weapon?"),
        SKILL: t("Which skill?"),
        CHEM: t("Which chem, if any?"),
        ANIMAL: t("Which animal, if any?"),
      }[kind];
    return [
      prompt &&
        select([["", prompt], ...offered], choice, choose, {
          "aria-label": t("Choice for {perk}", { perk: name }),
        }),
      button(verb, () => pick({ perk, choice }), {
        class: "small",
        "aria-label": label(name),
        "aria-disabled": isUnready,
      }),
    ];
  }
  /** @param {Schema.PerkOption} option */
  function line(option) {
    const { perk, name, rank, unmet } = option;
    const reasons = unmet.filter(({ kind }) => kind !== "SLOT").map((each) => capitalized(each.text));
    return h(
      "li",
      { key: perk },
      h(
        "div",
        null,
        h("div.row", null, h("b", null, name), rank > 0 && tag(t("has rank {rank}", { rank }), "good")),
        note(abilityText(option)),
        reasons.length > 0 && h("p.sheet-why", null, reasons.join(" · ")),
      ),
      h("div.row", null, isOpen(option) && controls(option)),
      below(option),
    );
  }
  const heading = t("Search the perks");
  return h(
    "div.catalogue.perk-picker",
    null,
    textBox(search, (text) => keep({ search: text }), {
      type: "search",
      placeholder: heading,
      "aria-label": heading,
    }),
    shown.length
      ? h("ul.things", { tabindex: 0, "aria-label": t("Perks to pick from") }, shown.map(line))
      : search && note(t("No perk matches.")),
  );
}
