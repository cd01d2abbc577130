// A character's own numbers: what the GM set, and what the service makes of them.

import { typeNamed } from "../api/description.js";
import { h } from "../shared/dom.js";
import { words } from "../shared/words.js";
import { button, checkbox, note, numberBox, optionsOf, panel, select, textBox } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { sum } from "../shared/rules.js";

/** @import { Editing } from "./editing.js" */

/** An effective figure, which opens its working. @param {string} name @param {Json} figure */
export const worked = (name, { value, parts }) =>
  button(value, () => openDialog(name, () => sum(parts, undefined, ["Total", value])), {
    class: "link worked",
    "aria-label": `${name} ${value}: show the working`,
  });

/** @param {Editing} editing @param {Json} sheet */
export function basicsPanel(editing, sheet) {
  /** @param {string} label @param {string} name @param {string} type @param {string} fallback */
  const choice = (label, name, type, fallback) =>
    editing.field(label, [name], (value, put) =>
      select(optionsOf(typeNamed(type).enum), value ?? fallback, put),
    );
  /** @param {Json} figure */
  function attribute(figure) {
    const key = figure.attribute.toLowerCase();
    const own = editing.character.attributes?.[key] ?? figure.lasting;
    return h(
      "div",
      { key },
      editing.number(figure.name, ["attributes", key], own),
      own !== figure.value && note("now ", worked(figure.name, figure)),
    );
  }
  return panel(
    "basics",
    "Character",
    null,
    h(
      "div.fields",
      null,
      editing.field("Name", ["name"], textBox),
      editing.field("Team", ["team"], textBox),
      choice("Race", "race", "Race", sheet.race),
      editing.number("Level", ["level"], sheet.level),
      editing.number("Experience", ["experience"], sheet.experience),
      editing.number("Hit points", ["hitPoints"], sheet.state.hitPoints),
      editing.number("Action points", ["actionPoints"], sheet.state.actionPoints),
      choice("Stance", "stance", "Stance", "STANDING"),
    ),
    h("div.attributes", null, sheet.attributes.map(attribute)),
  );
}

/** @param {Json} sheet */
export function statsPanel({ armorClass, stats, thresholds }) {
  /** @type {[string, Json][]} */
  const lines = [
    ["AC, with armour", armorClass],
    ...stats.map((/** @type {Json} */ stat) => [stat.name, stat]),
    ...thresholds.map((/** @type {Json} */ each) => [`DT, ${words(each.damageType).toLowerCase()}`, each]),
  ];
  return panel(
    "stats",
    "Derived figures",
    h("span.note", null, "Click one for its working"),
    h(
      "ul.sum.flowing",
      null,
      lines.map(([name, figure]) => h("li", null, h("span", null, name), worked(name, figure))),
    ),
  );
}

/** @param {Editing} editing @param {Json} sheet */
export function skillsPanel(editing, sheet) {
  /** @param {Json} figure */
  function line(figure) {
    const { skill, name } = figure;
    const isIt = (/** @type {Json} */ each) => each.skill === skill;
    const put = (/** @type {Json} */ changes) =>
      editing.edit(name, ({ skills = [], ...character }) => ({
        ...character,
        skills: (skills.some(isIt) ? skills : [...skills, { skill }]).map((/** @type {Json} */ each) =>
          isIt(each) ? { ...each, ...changes } : each,
        ),
      }));
    return h(
      "li",
      { key: skill },
      checkbox(name, figure.tagged, (tagged) => put({ tagged }), { "aria-label": `${name} is tagged` }),
      numberBox(editing.character.skills?.find(isIt)?.value, (value) => put({ value }), {
        "aria-label": `${name}, as written`,
        placeholder: "auto",
      }),
      worked(name, figure),
      editing.refusal(name),
    );
  }
  return panel(
    "skills",
    "Skills",
    h("span.note", null, "Tagged · as written · in effect"),
    h("ul.skill-list", null, sheet.skills.map(line)),
  );
}
