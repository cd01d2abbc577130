import { addCharacter, chosen, everyoneBut, removeCharacter } from "../table/chosen.js";
import { lookUp } from "../shared/lookups.js";
import { h } from "../shared/dom.js";
import { nameOf } from "../shared/words.js";
import { Editing } from "../sheet/editing.js";
import { basicsPanel, skillsPanel, statsPanel } from "../sheet/figures.js";
import { gearPanel, listPanel } from "../sheet/gear.js";
import { levelUpView } from "../sheet/level-up.js";
import { teamClass } from "../table/characters.js";
import { store } from "../table/store.js";
import { openEditor } from "../ui/character-editor.js";
import { button, note } from "../shared/controls.js";
import { refusal, refusalOf } from "../shared/refusal.js";

/** @param {string} ref @param {string} [page] */
export const sheetLink = (ref, page) => `#sheet/${encodeURIComponent(ref)}${page ? `/${page}` : ""}`;

/** @param {string} [originalRef] */
async function add(originalRef) {
  const ref = await addCharacter("characters", originalRef);
  if (ref) location.hash = sheetLink(ref);
}

/** @param {string} [ref] @param {string} [page] */
export function sheetView(ref, page) {
  const { characters } = store.table;
  const character = characters.find((each) => each.ref === ref) ?? chosen(store.table).attacker;
  return h(
    "div.with-index",
    null,
    h(
      "nav.index",
      { "aria-label": "Characters" },
      characters.map((each) =>
        h(
          "a.member",
          {
            key: each.ref,
            class: teamClass({ characters }, each),
            href: sheetLink(each.ref, page),
            "aria-current": each === character,
          },
          nameOf(each),
        ),
      ),
      button("Add a character", () => add(), { class: "small" }),
    ),
    character
      ? h(
          "div.stack.sheet",
          { key: character.ref },
          heading(character, page),
          refusalOf("cast"),
          page === "level-up" ? levelUpView(character) : pages(character),
        )
      : note("Nobody is at the table."),
  );
}

/** @param {Character} character @param {string} [page] */
function heading(character, page) {
  const { ref } = character;
  return h(
    "header.title",
    null,
    h("h2", null, nameOf(character)),
    h(
      "nav.tabs",
      { "aria-label": "Pages of the sheet" },
      h("a", { href: sheetLink(ref), "aria-current": page !== "level-up" }, "Sheet"),
      h("a", { href: sheetLink(ref, "level-up"), "aria-current": page === "level-up" }, "Level up"),
    ),
    h(
      "div.row",
      null,
      button("Edit every field…", () => openEditor("characters", character), { class: "small" }),
      button("Duplicate", () => add(ref), { class: "small" }),
      button("Remove", () => removeCharacter("characters", ref), { class: "small" }),
    ),
  );
}

/** @param {Character} character */
function pages(character) {
  const { table } = store;
  const question = { character, bystanders: everyoneBut(table, character.ref), rules: table.situation.rules };
  const { value: sheet, problem } = lookUp("characterSheet", question, `whole sheet ${character.ref}`);
  const editing = new Editing(character);
  return [
    refusal(problem),
    sheet &&
      h(
        "div.halves",
        null,
        h(
          "div.column",
          null,
          basicsPanel(editing, sheet),
          gearPanel(editing, sheet),
          listPanel(editing, "conditions", "kind", sheet.state.conditions),
        ),
        h(
          "div.column",
          null,
          skillsPanel(editing, sheet),
          listPanel(editing, "perks", "perk", sheet.perks),
          statsPanel(sheet),
        ),
      ),
  ];
}
