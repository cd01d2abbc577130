// The page of what the character holds, wears and carries.
import { draggable, placeOf } from "../../dragging.js";
import type { Edit } from "../../gm/edits.js";
import type { Schema } from "../../system.js";
import { CatalogueDialog } from "../catalogue.js";
import { button, field, h, numberInput, section, select, words } from "../dom.js";
import type { Child } from "../dom.js";
import { SLOTS } from "./view.js";
import type { View } from "./view.js";

const REPAIR = ["EXCELLENT", "GOOD", "NORMAL", "BAD", "DANGER", "DAMAGED"] as const;

export function gearPage(view: View): Child {
  const { actor, character, sheet } = view;
  const held = sheet.weapons.map(({ slot, figures }) => slot && weapon(view, slot, figures));
  const worn = sheet.armor && equipped(view, "armor", sheet.armor, `Armour · AC ${sheet.armor.armorClass}`);
  const uncounted = h("p.note", {}, "No inventory is kept, so ammunition and supplies are always to hand.");
  return [
    h(
      "div.row",
      {},
      h("span.grow", {}, `Carrying ${sheet.state.carriedWeight} lb: ${words(sheet.state.burden).toLowerCase()}.`),
      button("Catalogue", () => new CatalogueDialog(actor).render({ force: true }), { "data-confirm": true }),
    ),
    section("Equipped", held, worn),
    section("Inventory", character.inventory?.map((each, index) => item(view, each, index)) ?? uncounted),
  ];
}

function weapon(view: View, slot: Schema.WeaponSlot, figures: Schema.WeaponFigures): HTMLElement {
  const { field: path, label } = SLOTS[slot];
  const [key, title] = figures.kind === "THROWN" ? (["quantity", "Left"] as const) : (["loaded", "Loaded"] as const);
  const count = numberInput(`${title}: ${figures.name}`, view.character[path]?.[key], view.set(path, key), { min: 0 });
  return equipped(
    view,
    path,
    figures,
    [label, figures.ammunition].filter(Boolean).join(" · "),
    !figures.melee && field(title, count),
  );
}

function equipped(
  { actor, character, set }: View,
  path: string,
  { name, condition }: Schema.WeaponFigures | Schema.ArmorFigures,
  note: string,
  extra?: Child,
) {
  const item = placeOf(character, path);
  const title = h("strong", {}, name);
  if (item) draggable(title, { actor: actor.uuid, name, item });
  return h(
    "div.row.wrap.entry",
    {},
    h("div.grow", {}, title, h("p.note", {}, note)),
    extra,
    field("Condition", select(`Condition: ${name}`, REPAIR, condition, set(path, "condition"))),
    button("×", () => set(path)(null), { "aria-label": `Remove ${name}` }),
  );
}

function item({ actor, act, edit, names, character }: View, stack: Schema.Item, index: number): HTMLElement {
  const { quantity, ...find } = stack;
  const { catalogId, name: ownName } = { ...stack.weapon, ...stack.armor, ...stack };
  const listed = catalogId ? names[catalogId] : undefined;
  const name = ownName ?? listed?.name ?? catalogId ?? "Item";
  const write = (value: object | null): Edit => ({ list: "inventory", find, value });
  const offer = (label: string, action: () => unknown, disabled = false) =>
    button(label, action, { "aria-label": `${label} ${name}`, disabled });
  // Only into an empty place, so that nothing is lost.
  const equip = (path: "weapon" | "armor") => {
    const rest = write(quantity > 1 ? { quantity: quantity - 1 } : null);
    const value = stack[path] ?? { catalogId, ...(listed?.thrown && { quantity: 1 }) };
    return offer("Equip", () => edit(rest, { path: [path], value }), !quantity || Boolean(character[path]));
  };
  const use = () => {
    if (stack.weapon || listed?.table === "weapons") return equip("weapon");
    if (stack.armor || listed?.table === "armor") return equip("armor");
    if (listed?.table === "ammunition") return offer("Load", () => act("reload", { ammunition: catalogId }));
    return offer("Use", () => act("useItem", catalogId ? { catalogId } : { name }));
  };
  return h(
    "div.row.entry",
    {},
    draggable(h("span.grow", {}, name), {
      actor: actor.uuid,
      name,
      item: { index, quantity, catalogId, name: ownName },
    }),
    use(),
    numberInput(`Quantity: ${name}`, quantity, (typed) => edit(write({ quantity: typed })), { min: 0 }),
    button("×", () => edit(write(null)), { "aria-label": `Remove ${name}` }),
  );
}
