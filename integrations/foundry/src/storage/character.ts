// What an actor stores. Worlds keep it for ever: add to a format, or give the next one a new number.
import { Declined, t } from "../system.js";
import type { Result, Schema } from "../system.js";

const FORMAT = 1;

/** The two figures that live in token bars, where macros and modules expect them, and not in the snapshot. */
export const POOLS = ["hitPoints", "actionPoints"] as const;
export type Pool = (typeof POOLS)[number];

function schema() {
  const { NumberField, SchemaField, StringField } = foundry.data.fields;
  const figure = () => new NumberField({ required: true, nullable: true, integer: true, initial: null });
  const bar = () => new SchemaField({ value: figure(), max: figure() });
  return {
    format: new NumberField({ required: true, nullable: false, integer: true, initial: FORMAT }),
    // The server's JSON, whole. Foundry would merge an object: into its last state, so that what a rule removed
    // came back, and into an unlinked token's base actor. A string is replaced.
    snapshot: new StringField({ required: true, initial: "{}" }),
    hitPoints: bar(),
    actionPoints: bar(),
    // Its `characterSheet` as JSON, or nothing.
    sheet: new StringField({ required: true, initial: "" }),
  };
}

export class CharacterData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static override defineSchema() {
    return schema();
  }
}

/** The character as the server takes it, without the ref, name and position that each request gives it. */
export function readCharacter(actor: Actor.Implementation): Schema.CharacterInput {
  const { name, system: data } = actor;
  if (!(data instanceof CharacterData))
    throw new Declined(() => t("{name} is not a Wasteland Rules character.", { name }));
  if (data.format > FORMAT)
    throw new Declined(() => t("{name} was saved by a newer Wasteland Rules system. Update it.", { name }));
  try {
    const { hitPoints, actionPoints } = data;
    return {
      ...JSON.parse(data.snapshot),
      hitPoints: hitPoints.value ?? undefined,
      actionPoints: actionPoints.value ?? undefined,
    };
  } catch {
    throw new Declined(() => t("{name}'s system.snapshot is not JSON. It has been left as it is.", { name }));
  }
}

/** A creature as its compendium has it, whose gear and perks are still those of its block. */
export function isBare(actor: Actor.Implementation): boolean {
  const { creature, experience } = readCharacter(actor);
  return Boolean(creature) && experience === undefined;
}

/** Whether its figures are stored too, for a player to read with no GM or server. A horde's would only add weight. */
export function keepsFigures(actor: Actor.Implementation): boolean {
  return actor.type === "character" || actor.hasPlayerOwner;
}

/** As they were at the last change. The first release stored none. */
export function storedSheet(actor: Actor.Implementation): Result<"characterSheet"> | undefined {
  const data = actor.system;
  return data instanceof CharacterData && data.format <= FORMAT && data.sheet ? JSON.parse(data.sheet) : undefined;
}

/** An actor's `system`. */
export function characterData(character: Schema.Character, state: Schema.SheetState, sheet?: Result<"characterSheet">) {
  const { hitPoints, actionPoints, ...rest } = character;
  return {
    format: FORMAT,
    snapshot: JSON.stringify({ ...rest, ref: undefined, name: undefined, position: undefined }),
    hitPoints: { value: hitPoints, max: state.maxHitPoints },
    actionPoints: { value: actionPoints, max: state.maxActionPoints },
    sheet: sheet ? JSON.stringify(sheet) : "",
  };
}

/** One of the world's actors, and never one in a compendium. */
export function actorAt(uuid: string): Actor.Implementation | undefined {
  const found = foundry.utils.fromUuidSync(uuid, { strict: false });
  return found instanceof CONFIG.Actor.documentClass && !found.pack ? found : undefined;
}
