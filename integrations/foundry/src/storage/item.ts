// What an Item stores: which row of the server's tables it stands for. Worlds keep it for ever, so only add to it.
import type { Schema } from "../system.js";

const text = () => new foundry.data.fields.StringField({ required: true, initial: "" });

function gearSchema() {
  const { NumberField } = foundry.data.fields;
  const amount = (integer: boolean) =>
    new NumberField({ required: true, nullable: true, integer, min: 0, initial: null });
  return {
    catalogId: text(),
    quantity: new NumberField({ required: true, nullable: false, integer: true, min: 1, initial: 1 }),
    weight: amount(false),
    value: amount(true),
    description: text(),
  };
}

function perkSchema() {
  return { perk: text(), description: text() };
}

export class GearData extends foundry.abstract.TypeDataModel<ReturnType<typeof gearSchema>, Item.Implementation> {
  static override defineSchema() {
    return gearSchema();
  }

  /** As a stack of an inventory. With no catalogue id, it is a thing of the GM's own, such as a key. */
  stack(name: string): Schema.ItemInput {
    const { catalogId, quantity, weight, value } = this;
    return catalogId
      ? { catalogId, quantity }
      : { name, quantity, exactWeight: weight ?? undefined, value: value ?? undefined };
  }
}

export class PerkData extends foundry.abstract.TypeDataModel<ReturnType<typeof perkSchema>, Item.Implementation> {
  static override defineSchema() {
    return perkSchema();
  }
}
