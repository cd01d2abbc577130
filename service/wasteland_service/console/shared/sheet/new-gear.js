// Gear that the GM hands out, from the catalogue or of the GM's own making. It costs nothing.

import { button, field, form, note, panel, select, tag, textBox } from "../controls.js";
import { h } from "../dom.js";
import { draft, dropDraft } from "../drafts.js";
import { t } from "../language.js";
import { Problem } from "../problem.js";
import { rowOf } from "../reference.js";
import { withPart } from "../values.js";
import { choicesOf } from "../words.js";
import { belongings } from "./belongings.js";
import { catalogue } from "./catalogue.js";

/** @import { Option } from "../controls.js" */
/** @import { Page } from "./page.js" */
/** @import { Run } from "./types.js" */

/** A catalogue gun with its magazine full. Anything else is left as it is. @param {Schema.WeaponInput} weapon */
function loaded(weapon) {
  const magazine = rowOf("weapons", weapon.catalogId)?.magazine;
  return magazine ? { ...weapon, loaded: magazine } : weapon;
}

/** @param {Json} row @param {string} table @returns {Schema.ItemInput} */
function stackOf({ catalogId, magazine, packSize }, table) {
  const isGun = table === "weapons" && magazine;
  return isGun ? { weapon: loaded({ catalogId }) } : { catalogId, quantity: packSize ?? 1 };
}

/** It joins a stack of the same, unless either has a state of its own. @param {Character} character @param {Schema.ItemInput} item */
function packing(character, item) {
  const inventory = character.inventory ?? [];
  /** @param {Schema.ItemInput} stack */
  const isPlain = (stack) =>
    stack.catalogId && Object.keys(stack).every((name) => ["catalogId", "quantity"].includes(name));
  const at = inventory.findIndex(
    (each) => isPlain(each) && isPlain(item) && each.catalogId === item.catalogId,
  );
  if (at < 0) return { ...character, inventory: [...inventory, item] };
  return withPart(
    character,
    ["inventory", at, "quantity"],
    (inventory[at].quantity ?? 1) + (item.quantity ?? 1),
  );
}

/** @param {Character} character @param {Schema.ItemInput} item @param {Run} run */
async function equipping(character, item, run) {
  const inventory = [...(character.inventory ?? []), item];
  const choice = { place: /** @type {const} */ ("INVENTORY"), index: inventory.length - 1 };
  const after = await run("equip", { character: { ...character, inventory }, item: choice });
  // It only passed through the inventory, which is no reason to start counting supplies.
  return character.inventory || after.inventory?.length ? after : withPart(after, ["inventory"], undefined);
}

/** @param {Page} page */
export function newGearPanel(page) {
  const owned = Map.groupBy(belongings(page.character), ({ catalogId }) => catalogId);
  /** @param {Json} row @param {string} table */
  function buttons(row, table) {
    const [name, values] = [`new ${row.catalogId}`, { thing: row.name }];
    const count = owned.get(row.catalogId)?.reduce((total, { quantity }) => total + quantity, 0);
    /** @param {Character} character @param {Run} run */
    const equip = (character, run) => equipping(character, stackOf(row, table), run);
    return [
      count ? tag(t("has {n}", { n: count }), "good") : null,
      table === "weapons" && page.action(t("Wield"), t("Wield a new {thing}", values), name, equip),
      table === "armor" && page.action(t("Wear"), t("Wear a new {thing}", values), name, equip),
      page.action(t("Add"), t("Add {thing}", values), name, (character) =>
        packing(character, stackOf(row, table)),
      ),
    ];
  }
  return panel(
    "sheet-new-gear",
    t("Add gear"),
    page.toggle("own gear", t("Something of your own")),
    page.isOpen("own gear") && ownGear(page),
    catalogue({ key: "sheet/catalogue", buttons, below: (row) => page.refusal(`new ${row.catalogId}`) }),
  );
}

/** @param {Page} page */
function ownGear(page) {
  const key = `sheet/own-gear/${page.character.ref}`;
  const [{ name, kind }, keep] = draft(key, { name: "", kind: "" });
  /** @type {Option[]} */
  const kinds = [
    ["", t("A thing to carry")],
    ["ARMOR", t("Armour")],
    ...choicesOf("WeaponKind").map(([value, label]) => /** @type {Option} */ ([value, label, t("Weapons")])),
  ];
  /** @param {Character} character */
  function add(character) {
    if (!name.trim()) throw new Problem(t("Give it a name."));
    const own = { name: name.trim() };
    // With no grip, an unarmed weapon would be part of the body.
    const weapon = /** @type {Schema.WeaponInput} */ ({
      ...own,
      kind,
      ...(kind === "UNARMED" && { grip: "ONE_HANDED" }),
    });
    return packing(character, !kind ? own : kind === "ARMOR" ? { armor: own } : { weapon });
  }
  const index = page.character.inventory?.length ?? 0;
  function made() {
    dropDraft(key);
    page.unfold("own gear", false);
    page.unfold(`thing INVENTORY ${index}`, true);
  }
  const submit = () => page.act("own gear", add, made);
  return h(
    "div.sheet-inset",
    null,
    form(
      submit,
      h(
        "div.pair",
        null,
        field(
          t("What it is called"),
          textBox(name, (text) => keep({ name: text })),
        ),
        field(
          t("What it is"),
          select(kinds, kind, (picked) => keep({ kind: picked })),
        ),
      ),
      h(
        "div.row",
        null,
        button(t("Add it"), submit, { class: "strong" }),
        note(t("You can then fill in its figures.")),
      ),
      page.refusal("own gear"),
    ),
  );
}
