// Writing on a sheet by hand. An edit names only what it changes, so that it cannot overwrite a hit that came first.
import { Conflict, merged, same, withPart } from "../../../../service/wasteland_service/console/shared/values.js";
import { roleOffMap } from "../scene/roles.js";
import type { Fields } from "../storage/card.js";
import { POOLS, isBare, readCharacter } from "../storage/character.js";
import type { Pool } from "../storage/character.js";
import { Declined, t } from "../system.js";
import { actorFor } from "./access.js";
import type { Asker } from "./access.js";
import { carryOut } from "./journal.js";
import { writesOf } from "./ledger.js";

/** The server reads `null` as a field left out, so that is how one is removed. */
export type Edit =
  | { path: [string, ...string[]]; value: unknown }
  | { pool: Pool; add: number }
  /** A character as its sheet had it, and as it is to be. */
  | { before: Character; after: Character }
  /** Merges `value` into the first member that has the fields of `find`, or adds one. `null` removes it. */
  | { list: "conditions"; find: object; value: object | null };

/** While these are written, as when a character is made, one who was unhurt and rested stays so. */
const BUILD_FIELDS = ["race", "level", "attributes", "stats"];

function revised(character: Fields, before: Character, after: Character): Fields {
  try {
    return merged(before, after, { ...character, ref: before.ref, name: before.name });
  } catch (error) {
    if (!(error instanceof Conflict)) throw error;
    throw new Declined(() => t("{name} has just changed. Look at the sheet, and try again.", { name: before.name! }));
  }
}

function fieldsIn(change: Edit): string[] {
  if (!("after" in change)) return ["path" in change ? change.path[0] : "pool" in change ? change.pool : change.list];
  const [before, after]: Fields[] = [{ ...change.before }, { ...change.after }];
  return Object.keys({ ...before, ...after }).filter((field) => !same(before[field], after[field]));
}

function edited(character: Fields, change: Edit): Fields {
  if ("path" in change) return withPart(character, change.path, change.value);
  if ("pool" in change) return { ...character, [change.pool]: Number(character[change.pool]) + change.add };
  if ("after" in change) return revised(character, change.before, change.after);
  const members = (character[change.list] ?? []) as Fields[];
  const wanted = Object.entries(change.find);
  const found = members.findIndex((member) => wanted.every(([field, value]) => same(member[field], value)));
  const replacement = change.value ? [{ ...change.find, ...members[found], ...change.value }] : [];
  return { ...character, [change.list]: members.toSpliced(found < 0 ? members.length : found, 1, ...replacement) };
}

export async function edit({ edits, ...request }: { actor: string; edits: Edit[] }, asker: Asker): Promise<void> {
  const actor = actorFor(asker, request.actor);
  const character: Fields = { ...readCharacter(actor) };
  const fields = edits.flatMap(fieldsIn);
  if (fields.length && fields.every((field) => BUILD_FIELDS.includes(field))) {
    for (const pool of POOLS) if (character[pool] === actor.bar(pool).max) delete character[pool];
  }
  const { name } = roleOffMap(actor);
  const actors = await writesOf([{ ...edits.reduce(edited, character), ref: actor.uuid, name }]);
  // A creature that only gets its bars stays bare, so that each of its tokens rolls its own gear.
  const snapshot = JSON.stringify({ ...character, hitPoints: undefined, actionPoints: undefined });
  if (!edits.length && isBare(actor)) for (const { system } of actors) system.snapshot = snapshot;
  await carryOut({ actors });
}
