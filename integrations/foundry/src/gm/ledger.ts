// Characters on their way to the server, and the changes that come back.
import { statusesOf } from "../statuses.js";
import type { Change, Fields, Role } from "../storage/card.js";
import { actorAt, readCharacter, writeCharacter } from "../storage/character.js";
import { switches } from "../switches.js";
import { Declined } from "../system.js";
import type { Schema } from "../system.js";
import { server } from "./server.js";

function present({ actor, name }: Role | Change): Actor.Implementation {
  const found = actorAt(actor);
  if (!found) throw new Declined(`${name} is no longer in this world.`);
  return found;
}

/** An actor's uuid is its ref, which lasts: a condition may name its source. */
export function characterIn(role: Role): Schema.CharacterInput {
  const { actor: ref, name, team, position } = role;
  return { team, ...readCharacter(present(role)), ref, name, position };
}

/** The characters with every default filled in, as a result has them, so that only real changes differ. */
export async function filledIn(roles: Role[]): Promise<Schema.Character[]> {
  return (await server().call("batch", { characters: roles.map(characterIn), steps: [] })).characters;
}

/** Has the server check and fill in the characters, each of which has a ref, and work out their sheets. */
export async function withSheets(characters: Schema.CharacterInput[]) {
  const steps = characters.map(({ ref }) => ({ characterSheet: { character: ref! } }));
  const result = await server().call("batch", { characters, steps, rules: switches() });
  return result.characters.map((character, index) => ({ character, sheet: result.steps[index].characterSheet! }));
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function differences(before: Fields, after: Fields): string[] {
  // A position is the token's, and is not stored on the actor.
  return Object.keys({ ...before, ...after }).filter(
    (field) => field !== "position" && !same(before[field], after[field]),
  );
}

export function changesBetween(before: Schema.Character[], after: Schema.Character[]): Change[] {
  return after.flatMap((changed) => {
    const [old, now]: Fields[] = [{ ...before.find(({ ref }) => ref === changed.ref) }, { ...changed }];
    const fields = differences(old, now);
    const pick = (side: Fields) => Object.fromEntries(fields.map((field) => [field, side[field]]));
    return fields.length ? [{ actor: changed.ref!, name: changed.name!, before: pick(old), after: pick(now) }] : [];
  });
}

function fieldsOf({ before, after }: Change): string[] {
  return Object.keys({ ...before, ...after });
}

/** Refuses a change that was worked out a while ago, if it would overwrite anything that has happened since. */
export function requireCurrent(change: Change): void {
  const character: Fields = { ...readCharacter(present(change)) };
  if (fieldsOf(change).some((field) => !same(character[field], change.before[field]))) {
    throw new Declined(`${change.name} has changed since. Undo the later cards first, or edit the sheet.`);
  }
}

export async function commit(changes: Change[]): Promise<void> {
  const characters = changes.map((change) => ({
    ...readCharacter(present(change)),
    ...Object.fromEntries(fieldsOf(change).map((field) => [field, change.after[field]])),
    ref: change.actor,
  }));
  if (characters.length) await save(characters);
}

/** Stores characters on the actors that their refs name. Every call to the server comes before the first write. */
export async function save(characters: Schema.CharacterInput[]): Promise<void> {
  const settled = await withSheets(characters);
  if (!game.user.isActiveGM) throw new Declined("Another GM has taken over. Nothing has changed: try again.");
  for (const { character, sheet } of settled) {
    const actor = actorAt(character.ref!);
    if (!actor) continue;
    await writeCharacter(actor, character, sheet.state);
    await actor.showStatuses(statusesOf(character, sheet.state));
  }
}
