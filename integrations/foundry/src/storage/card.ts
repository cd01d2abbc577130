// What a chat message stores. Worlds keep it for ever: add to a format, or give the next one a new number.
import { SYSTEM } from "../system.js";
import type { Input, Result, Schema } from "../system.js";
import { actorAt } from "./character.js";

/** Format 2 adds other languages, and `site` and `dice` to an attack, which may then have no `target`. Format 1 is read as it is. */
export const CARD_FORMAT = 2;

export type Fields = Record<string, unknown>;

/** The fields of one character that an action changes. One that a side lacks is absent on that side. */
export interface Change {
  actor: string;
  name: string;
  before: Fields;
  after: Fields;
}

/** What the canvas adds to an actor in a request. */
export interface Role {
  actor: string;
  name: string;
  token?: string;
  team?: string;
  position?: Schema.Position;
}

/** A point of a scene, in metres. `floor` is a level of v14. */
export interface Place {
  x: number;
  y: number;
  height: number;
  floor?: string;
}

/** Where an attack was made, and which doors stood open then. */
export interface Site {
  scene: string;
  from: Place;
  to: Place;
  openDoors: string[];
}

/** Where a token was taken: its top left corner, in the scene's pixels. */
export interface Move {
  token: string;
  from: { x: number; y: number };
  to: { x: number; y: number };
}

export const ATTACKS = ["attack", "burst", "throw"] as const;
export type AttackOperation = (typeof ATTACKS)[number];

const MANNER = ["aim", "technique", "techniques", "naturalAttack", "bothHands", "fromMount"] as const;
const THROWING = ["catcher", "facingAway", "shoutedWarning"] as const;
export const ATTACK_OPTIONS = [...MANNER, "lighting", "cover", "modifier", ...THROWING] as const;
export type AttackOptions = Pick<Input<"attack"> & Input<"throw">, (typeof ATTACK_OPTIONS)[number]>;

/** An attack without its characters, so that it can be played again on whatever they have become. */
export interface StagedAttack {
  operation: AttackOperation;
  options: AttackOptions;
  distance: number;
  attacker: Role;
  /** With none, it is a throw at the site's `to`. */
  target?: Role;
  bystanders: Role[];
  site?: Site;
  /** From above or below its target: where those stand who are level with the attacker, by their actors. */
  besideAttacker?: Record<string, Schema.Position | undefined>;
  /** The encounter and round, if it was rolled in one. */
  during?: { combat: string; round: number };
  /** Those that were rolled at the table. */
  dice?: Schema.SuppliedDiceInput[];
}

/** An operation's result, without its characters. */
export type Report = Pick<Result<"attack">, "summary" | "rolls" | "modifiers" | "events"> &
  Partial<Pick<Result<"attack">, "outcome" | "seed">> & { total?: number | null };

export interface Card {
  format: number;
  title: string;
  /** The title and the report in other languages, by their codes. */
  titles?: Record<string, string>;
  translations?: Record<string, Report>;
  state: "pending" | "applied" | "undone";
  report: Report;
  changes: Change[];
  attack?: StagedAttack;
  moves?: Move[];
  /** The attack came out differently when it was applied. */
  recalculated?: boolean;
}

/** A message's card. A player may write any flag on a message in their name, so it counts only as a GM left it. */
export function readCard(message: ChatMessage.Implementation): Card | undefined {
  const text = message.getFlag(SYSTEM, "card");
  if (!text || !(message.author?.isGM || game.users.get(message._stats.lastModifiedBy ?? "")?.isGM)) return undefined;
  const card: Card = JSON.parse(text);
  return card.format <= CARD_FORMAT ? card : undefined;
}

/** One string, for the reason that an actor's snapshot is. */
export function cardFlags(card: Card) {
  return { [SYSTEM]: { card: JSON.stringify(card) } };
}

/** A card with no changes of its own is undone only by the tracker. */
export function mayPress(card: Card, user: User.Implementation): boolean {
  const owns = ({ actor }: Change) => actorAt(actor)?.testUserPermission(user, "OWNER");
  return user.isGM || (!card.attack && card.changes.length > 0 && card.changes.every(owns));
}
