// Turns a scene into the server's metres. It reads documents and not the canvas: the GM may be viewing another scene.
import type { Role } from "../storage/card.js";
import { CharacterData } from "../storage/character.js";
import { Declined } from "../system.js";

type Piece = TokenDocument.Implementation;

const METRES_PER_UNIT: [RegExp, number][] = [
  [/^(m|met(re|er)s?|)$/, 1],
  [/^(ft|feet|foot|')$/, 0.3048],
  [/^(yds?|yards?)$/, 0.9144],
  [/^(km|kilomet(re|er)s?)$/, 1000],
  [/^(mi|miles?)$/, 1609.344],
];

/** With an attacker and a target, the server's default limit of 100 characters in a request. */
const MOST_BYSTANDERS = 98;
const LONGEST_NAME = 200;

/** On a grid no coarser than this, tokens that touch are 1 m apart, whatever their size or the diagonal rule. */
const CLOSE_GRID_METRES = 2;

function sceneOf(token: Piece) {
  const { name, grid } = token.parent!;
  const units = grid.units.trim().toLowerCase().replace(/\.$/, "");
  const metres = METRES_PER_UNIT.find(([spelling]) => spelling.test(units))?.[1];
  if (!metres)
    throw new Declined(`The scene ${name} is measured in "${grid.units}". Set its grid to m, ft, yd, km or mi.`);
  return { grid, metres };
}

export function metresPerPixel(token: Piece): number {
  const { grid, metres } = sceneOf(token);
  return (grid.distance * metres) / grid.size;
}

/** While a token glides to a new place, its own x and y lag behind what is stored. */
function centre(token: Piece) {
  const { x, y, elevation } = token._source;
  return token.getCenterPoint({ x, y, elevation });
}

function rounded(metres: number): number {
  return Math.round(metres * 100) / 100;
}

function touch(one: Piece, other: Piece): boolean {
  const [a, b, sizeA, sizeB] = [centre(one), centre(other), one.getSize(), other.getSize()];
  const gap = Math.max(
    Math.abs(a.x - b.x) - (sizeA.width + sizeB.width) / 2,
    Math.abs(a.y - b.y) - (sizeA.height + sizeB.height) / 2,
  );
  return gap <= 1 && a.elevation === b.elevation;
}

/** To the nearest metre, as the server takes a distance. */
export function metresBetween(one: Piece, other: Piece): number {
  const { grid, metres } = sceneOf(one);
  if (grid.distance * metres <= CLOSE_GRID_METRES && touch(one, other)) return 1;
  return Math.round(grid.measurePath([centre(one), centre(other)], {}).distance * metres);
}

function shortened(name: string): string {
  return [...name].slice(0, LONGEST_NAME).join("");
}

export function roleOffMap(actor: Actor.Implementation): Role {
  return { actor: actor.uuid, name: shortened(actor.token?.name || actor.name) };
}

export function roleOnMap(token: Piece): Role {
  const { x, y } = centre(token);
  const scale = metresPerPixel(token);
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return {
    actor: token.actor!.uuid,
    name: shortened(token.name || token.actor!.name),
    token: token.uuid,
    team: token.disposition === FRIENDLY ? "friendly" : token.disposition === HOSTILE ? "hostile" : undefined,
    position: { x: rounded(x * scale), y: rounded(y * scale) },
  };
}

/** Everyone else on the scene, nearest first. A hidden token is not in play, and an actor with two tokens counts once. */
export function bystandersOf(...principals: [Piece, ...Piece[]]): Role[] {
  const seen = new Set(principals.map((token) => token.actor!.uuid));
  const nearness = (token: Piece) => Math.min(...principals.map((principal) => metresBetween(principal, token)));
  return principals[0]
    .parent!.tokens.contents.filter((token) => !token.hidden && token.actor?.system instanceof CharacterData)
    .map((token) => ({ token, metres: nearness(token) }))
    .sort((a, b) => a.metres - b.metres)
    .map(({ token }) => roleOnMap(token))
    .filter(({ actor }) => !seen.has(actor) && seen.add(actor))
    .slice(0, MOST_BYSTANDERS);
}
