// Characters on their way to the server, and the changes that come back.
import { Rejected } from "../../../../service/wasteland_service/console/client/index.js";
import { Problem } from "../../../../service/wasteland_service/console/shared/problem.js";
import { complaints } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { same } from "../../../../service/wasteland_service/console/shared/values.js";
import { listing } from "../../../../service/wasteland_service/console/shared/language.js";
import { languageOf, worded } from "../language.js";
import type { Wording } from "../language.js";
import { statusesOf } from "../statuses.js";
import type { Change, Fields, Role } from "../storage/card.js";
import { actorAt, characterData, isBare, keepsFigures, readCharacter } from "../storage/character.js";
import { switches } from "../switches.js";
import { Declined, t, warn } from "../system.js";
import type { Schema } from "../system.js";
import { server } from "./server.js";

/** All that is written to one actor. */
export interface ActorWrite {
  actor: string;
  system: ReturnType<typeof characterData>;
  statuses: string[];
}

function present({ actor, name }: Role | Change): Actor.Implementation {
  const found = actorAt(actor);
  if (!found) throw new Declined(() => t("{name} is no longer in this world.", { name }));
  return found;
}

/** An actor's uuid is its ref, which lasts: a condition may name its source. */
export function characterIn(role: Role): Schema.CharacterInput {
  const { actor: ref, name, team, position } = role;
  return { team, ...readCharacter(present(role)), ref, name, position };
}

/** Keeps the place of a bystander that cannot be played. */
export function standInFor({ actor: ref, name, team, position }: Role): Schema.CharacterInput {
  return { ref, name, team, position };
}

/** Fills in those that can be read, and that the server takes. The rest have stand-ins, and `flaws` says why. */
export async function examined(roles: Role[], language?: string) {
  const flaws = new Map<Role, Wording>();
  function sent(role: Role): Schema.CharacterInput {
    try {
      if (!flaws.has(role)) return characterIn(role);
    } catch (error) {
      if (!(error instanceof Declined)) throw error;
      flaws.set(role, error.wording);
    }
    return standInFor(role);
  }
  for (;;) {
    const [input, known] = [{ characters: roles.map(sent), steps: [] }, flaws.size];
    try {
      return { characters: (await server(language).call("batch", input)).characters, flaws };
    } catch (error) {
      if (!(error instanceof Rejected)) throw error;
      for (const each of error.problem.errors ?? []) {
        const role = roles[Number(each.pointer.match(/^\/characters\/(\d+)/)?.[1])];
        const problem = new Problem(each.message, { ...error.problem, errors: [each] });
        if (role) flaws.set(role, () => whyUnplayable(role, problem));
      }
      if (flaws.size === known) throw error;
    }
  }
}

function whyUnplayable({ name }: Role, problem: Problem): string {
  return t("{name} cannot be played until its sheet is mended. {why}", { name, why: complaints(problem).join(" ") });
}

/** As `filledIn`, but nobody in the `company` can stop it. The GM is told of each who has a stand-in. */
export async function filledAmong(roles: Role[], company: Role[]) {
  const { characters, flaws } = await examined([...roles, ...company]);
  const fatal = roles.find((role) => flaws.has(role));
  if (fatal) throw new Declined(flaws.get(fatal)!);
  if (flaws.size) warn(noticeOf(flaws));
  return { characters, flaws };
}

/** A horde may all lack the same pack, so only the first has its reason given. */
export function noticeOf(flaws: Map<Role, Wording>): string {
  const [names, why] = [listing([...flaws.keys()].map(({ name }) => name)), worded([...flaws.values()][0])];
  return t("Left out, but for the room that they take up: {names}. {why}", { names, why });
}

/** The characters with every default filled in, as a result has them, so that only real changes differ. */
export async function filledIn(roles: Role[]): Promise<Schema.Character[]> {
  return (await filledAmong(roles, [])).characters;
}

/** Has the server check and fill in the characters, each of which has a ref, and work out their sheets. */
export async function withSheets(characters: Schema.CharacterInput[], language?: string) {
  const steps = characters.map(({ ref }) => ({ characterSheet: { character: ref! } }));
  const result = await server(language).call("batch", { characters, steps, rules: switches() });
  return result.characters.map((character, index) => ({ character, sheet: result.steps[index].characterSheet! }));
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
    const { name } = change;
    throw new Declined(() => t("{name} has changed since. Undo the later cards first, or edit the sheet.", { name }));
  }
}

export function reversed(changes: Change[]): Change[] {
  return changes.map((change) => ({ ...change, before: change.after, after: change.before }));
}

export async function writesFor(changes: Change[]): Promise<ActorWrite[]> {
  // Or its block would give back what the change has taken.
  const bare = changes.filter((change) => isBare(present(change)));
  const written = bare.length ? await filledIn(bare) : [];
  const characters = changes.map((change) => ({
    ...(written.find(({ ref }) => ref === change.actor) ?? readCharacter(present(change))),
    ...Object.fromEntries(fieldsOf(change).map((field) => [field, change.after[field]])),
    ref: change.actor,
    name: change.name,
  }));
  return characters.length ? writesOf(characters) : [];
}

/** A stored sheet is for its player to read. */
function readerOf({ ref }: Schema.CharacterInput): string {
  const owner = game.users.find((user) => !user.isGM && Boolean(actorAt(ref!)?.testUserPermission(user, "OWNER")));
  return languageOf(owner ?? game.user);
}

/** What to store on the actors that these characters' refs name. Writing it then needs no server. */
export async function writesOf(characters: Schema.CharacterInput[]): Promise<ActorWrite[]> {
  const groups = [...Map.groupBy(characters, readerOf)].map(([language, group]) => withSheets(group, language));
  return (await Promise.all(groups)).flat().flatMap(({ character, sheet }) => {
    const actor = actorAt(character.ref!);
    if (!actor) return [];
    const system = characterData(character, sheet.state, keepsFigures(actor) ? sheet : undefined);
    return [{ actor: actor.uuid, system, statuses: [...statusesOf(character, sheet.state)] }];
  });
}
