// Weapons and armour from the catalogue, and the lists of perks and conditions.

import { typeNamed } from "../api/description.js";
import { rowsOf } from "../shared/reference.js";
import { h } from "../shared/dom.js";
import { withPart } from "../shared/values.js";
import { words } from "../shared/words.js";
import {
  button,
  dataTable,
  field,
  form,
  note,
  numberBox,
  optionsOf,
  panel,
  select,
} from "../shared/controls.js";
import { keysOf } from "../ui/schema-form.js";
import { worked } from "./figures.js";

/** @import { Editing } from "./editing.js" */
/** @import { Option } from "../ui/controls.js" */

const SLOTS = [
  ["Weapon in hand", "weapon", "MAIN"],
  ["Off hand", "offhandWeapon", "OFFHAND"],
  ["Backpack", "backpackWeapon", "BACKPACK"],
];
const HOME_MADE = "home-made";

/** @param {Editing} editing @param {string} label @param {string} slot @param {Json[]} rows @param {string} groupedBy @param {View} [extras] */
function gearLine(editing, label, slot, rows, groupedBy, extras) {
  const held = editing.character[slot];
  /** @type {Option[]} */
  const options = [
    ["", "Nothing"],
    ...rows.map((row) => /** @type {Option} */ ([row.catalogId, row.name, words(row[groupedBy])])),
  ];
  if (held && !held.catalogId) options.push([HOME_MADE, held.name ?? "Home-made"]);
  /** @param {string} catalogId */
  function give(catalogId) {
    const loaded = rows.find((row) => row.catalogId === catalogId)?.magazine;
    if (catalogId !== HOME_MADE) editing.setter(label, [slot])(catalogId ? { catalogId, loaded } : undefined);
  }
  const conditions = optionsOf(typeNamed("GearCondition").enum);
  return h(
    "div.gear-line",
    { key: slot, role: "group", "aria-label": label },
    field(label, select(options, held && (held.catalogId ?? HOME_MADE), give)),
    held && [
      field(
        "Condition",
        select(conditions, held.condition ?? "NORMAL", editing.setter(label, [slot, "condition"])),
      ),
      extras,
    ],
    editing.refusal(label),
  );
}

/** @param {Editing} editing @param {Json} sheet */
export function gearPanel(editing, sheet) {
  const weapons = rowsOf("weapons").filter(({ grip }) => grip !== "NATURAL");
  /** @param {string[]} slot */
  function weaponLine([label, name, slot]) {
    const figures = sheet.weapons.find((/** @type {Json} */ each) => each.slot === slot)?.figures;
    const held = editing.character[name];
    const count = figures?.kind === "THROWN" ? "quantity" : figures?.magazine && "loaded";
    const rounds = rowsOf("ammunition").filter(({ caliber }) => caliber === figures?.caliber);
    return gearLine(editing, label, name, weapons, "kind", [
      count &&
        field(
          words(count),
          numberBox(held?.[count], editing.setter(label, [name, count]), { placeholder: "∞" }),
        ),
      rounds.length > 1 &&
        field(
          "Rounds",
          select(
            rounds.map((row) => [row.catalogId, row.name]),
            figures.ammunition,
            editing.setter(label, [name, "ammunition"]),
          ),
        ),
    ]);
  }
  const attacks = sheet.weapons.flatMap((/** @type {Json} */ { figures, attacks: ways }) =>
    ways.map((/** @type {Json} */ way) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, `${figures.name}, ${way.name.toLowerCase()}`),
        h("td", null, worked("To hit", way.hitChance)),
        h("td", null, way.damage),
        h("td", null, way.actionPoints ? worked("Action points", way.actionPoints) : "all"),
        h("td", null, way.reach && `${way.reach} m`),
      ),
    ),
  );
  return panel(
    "gear",
    "Gear",
    null,
    SLOTS.map(weaponLine),
    gearLine(editing, "Armour", "armor", rowsOf("armor"), "category"),
    dataTable("Attacks", ["Attack", "To hit", "Damage", "AP", "Reach"], attacks),
  );
}

/**
 * @param {Editing} editing @param {"perks" | "conditions"} list Also the name of its reference table.
 * @param {string} key @param {Json[]} entries From the sheet.
 */
export function listPanel(editing, list, key, entries) {
  const noun = list.slice(0, -1);
  /** @param {(items: Json[]) => Json[]} edited */
  const edit = (edited) =>
    editing.edit(list, (character) => withPart(character, [list], edited(character[list] ?? [])));
  /** @param {Json} entry */
  function line(entry) {
    const name = entry.name.charAt(0).toUpperCase() + entry.name.slice(1);
    const remove = () =>
      edit((items) =>
        items.filter((item) => item[key] !== entry[key] || (item.choice ?? null) !== (entry.choice ?? null)),
      );
    const details = [
      entry.rank > 1 && `rank ${entry.rank}`,
      entry.choice,
      entry.rounds && `${entry.rounds} rounds`,
    ].filter(Boolean);
    return h(
      "li",
      null,
      h("div", null, h("b", null, [name, ...details].join(", ")), note(entry.text)),
      button("Remove", remove, { class: "small", "aria-label": `Remove ${name}` }),
    );
  }
  const options = keysOf(list).map(([value, label]) => h("option", { value }, label));
  return panel(
    list,
    words(list),
    null,
    entries.length > 0 && h("ul.entries", null, entries.map(line)),
    form(
      ({ added }) => added && edit((items) => [...items, { [key]: added }]),
      h(
        "div.row.grow",
        null,
        h(
          "select",
          { name: "added", "aria-label": `A ${noun} to give` },
          h("option", { value: "" }, `Give a ${noun}…`),
          options,
        ),
        h("button", null, "Give"),
      ),
    ),
    editing.refusal(list),
  );
}
