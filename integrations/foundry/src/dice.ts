import type { Schema } from "./system.js";

/** A result's dice, with each run of one purpose and size as a handful. */
export function groupDice(rolls: Schema.Roll[]) {
  const groups: { purpose: string; sides: number; faces: number[] }[] = [];
  for (const { purpose, sides, face } of rolls) {
    const last = groups.at(-1);
    if (last?.purpose === purpose && last.sides === sides) last.faces.push(face);
    else groups.push({ purpose, sides, faces: [face] });
  }
  return groups;
}
