// A world's homebrew packs, as the server gave them. They go with every request.
import { SYSTEM } from "../system.js";
import type { Schema } from "../system.js";

export type Pack = Schema.ImportedPack;

let last = { text: "", packs: [] as Pack[] };

/** Views ask for them at every redraw, so they are read again only when they have changed. */
export function readHomebrew(): Pack[] {
  const text = game.settings.get(SYSTEM, "homebrew");
  if (text !== last.text) last = { text, packs: JSON.parse(text || "[]") };
  return last.packs;
}

export async function writeHomebrew(packs: Pack[]): Promise<void> {
  await game.settings.set(SYSTEM, "homebrew", JSON.stringify(packs));
}
