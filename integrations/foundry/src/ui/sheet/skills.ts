// The page of skills, and of checks.
import { draggable } from "../../dragging.js";
import type { Schema } from "../../system.js";
import { working } from "../breakdown.js";
import { button, checkbox, field, h, numberInput, section } from "../dom.js";
import type { Child } from "../dom.js";
import type { View } from "./view.js";

export function skillsPage({ actor, character, sheet, scratch, act, edit }: View): Child {
  const check = (name: string, what: { skill: Schema.Skill } | { attribute: Schema.Attribute }) => {
    const roll = () => act("check", { ...what, dc: scratch.dc ?? undefined, modifier: scratch.modifier ?? undefined });
    return draggable(button(name, roll, { "aria-label": `Check ${name}` }), { actor: actor.uuid, name, check: what });
  };
  const rows = sheet.skills.map((figure) => {
    const { skill, name, value, tagged } = figure;
    const write = (fields: object) => edit({ list: "skills", find: { skill }, value: fields });
    const written = character.skills.find((known) => known.skill === skill)?.value;
    return h(
      "div.row.skill",
      { title: working(figure) },
      checkbox(`Tag ${name}`, tagged, (checked) => write({ tagged: checked })),
      check(name, { skill }),
      h("b", {}, value),
      numberInput(`Written ${name}`, written, (typed) => write({ value: typed })),
    );
  });
  return [
    h(
      "div.row.wrap",
      {},
      field(
        "Difficulty",
        numberInput("Difficulty", scratch.dc, (dc) => (scratch.dc = dc)),
      ),
      field(
        "Modifier",
        numberInput("Modifier", scratch.modifier, (modifier) => (scratch.modifier = modifier)),
      ),
      h("p.note.grow", {}, "Click a name to roll a check. An attribute needs a difficulty."),
    ),
    section(
      "Attributes",
      h(
        "div.row.wrap",
        {},
        sheet.attributes.map(({ name, attribute }) => check(name, { attribute })),
      ),
    ),
    section(
      "Skills",
      h("p.note", {}, "Tick a tag skill. A figure that you write takes the place of the derived one."),
      h("div.list", {}, rows),
    ),
  ];
}
