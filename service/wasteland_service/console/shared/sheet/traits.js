// A list of traits or backgrounds, and the form that adds to it. The sheet and Mutate! share them.

import { button, field, note, select } from "../controls.js";
import { h } from "../dom.js";
import { draft, dropDraft } from "../drafts.js";
import { abilityText } from "../effects.js";
import { t } from "../language.js";
import { plainText } from "../prose.js";
import { rowOf, rowsOf } from "../reference.js";
import { choicesOf, signed } from "../words.js";
import { withChoices } from "./perk-picker.js";

/** @import { Option } from "../controls.js" */

/** @typedef {"traits" | "backgrounds"} List */
/** @typedef {{trait?: string, background?: string, name?: string, text?: string, gmNotes?: string | null, cost?: number, choices?: string[]}} Held */

/** @param {Held} held */
export const idOf = ({ trait, background }) => trait ?? background;

/** @param {List} list @param {Held[]} held From a character or from its sheet. @param {(held: Held, name: string) => View} buttons */
export function traitList(list, held, buttons) {
  /** @param {Held} each */
  function line(each) {
    const { name = "", text, gmNotes } = { ...rowOf(list, idOf(each)), ...each };
    return h(
      "li",
      { key: idOf(each) },
      h(
        "div",
        null,
        h("b", null, withChoices(name, each.choices ?? [])),
        each.cost !== undefined && h("span.note", null, " ", t("cost {cost}", { cost: signed(each.cost) })),
        note(abilityText({ ...each, text })),
        gmNotes && note(t("For the GM: {notes}", { notes: plainText(gmNotes) })),
      ),
      h("div.row", null, buttons(each, name)),
    );
  }
  return held.length > 0 && h("ul.things", null, held.map(line));
}

/** @param {Schema.TraitChoice} choice @returns {Option[]} */
function optionsFor({ kind, skills }) {
  if (kind === "ATTRIBUTE") return choicesOf("Attribute");
  if (kind === "SKILL")
    return choicesOf("Skill").filter(([skill]) => !skills.length || skills.some((each) => each === skill));
  return rowsOf("chems").map(({ catalogId, name }) => [catalogId, name]);
}

/**
 * @param {string} key Of its draft. @param {List} list @param {Held[]} held Those that are not to be offered.
 * @param {(added: Json, made: () => void) => unknown} add
 */
export function traitForm(key, list, held, add) {
  const [picked, keep] = draft(key, { id: "", cost: "", choices: /** @type {string[]} */ ([]) });
  const isTrait = list === "traits";
  /** @type {Json[]} */
  const rows = rowsOf(list).filter((row) => !held.some((each) => idOf(each) === idOf(row)));
  const row = rows.find((each) => idOf(each) === picked.id);
  /** @type {Schema.TraitLevel[]} */
  const levels = row?.levels ?? [];
  const level = levels.find(({ cost }) => String(cost) === picked.cost) ?? levels.at(0);
  /** @type {Schema.TraitChoice | undefined} */
  const asked = (level ?? row)?.choice;
  // A mount comes empty, and its weapon is fitted under Gear.
  const count = asked && asked.kind !== "WEAPON" ? asked.count : 0;
  const choices = Array.from({ length: count }, (_, place) => picked.choices[place] ?? "");
  const added = { [isTrait ? "trait" : "background"]: picked.id, cost: level?.cost, choices };
  /** @type {Option[]} */
  const options = rows.map((each) => [idOf(each) ?? "", each.name]);
  const label = isTrait ? t("A trait to add") : t("A background to add");
  /** @param {string} value @param {number} place */
  const chooser = (value, place) =>
    asked &&
    field(
      t("Choice {n}", { n: place + 1 }),
      select([["", t("Choose…")], ...optionsFor(asked)], value, (choice) =>
        keep({ choices: choices.with(place, choice) }),
      ),
    );
  return h(
    "div.stack",
    null,
    select(
      [
        ["", isTrait ? t("Add a trait…") : t("Add a background…")],
        ...options.sort((one, other) => one[1].localeCompare(other[1])),
      ],
      row && picked.id,
      (id) => keep({ id: id || undefined, cost: undefined, choices: undefined }),
      { "aria-label": label },
    ),
    row && [
      note(abilityText({ ...row, cost: level?.cost })),
      (levels.length > 1 || count > 0) &&
        h(
          "div.fields",
          null,
          levels.length > 1 &&
            field(
              t("Cost"),
              select(
                levels.map(({ cost }) => [String(cost), signed(cost)]),
                String(level?.cost),
                (cost) => keep({ cost }),
              ),
            ),
          choices.map(chooser),
        ),
      button(t("Add {thing}", { thing: row.name }), () => add(added, () => dropDraft(key)), {
        class: "small strong",
        "aria-disabled": choices.includes(""),
      }),
    ],
  );
}
