import type { Schema } from "../system.js";
import { h, signed, words } from "./dom.js";

/** A result's modifiers, under what each applies to. */
export function breakdown(modifiers: Schema.Modifier[]): HTMLElement[] {
  return [...new Set(modifiers.map(({ appliesTo }) => appliesTo))].map((purpose) => {
    const rows = modifiers.filter(({ appliesTo }) => appliesTo === purpose);
    return h(
      "div.breakdown",
      {},
      h("h4", {}, words(purpose)),
      rows.map(({ label, value }) => line(label, signed(value))),
    );
  });
}

export function line(label: string, figure: string | number): HTMLElement {
  return h("div.line", {}, h("span", {}, label), h("b", {}, figure));
}

/** How a figure on the sheet came about, for a `title`: Foundry's own tooltips are HTML. */
export function working({ parts }: { parts: Schema.SheetPart[] }): string {
  return parts.map(({ label, value }) => `${signed(value)} ${label}`).join("\n");
}
