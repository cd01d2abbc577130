// Tokens as the characters of a request.
import type { Place, Role } from "../storage/card.js";
import { CharacterData, actorAt } from "../storage/character.js";
import { apart, inMetres, isLevel, metresPerPixel, placeOf, positionFrom } from "./metres.js";
import type { Point } from "./metres.js";
import { FRIENDLY, HOSTILE } from "./sides.js";

type Piece = TokenDocument.Implementation;
type Someone = Actor.Implementation;

/** The server's default limit for a request. */
const MOST_CHARACTERS = 100;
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

function roleOf(token: Piece): Role {
  const stands = (side: "FRIENDLY" | "HOSTILE") => token.disposition === CONST.TOKEN_DISPOSITIONS[side];
  return {
    actor: token.actor!.uuid,
    name: shortened(token.name || token.actor!.name),
    token: token.uuid,
    team: stands("FRIENDLY") ? FRIENDLY : stands("HOSTILE") ? HOSTILE : undefined,
  };
}

export function roleOnMap(token: Piece): Role {
  const { x, y } = placeOf(token);
  return { ...roleOf(token), position: { x, y } };
}

/** Of several, one that is in play. */
export function tokenOn(scene: Scene.Implementation | null | undefined, { uuid }: Someone): Piece | undefined {
  const own = scene?.tokens.filter(({ actor }) => actor?.uuid === uuid) ?? [];
  return own.find(({ hidden }) => !hidden) ?? own.at(0);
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

/** As many others in play as a request has room for, nearest first. An actor with two tokens counts once. */
function nearestOthers(here: Piece, principals: Someone[], howFar: (token: Piece) => number): Piece[] {
  const seen = new Set(principals.map(({ uuid }) => uuid));
  return inPlay(here.parent!)
    .map((token) => ({ token, far: howFar(token) }))
    .sort((a, b) => a.far - b.far)
    .map(({ token }) => token)
    .filter(({ actor }) => !seen.has(actor!.uuid) && seen.add(actor!.uuid))
    .slice(0, Math.max(0, MOST_CHARACTERS - Math.max(2, principals.length)));
}

/** The others in an attack on `focus`. */
export function tokensAround(focus: Place, ...principals: [Piece, ...Piece[]]): Piece[] {
  const [origin, actors] = [placeOf(principals[0]), principals.map(({ actor }) => actor!)];
  const metres = (place: Place) => Math.min(apart(place, focus), apart(place, origin));
  return nearestOthers(principals[0], actors, (token) => metres(placeOf(token)));
}

/** One who is not level with `focus` has no position, so that nothing can strike it. */
export function bystanderAt(focus: Place, token: Piece): Role {
  return isLevel(placeOf(token), focus) ? roleOnMap(token) : roleOf(token);
}

/**
 * For what is done at `here` and strikes nobody, such as a check: the roles of those who do it, and of their company,
 * with the sides and distances that perks go by.
 */
export function gathering(here: Piece | undefined, actors: Someone[], isAlone = false): [Role[], Role[]] {
  if (!here) return [actors.map(roleOffMap), []];
  const placed = (token: Piece) => ({ ...roleOf(token), position: positionFrom(here, token) });
  const pixels = ({ _source: { x, y } }: Piece) => Math.hypot(x - here._source.x, y - here._source.y);
  const company = isAlone ? [] : nearestOthers(here, actors, pixels).map(placed);
  const principals = actors.map((actor) => {
    const token = actor.uuid === here.actor?.uuid ? here : tokenOn(here.parent, actor);
    return token ? placed(token) : roleOffMap(actor);
  });
  return [principals, company];
}

/** Everyone who is there, as the server must be told. Told of nobody else, it takes one who has a team to be among it. */
export function asEveryone<Each extends { team?: string | null }>(characters: Each[]): Each[] {
  return characters.length > 1 ? characters : characters.map((each) => ({ ...each, team: undefined }));
}
