// The server's gear, to put on a sheet. That is the GM's or the owner's say, and costs no AP.
import { fold, searchFor } from "../../../../service/wasteland_service/console/shared/spelling.js";
import type { Edit } from "../gm/edits.js";
import { askGM } from "../relay.js";
import type { Answer } from "../relay.js";
import type { Catalogue } from "../storage/item.js";
import { button, h, select, textInput, words } from "./dom.js";
import { SLOTS } from "./sheet/view.js";
import { WastelandWindow } from "./window.js";

type Row = Answer<"reference">[number];

const TABLES = ["weapons", ["armor", "Armour"], "ammunition", "chems", "items", "traps"] as const;

function facts(row: Row): string {
  return [
    "kind" in row && words(row.kind),
    "caliber" in row && row.caliber,
    "damage" in row && row.damage,
    "armorClass" in row && `AC ${row.armorClass}`,
    "weight" in row && row.weight && `${row.weight} lb`,
    "value" in row && row.value && `value ${row.value}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export class CatalogueDialog extends WastelandWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["wr-catalogue"],
    window: { title: "Catalogue", resizable: true },
    position: { width: 580, height: 600 },
  };

  #actor: Actor.Implementation;
  #table: Catalogue = "weapons";

  constructor(actor: Actor.Implementation) {
    super();
    this.#actor = actor;
  }

  protected async draw(): Promise<HTMLElement> {
    const table = this.#table;
    const rows: Row[] = await askGM("reference", { table });
    const gear = rows.filter((row) => !("naturalTo" in row && row.naturalTo.length));
    const entries = gear.map((row) => {
      const entry = h(
        "div.row.entry",
        {},
        h("div.grow", {}, h("strong", {}, row.name), h("p.note", {}, facts(row))),
        this.#buttons(table, row),
      );
      return { entry, text: fold(`${row.name} ${facts(row)}`) };
    });
    const search = textInput("Search", "", () => {}, { placeholder: "Search" }) as HTMLInputElement;
    search.addEventListener("input", () => {
      const isWanted = searchFor(search.value);
      for (const { entry, text } of entries) entry.hidden = !isWanted(text);
    });
    const turnTo = (chosen: Catalogue) => {
      this.#table = chosen;
      this.refresh();
    };
    return h(
      "div.body",
      {},
      h("div.row", {}, select("Table", TABLES, table, turnTo), search),
      h(
        "div.scroll",
        {},
        entries.map(({ entry }) => entry),
      ),
    );
  }

  #buttons(table: Catalogue, row: Row): HTMLElement[] {
    const { catalogId, name } = row;
    const add = (label: string, edit: Edit) => {
      const act = async () => (await this.#actor.edit(edit)) && (element.textContent = `${label} ✓`);
      const element: HTMLElement = button(label, act, { "aria-label": `${label}: ${name}` });
      return element;
    };
    const put = (label: string, path: string, value: object) => add(label, { path: [path], value });
    const quantity = ("packSize" in row && row.packSize) || 1;
    const carry = add("Carry", { stack: catalogId, add: quantity });
    if (table === "armor") return [put("Wear", "armor", { catalogId }), carry];
    if (table !== "weapons") return [carry];
    // The server counts shots and grenades only if it is given a number to start from.
    const counted =
      "magazine" in row ? { loaded: row.magazine } : "kind" in row && row.kind === "THROWN" && { quantity };
    const slots = [SLOTS.MAIN, SLOTS.OFFHAND, SLOTS.BACKPACK]; // few characters have a mount
    return [...slots.map((slot) => put(slot.label, slot.field, { catalogId, ...counted })), carry];
  }
}
