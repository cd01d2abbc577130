// The sheet of an Item, which is only a label for a row of the server's tables, or a thing of the GM's own.
import { note } from "../../../../service/wasteland_service/console/shared/controls.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { gearRow } from "../../../../service/wasteland_service/console/shared/reference.js";
import { gearFacts } from "../../../../service/wasteland_service/console/shared/sheet/gear-facts.js";
import { viewOf } from "../host/view.js";
import { GearData, PerkData } from "../storage/item.js";
import { t } from "../system.js";
import { element, formGroup } from "./elements.js";

function input(label: string, name: string, value: string | number | null, more: Partial<HTMLInputElement> = {}) {
  const type = typeof value === "string" ? "text" : "number";
  return formGroup(label, element("input", { type, name, value: String(value ?? ""), ...more }));
}

function factsOf(catalogId: string): View {
  const found = gearRow(catalogId);
  // The GM's notes are in the description.
  const facts = found && gearFacts({ ...found.row, gmNotes: undefined }, found.table);
  return facts && h("div.wr-window", null, note(facts));
}

function gearFields({ catalogId, quantity, weight, value }: GearData): HTMLElement[] {
  // The server has the figures of what is in its catalogue.
  const readOnly = Boolean(catalogId);
  return [
    ...(catalogId ? [viewOf(() => factsOf(catalogId))] : []),
    input(t("Catalogue id"), "system.catalogId", catalogId),
    input(t("Quantity"), "system.quantity", quantity, { min: "1" }),
    input(t("Weight in pounds"), "system.weight", weight, { min: "0", step: "any", readOnly }),
    input(t("Value"), "system.value", value, { min: "0", readOnly }),
  ];
}

export class WastelandItemSheet extends foundry.applications.sheets.ItemSheetV2 {
  static override DEFAULT_OPTIONS = {
    position: { width: 440 },
    window: { contentClasses: ["standard-form"] },
    form: { submitOnChange: true },
  };

  protected override async _renderHTML(): Promise<HTMLElement[]> {
    const data: unknown = this.item.system;
    const name = input(t("Name"), "name", this.item.name, { required: true });
    if (!(data instanceof GearData || data instanceof PerkData)) return [name];
    return [
      name,
      ...(data instanceof GearData ? gearFields(data) : [input(t("Perk id"), "system.perk", data.perk)]),
      element("textarea", { name: "system.description", ariaLabel: t("Description"), rows: 5 }, data.description),
      element("p", { className: "hint" }, t("Drag it onto a sheet or a token to give it to a character.")),
    ];
  }

  protected override _replaceHTML(result: HTMLElement[], content: HTMLElement): void {
    const focused = content.querySelector(":focus")?.getAttribute("name");
    content.replaceChildren(...result);
    if (focused) content.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
  }
}
