import type { Schema } from "../../client/src/index.js";

/** `PITCH_BLACK` and `stray-damage` as people write them. */
export function words(code: string): string {
  return code[0].toUpperCase() + code.slice(1).toLowerCase().replace(/[_-]/g, " ");
}

export function nameOf(character: Schema.CharacterInput): string {
  return character.name?.trim() || "Unnamed";
}

export function messageOf(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  return text.charAt(0).toUpperCase() + text.slice(1);
}
