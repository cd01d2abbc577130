// Everyone on the map, at a glance.

import { addCharacter, choose, chosen } from "../table/chosen.js";
import { sheetOf } from "../shared/lookups.js";
import { h } from "../shared/dom.js";
import { nameOf, words } from "../shared/words.js";
import { teamClass } from "../table/characters.js";

import { button, panel, tag } from "../shared/controls.js";
import { refusal, refusalOf } from "../shared/refusal.js";
import { sheetLink } from "../characters/view.js";

/** @param {string} label @param {number} value @param {number} most */
function gauge(label, value, most) {
  const share = Math.max(0, Math.min(value / (most || 1), 1));
  return h(
    `div.gauge.${label.toLowerCase()}`,
    null,
    h("span", null, label),
    h(
      "svg",
      { "aria-hidden": true },
      h("rect.track", { width: "100%", height: "100%" }),
      h("rect.level", { width: `${share * 100}%`, height: "100%" }),
    ),
    h("b", null, `${value}/${most}`),
  );
}

/** @param {Character} character @param {Json} state From its sheet. */
function troubles(character, { conditions, poisonLevel, dying }) {
  const { stance, weapon, poison, chems = [] } = character;
  return [
    dying && "Dying",
    ...conditions.map((/** @type {Json} */ { name, rounds }) => words(name) + (rounds ? ` ${rounds}` : "")),
    poison?.points > 0 && `Poison ${poison.points}${poisonLevel ? ` (${poisonLevel})` : ""}`,
    stance && stance !== "STANDING" && words(stance),
    weapon?.jammed && "Jammed",
    weapon?.dropped && "Weapon dropped",
    ...chems.map((/** @type {Json} */ { chem }) => words(chem)),
  ].filter(Boolean);
}

/** @param {Table} table @param {Character} character */
function card(table, character) {
  const { value: sheet, problem } = sheetOf(character);
  const parts = chosen(table);
  const name = nameOf(character);
  const shots = character.weapon?.loaded ?? character.weapon?.quantity;
  /** @param {"attacker" | "target"} part @param {string} label */
  const pick = (part, label) =>
    button(label, () => choose(part, character.ref), {
      class: `${part} small`,
      "aria-pressed": parts[part] === character,
      "aria-label": `${label}: ${name}`,
    });
  const marks = sheet ? troubles(character, sheet.state) : [];
  return h(
    "li.card",
    {
      key: character.ref,
      class: `${teamClass(table, character)} ${sheet?.state.dead ? "dead" : ""}`,
    },
    h(
      "header",
      null,
      h("a", { href: sheetLink(character.ref), title: "Open the sheet" }, name),
      pick("attacker", "Acts"),
      pick("target", "Target"),
    ),
    sheet && [
      h(
        "p.note",
        null,
        [character.team, sheet.weapons[0]?.figures.name, shots !== undefined && `${shots} left`]
          .filter(Boolean)
          .join(" · "),
      ),
      gauge("HP", sheet.state.hitPoints, sheet.state.maxHitPoints),
      gauge("AP", sheet.state.actionPoints, sheet.state.maxActionPoints),
      marks.length > 0 &&
        h(
          "p.tags",
          null,
          marks.map((text) => tag(text, "bad")),
        ),
    ],
    refusal(problem),
  );
}

/** @param {Table} table */
export const rosterPanel = (table) =>
  panel(
    "roster",
    "Characters",
    button("Add", () => addCharacter("characters"), { class: "small" }),
    refusalOf("cast"),
    h(
      "ul.cards",
      null,
      table.characters.map((character) => card(table, character)),
    ),
  );
