// What can be dragged off a sheet, and what comes of dropping it, or an Item, on a sheet or a token.
import { askGM } from "./relay.js";
import { tokenOf } from "./selection.js";
import { actorAt } from "./storage/character.js";
import { GearData, PerkData } from "./storage/item.js";
import { SYSTEM, attempt } from "./system.js";
import type { Input, Schema } from "./system.js";
import { howMany } from "./views/give.js";

export type Check = Pick<Input<"check">, "skill" | "attribute">;
export type Dragged = { actor: string; name: string } & (
  { item: Schema.ItemChoiceInput } | { attack: string } | { check: Check }
);

export function startDrag({ dataTransfer }: DragEvent, dragged: Dragged): void {
  dataTransfer?.setData("text/plain", JSON.stringify({ type: SYSTEM, ...dragged }));
}

export function isDragged(data: object): data is Dragged {
  return "type" in data && data.type === SYSTEM;
}

/** For Foundry's hooks, to which `false` says that the drop has been dealt with. */
export function dropOnActor(actor: Actor.Implementation, data: object): false | undefined {
  if (isDragged(data)) {
    if ("item" in data && data.actor !== actor.uuid) void attempt(give(data, actor));
    return false;
  }
  if (!("type" in data && data.type === "Item")) return undefined;
  void attempt(addItem(actor, data));
  return false;
}

export function dropOnCanvas(data: { x: number; y: number }): false | undefined {
  const under = canvas.tokens?.placeables.findLast((token) => token.visible && token.bounds.contains(data.x, data.y));
  return under?.actor ? dropOnActor(under.actor, data) : undefined;
}

async function give({ actor: giver, name, item }: Extract<Dragged, { item: object }>, to: Actor.Implementation) {
  const quantity = await howMany(giver, name, item.quantity ?? 1, to);
  const from = actorAt(giver);
  const token = (tokenOf(to) ?? (from && tokenOf(from)))?.uuid;
  if (quantity) await askGM("give", { giver, receiver: to.uuid, item: { ...item, quantity }, token });
}

/** An Item is only a label for a row of the server's tables. The actor keeps the thing in its character. */
async function addItem({ uuid: actor }: Actor.Implementation, data: object): Promise<void> {
  const item = await Item.implementation.fromDropData(data as Item.DropData);
  const system: unknown = item?.system;
  if (system instanceof PerkData) await askGM("addPerk", { actor, perk: system.perk });
  if (system instanceof GearData) await askGM("addGear", { actor, stack: system.stack(item!.name) });
}
