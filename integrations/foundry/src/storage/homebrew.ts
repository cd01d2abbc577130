// A world's homebrew packs, as the server gave them. They go with every request.
import { SYSTEM } from "../system.js";
import type { Schema } from "../system.js";

export type Pack = Pick<Schema.ImportedPack, "name" | "content" | "rows">;

export function readHomebrew(): Pack[] {
  return JSON.parse(game.settings.get(SYSTEM, "homebrew") || "[]");
}

export async function writeHomebrew(packs: Pack[]): Promise<void> {
  await game.settings.set(SYSTEM, "homebrew", JSON.stringify(packs));
}
