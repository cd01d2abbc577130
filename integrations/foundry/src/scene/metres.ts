// A scene in the server's metres. It reads documents and not the canvas: the GM may be viewing another scene.
import type { Place } from "../storage/card.js";
import { Declined, t } from "../system.js";

type Piece = TokenDocument.Implementation;
export interface Point {
  x: number;
  y: number;
}

const METRES_PER_UNIT: [RegExp, number][] = [
  [/^(m|met(re|er)s?|米|)$/, 1],
  [/^(ft|feet|foot|'|英尺)$/, 0.3048],
  [/^(yds?|yards?)$/, 0.9144],
  [/^(km|kilomet(re|er)s?)$/, 1000],
  [/^(mi|miles?)$/, 1609.344],
];

/** The server's squares have their centres at whole metres, and Foundry's their corners. */
const HALF_A_SQUARE = 0.5;

/** On a grid no coarser than this, tokens that touch are 1 m apart, whatever their size. */
const CLOSE_GRID_METRES = 2;

/** The server's map is flat. Those whose heights differ by no more than this are on it together. */
const SAME_HEIGHT_METRES = 2;

/** The server's map ends this far from its middle. */
const MAP_EDGE_METRES = 1_000_000;

function metresIn(units: string): number | undefined {
  const spelt = units.trim().toLowerCase().replace(/\.$/, "");
  return METRES_PER_UNIT.find(([spelling]) => spelling.test(spelt))?.[1];
}

export function metresPerUnit({ name, grid }: Scene.Implementation): number {
  const metres = metresIn(grid.units);
  if (metres) return metres;
  const { units } = grid;
  throw new Declined(() =>
    t('The scene {name} is measured in "{units}". Set its grid to m, ft, yd, km or mi.', { name, units }),
  );
}

export function metresPerPixel(scene: Scene.Implementation): number {
  return (scene.grid.distance * metresPerUnit(scene)) / scene.grid.size;
}

export function inMetres({ x, y }: Point, scale: number): Point {
  const converted = (pixels: number) => Math.round((pixels * scale - HALF_A_SQUARE) * 100) / 100;
  return { x: converted(x), y: converted(y) };
}

export function inPixels({ x, y }: Point, scale: number): Point {
  return { x: Math.round((x + HALF_A_SQUARE) / scale), y: Math.round((y + HALF_A_SQUARE) / scale) };
}

/** While a token glides to a new place, its own x and y lag behind what is stored. */
function centre(token: Piece) {
  const { x, y, elevation } = token._source;
  return token.getCenterPoint({ x, y, elevation });
}

export function placeOf(token: Piece): Place {
  const scene = token.parent!;
  const { elevation, level } = token._source as { elevation: number; level?: string };
  return { ...inMetres(centre(token), metresPerPixel(scene)), height: elevation * metresPerUnit(scene), floor: level };
}

/** Where a token is as `here` sees it, on the flat. Nowhere on a map of the world, in days' marches or too vast. */
export function positionFrom(here: Piece, token: Piece): Point | undefined {
  const point = metresIn(here.parent!.grid.units) ? flattened(placeOf(token), placeOf(here)) : undefined;
  return point && Math.hypot(point.x, point.y) <= MAP_EDGE_METRES ? point : undefined;
}

export function isLevel(one: Place, other: Place): boolean {
  return one.floor === other.floor && Math.abs(one.height - other.height) <= SAME_HEIGHT_METRES;
}

/** In a straight line, as the server measures, and never by the grid's rule for diagonals. */
export function apart(one: Place, other: Place): number {
  return Math.hypot(one.x - other.x, one.y - other.y, one.height - other.height);
}

function touch(one: Piece, other: Piece): boolean {
  const [a, b, sizeA, sizeB] = [centre(one), centre(other), one.getSize(), other.getSize()];
  const gap = Math.max(
    Math.abs(a.x - b.x) - (sizeA.width + sizeB.width) / 2,
    Math.abs(a.y - b.y) - (sizeA.height + sizeB.height) / 2,
  );
  return gap <= 1 && one._source.elevation === other._source.elevation;
}

/** To the nearest metre, as the server takes a distance. */
export function metresBetween(one: Piece, other: Piece): number {
  const scene = one.parent!;
  if (scene.grid.distance * metresPerUnit(scene) <= CLOSE_GRID_METRES && touch(one, other)) return 1;
  return Math.round(apart(placeOf(one), placeOf(other)));
}

/** Where to put an attacker on the flat map of its target. One above or below stands back, to be as far as it is. */
export function flattened(from: Place, to: Place): Point {
  if (isLevel(from, to)) return { x: from.x, y: from.y };
  const [angle, metres] = [Math.atan2(from.y - to.y, from.x - to.x), apart(from, to)];
  return { x: to.x + metres * Math.cos(angle), y: to.y + metres * Math.sin(angle) };
}
