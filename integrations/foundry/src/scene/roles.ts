// Tokens as the characters of a request.
import type { Place, Role } from "../storage/card.js";
import { CharacterData, actorAt } from "../storage/character.js";
import { apart, isLevel, placeOf } from "./metres.js";

type Piece = TokenDocument.Implementation;

/** With an attacker and a target, the server's default limit of 100 characters in a request. */
const MOST_BYSTANDERS = 98;
const LONGEST_NAME = 200;

function shortened(name: string): string {
  return [...name].slice(0, LONGEST_NAME).join("");
}

export function isCharacter(actor: Actor.Implementation | null | undefined): actor is Actor.Implementation {
  return actor?.system instanceof CharacterData;
}

export function roleOffMap(actor: Actor.Implementation): Role {
  return { actor: actor.uuid, name: shortened(actor.token?.name || actor.name) };
}

/** The name of whoever has this ref, if it is an actor's. */
export function nameAt(ref: string | null | undefined): string | undefined {
  const actor = ref?.includes("Actor.") ? actorAt(ref) : undefined;
  return actor && roleOffMap(actor).name;
}

export function roleOnMap(token: Piece): Role {
  const { x, y } = placeOf(token);
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return {
    actor: token.actor!.uuid,
    name: shortened(token.name || token.actor!.name),
    token: token.uuid,
    team: token.disposition === FRIENDLY ? "friendly" : token.disposition === HOSTILE ? "hostile" : undefined,
    position: { x, y },
  };
}

/**
 * Everyone else on the scene, nearest first. A hidden token is not in play, and an actor with two tokens counts once.
 * One who is not level with `focus` has no position, so that nothing can strike it.
 */
export function bystandersOf(focus: Place, ...principals: [Piece, ...Piece[]]): Role[] {
  const seen = new Set(principals.map((token) => token.actor!.uuid));
  const origin = placeOf(principals[0]);
  return principals[0]
    .parent!.tokens.contents.filter((token) => !token.hidden && isCharacter(token.actor))
    .map((token) => ({ token, place: placeOf(token) }))
    .map((each) => ({ ...each, metres: Math.min(apart(each.place, focus), apart(each.place, origin)) }))
    .sort((a, b) => a.metres - b.metres)
    .map(({ token, place }) => ({ ...roleOnMap(token), ...(!isLevel(place, focus) && { position: undefined }) }))
    .filter(({ actor }) => !seen.has(actor) && seen.add(actor))
    .slice(0, MOST_BYSTANDERS);
}
