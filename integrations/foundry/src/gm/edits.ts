// Writing on a sheet by hand. An edit names only what it changes, so that it cannot overwrite a hit that came first.
import { roleOffMap } from "../scene/roles.js";
import type { Fields } from "../storage/card.js";
import { POOLS, readCharacter } from "../storage/character.js";
import type { Pool } from "../storage/character.js";
import type { Schema } from "../system.js";
import { actorFor } from "./access.js";
import type { Asker } from "./access.js";
import { carryOut } from "./journal.js";
import { writesOf } from "./ledger.js";

/** The server reads `null` as a field left out, so that is how one is removed. */
export type Edit =
  | { path: [string, ...string[]]; value: unknown }
  | { pool: Pool; add: number }
  /** Adds to the inventory's stack with this catalogue id. */
  | { stack: string; add: number }
  /** Merges `value` into the first member that has the fields of `find`, or adds one. `null` removes it. */
  | { list: "skills" | "perks" | "conditions" | "inventory"; find: object; value: object | null };

/** While these are written, as when a character is made, one who was unhurt and rested stays so. */
const BUILD_FIELDS = ["race", "level", "attributes", "stats"];

function withValue(object: Fields, [field, ...rest]: string[], value: unknown): Fields {
  return { ...object, [field]: rest.length ? withValue((object[field] ?? {}) as Fields, rest, value) : value };
}

function edited(character: Fields, change: Edit): Fields {
  if ("path" in change) return withValue(character, change.path, change.value);
  if ("pool" in change) return { ...character, [change.pool]: Number(character[change.pool]) + change.add };
  if ("stack" in change) {
    const held = (character as Schema.CharacterInput).inventory?.find(({ catalogId }) => catalogId === change.stack);
    return edited(character, {
      list: "inventory",
      find: { catalogId: change.stack },
      value: { quantity: (held?.quantity ?? 0) + change.add },
    });
  }
  const members = (character[change.list] ?? []) as Fields[];
  const wanted = Object.entries(change.find);
  const found = members.findIndex((member) =>
    wanted.every(([field, value]) => JSON.stringify(member[field]) === JSON.stringify(value)),
  );
  const replacement = change.value ? [{ ...change.find, ...members[found], ...change.value }] : [];
  return { ...character, [change.list]: members.toSpliced(found < 0 ? members.length : found, 1, ...replacement) };
}

export async function edit({ edits, ...request }: { actor: string; edits: Edit[] }, asker: Asker): Promise<void> {
  const actor = actorFor(asker, request.actor);
  const character: Fields = { ...readCharacter(actor) };
  if (edits.length && edits.every((change) => "path" in change && BUILD_FIELDS.includes(change.path[0]))) {
    for (const pool of POOLS) if (character[pool] === actor.bar(pool).max) delete character[pool];
  }
  const { name } = roleOffMap(actor);
  await carryOut({ actors: await writesOf([{ ...edits.reduce(edited, character), ref: actor.uuid, name }]) });
}
