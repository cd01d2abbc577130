// Tokens as the characters of a request.
import type { Place, Role } from "../storage/card.js";
import { CharacterData, actorAt } from "../storage/character.js";
import { apart, inMetres, isLevel, metresPerPixel, placeOf } from "./metres.js";
import type { Point } from "./metres.js";
import { FRIENDLY, HOSTILE } from "./sides.js";

type Piece = TokenDocument.Implementation;

/** With an attacker and a target, the server's default limit of 100 characters in a request. */
const MOST_BYSTANDERS = 98;
const LONGEST_NAME = 200;
/** Someone this near a spot shows how high the ground is there. */
const NEAR_A_SPOT_METRES = 10;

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
  const stands = (side: "FRIENDLY" | "HOSTILE") => token.disposition === CONST.TOKEN_DISPOSITIONS[side];
  return {
    actor: token.actor!.uuid,
    name: shortened(token.name || token.actor!.name),
    token: token.uuid,
    team: stands("FRIENDLY") ? FRIENDLY : stands("HOSTILE") ? HOSTILE : undefined,
    position: { x, y },
  };
}

/** A hidden token is not in play. */
function inPlay(scene: Scene.Implementation): Piece[] {
  return scene.tokens.filter((token) => !token.hidden && isCharacter(token.actor));
}

/** A scene does not say how high its ground is. A throw comes down to whoever stands nearest the spot, and never rises. */
export function spotAt(thrower: Piece, pixels: Point): Place {
  const spot = { ...placeOf(thrower), ...inMetres(pixels, metresPerPixel(thrower.parent!)) };
  const metres = ({ x, y }: Place) => Math.hypot(x - spot.x, y - spot.y);
  const [nearest] = inPlay(thrower.parent!)
    .filter((token) => token !== thrower)
    .map(placeOf)
    .filter((place) => place.floor === spot.floor && place.height <= spot.height && metres(place) <= NEAR_A_SPOT_METRES)
    .sort((a, b) => metres(a) - metres(b));
  return { ...spot, height: nearest?.height ?? spot.height };
}

/**
 * Everyone else in play, nearest first. An actor with two tokens counts once.
 * One who is not level with `focus` has no position, so that nothing can strike it.
 */
export function bystandersOf(focus: Place, ...principals: [Piece, ...Piece[]]): Role[] {
  const seen = new Set(principals.map((token) => token.actor!.uuid));
  const origin = placeOf(principals[0]);
  return inPlay(principals[0].parent!)
    .map((token) => ({ token, place: placeOf(token) }))
    .map((each) => ({ ...each, metres: Math.min(apart(each.place, focus), apart(each.place, origin)) }))
    .sort((a, b) => a.metres - b.metres)
    .map(({ token, place }) => ({ ...roleOnMap(token), ...(!isLevel(place, focus) && { position: undefined }) }))
    .filter(({ actor }) => !seen.has(actor) && seen.add(actor))
    .slice(0, MOST_BYSTANDERS);
}
