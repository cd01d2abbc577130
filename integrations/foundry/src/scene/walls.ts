// A scene's walls as the server's map.
import type { Place, Site } from "../storage/card.js";
import type { Schema } from "../system.js";
import { clipped, crosses, metresFrom } from "./lines.js";
import type { Line } from "./lines.js";
import { flattened, inMetres, metresPerPixel } from "./metres.js";
import type { Point } from "./metres.js";

export interface Wall extends Line {
  kind: Schema.WallKind;
  stopsFeet: boolean;
  /** The levels of v14 that it stands on. With none, it is on all. */
  floors: string[];
}

/** The server's default limits are 2,000 walls and 1,000 m across. A little room is left at the edge. */
export const MOST_WALLS = 2000;
export const REACH_METRES = 490;

/** Foundry's values of `sight`, whose names differ between v13 and v14. The rest can be seen through. */
const [LIMITED, NORMAL] = [10, 20];

function kindOf(stopsFeet: boolean, sight: number): Schema.WallKind | undefined {
  const kinds: (Schema.WallKind | undefined)[] = [undefined, "HALF_COVER", "FULL_COVER", "SOLID"];
  return kinds[(sight === NORMAL ? 2 : sight === LIMITED ? 1 : 0) + (stopsFeet ? 1 : 0)];
}

export function openDoors(scene: Scene.Implementation): string[] {
  return scene.walls.filter(({ door, ds }) => Boolean(door) && ds === CONST.WALL_DOOR_STATES.OPEN).map(({ id }) => id!);
}

export function allDoors(scene: Scene.Implementation): string[] {
  return scene.walls.filter(({ door }) => Boolean(door)).map(({ id }) => id!);
}

/** The walls of one floor, but for the doors that are `open`. */
export function wallsOf(scene: Scene.Implementation, floor: string | undefined, open: string[]): Wall[] {
  const scale = metresPerPixel(scene);
  const walls = scene.walls.contents.flatMap((wall) => {
    const [from, to] = [0, 2].map((at) => inMetres({ x: wall.c[at], y: wall.c[at + 1] }, scale));
    const stopsFeet = Boolean(wall.move);
    const kind = kindOf(stopsFeet, Number(wall.sight));
    const floors = (wall._source as { levels?: string[] }).levels ?? [];
    const hasLength = from.x !== to.x || from.y !== to.y;
    return kind && hasLength && !open.includes(wall.id!) ? [{ from, to, kind, stopsFeet, floors }] : [];
  });
  return walls.filter((wall) => standsOn(wall, floor));
}

function standsOn({ floors }: Wall, floor: string | undefined): boolean {
  return !floors.length || floors.includes(floor ?? "");
}

/** As many of the walls as the server takes, nearest to a line or a point first. */
export function nearest(walls: Wall[], about: Line, most = MOST_WALLS): Schema.WallInput[] {
  const centre: Point = { x: (about.from.x + about.to.x) / 2, y: (about.from.y + about.to.y) / 2 };
  const metres = (wall: Line) =>
    crosses(wall, about)
      ? 0
      : Math.min(metresFrom(wall, about.from), metresFrom(wall, about.to), metresFrom(about, wall.from));
  return walls
    .flatMap(({ kind, ...wall }) => {
      const part = clipped(wall, centre, REACH_METRES);
      return part ? [{ wall: { ...part, kind }, metres: metres(part) }] : [];
    })
    .sort((a, b) => a.metres - b.metres)
    .slice(0, most)
    .map(({ wall }) => wall);
}

/** The walls of the target's floor. A shot from another floor passes over those that are not on both. */
export function mapOf({ scene: id, from, to, openDoors }: Site): Schema.BattleMapInput | undefined {
  const scene = game.scenes.get(id);
  if (!scene) return undefined;
  const stoodBack = { from: flattened(from, to), to: from };
  const isPassed = (wall: Wall) =>
    (!standsOn(wall, from.floor) && crosses(wall, { from, to })) || crosses(wall, stoodBack);
  const walls = wallsOf(scene, to.floor, openDoors).filter((wall) => !isPassed(wall));
  return walls.length ? { walls: nearest(walls, { from, to }) } : undefined;
}

/** In v14, a level lists the others that can be seen from it. */
export function seesFloor(scene: Scene.Implementation, from: Place, to: Place): boolean {
  if (from.floor === to.floor) return true;
  const { levels } = scene as unknown as { levels: Map<unknown, { visibility: { levels: Set<unknown> } }> };
  return levels.get(from.floor)?.visibility.levels.has(to.floor) ?? false;
}
