// Moves tokens to where the server has put their characters.
import { along, crosses } from "../scene/lines.js";
import { inMetres, isLevel, metresPerPixel, placeOf } from "../scene/metres.js";
import type { Point } from "../scene/metres.js";
import { openDoors, wallsOf } from "../scene/walls.js";
import type { Move, Role } from "../storage/card.js";
import type { Schema } from "../system.js";
import { tokenAt } from "./access.js";

/** With no `path`, the token is pushed, and Foundry also stops it at a window. An empty one puts it straight there. */
export interface Journey extends Move {
  path?: Point[];
}

function cornerOf({ _source: { x, y } }: TokenDocument.Implementation): Point {
  return { x, y };
}

function same(one: Point, other: Point): boolean {
  return one.x === other.x && one.y === other.y;
}

function whole({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

/** Whether a token at this corner would be on another, but for the dead. `gone` are the journeys that come first. */
function isTaken(token: TokenDocument.Implementation, corner: Point, gone: Journey[]): boolean {
  const [scene, size, here] = [token.parent!, token.getSize(), placeOf(token)];
  const overlap = (start: number, length: number, otherStart: number, otherLength: number) =>
    Math.min(start + length, otherStart + otherLength) - Math.max(start, otherStart);
  return scene.tokens.contents.some((other) => {
    if (other === token || !other.actor || other.actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED)) return false;
    const [at, { width, height }] = [
      gone.find((each) => each.token === other.uuid)?.to ?? cornerOf(other),
      other.getSize(),
    ];
    const depth = Math.min(overlap(corner.x, size.width, at.x, width), overlap(corner.y, size.height, at.y, height));
    // The boxes of neighbouring hexes overlap by less than this.
    return depth > scene.grid.size / 3 && isLevel(placeOf(other), here);
  });
}

/** The server's squares are not the grid's. So a way ends at the last space along it that is free, and not past a wall. */
function toFreeSpace(token: TokenDocument.Implementation, way: Point[], gone: Journey[]): Point[] {
  const scene = token.parent!;
  const walls = wallsOf(scene, placeOf(token).floor, openDoors(scene)).filter(({ stopsFeet }) => stopsFeet);
  const centre = (corner: Point) => inMetres(token.getCenterPoint(corner), metresPerPixel(scene));
  for (let leg = way.length - 1; leg >= 0; leg--) {
    const [from, to] = [way[leg - 1] ?? cornerOf(token), way[leg]];
    const steps = Math.ceil((4 * Math.hypot(to.x - from.x, to.y - from.y)) / scene.grid.size);
    for (let step = steps; step > 0; step--) {
      const point = along({ from, to }, step / steps);
      const space = whole(token.getSnappedPosition(point));
      const isWalled = walls.some((wall) => crosses(wall, { from: centre(point), to: centre(space) }));
      if (!isWalled && !isTaken(token, space, gone)) return [...way.slice(0, leg), space];
    }
  }
  return [];
}

/** Each token goes as far as its character did, from wherever it now stands. `walks` has the corners of their paths. */
export function journeysOf(cast: Role[], after: Schema.Character[], walks: Record<string, Point[]> = {}): Journey[] {
  const journeys: Journey[] = [];
  // One who walks may follow into the space of one whom it has knocked back.
  const isWalker = ({ actor }: Role) => Boolean(walks[actor]?.length);
  for (const role of [...cast.filter((each) => !isWalker(each)), ...cast.filter(isWalker)]) {
    const [token, start, end] = [
      tokenAt(role.token),
      role.position,
      after.find(({ ref }) => ref === role.actor)?.position,
    ];
    if (!token || !start || !end || Math.hypot(end.x - start.x, end.y - start.y) < 0.01) continue;
    const [from, scale] = [cornerOf(token), metresPerPixel(token.parent!)];
    const corner = ({ x, y }: Point) => whole({ x: from.x + (x - start.x) / scale, y: from.y + (y - start.y) / scale });
    const path = toFreeSpace(token, [...(walks[role.actor] ?? []), end].map(corner), journeys);
    if (path.length)
      journeys.push({ token: token.uuid, from, to: path.at(-1)!, path: isWalker(role) ? path : undefined });
  }
  return journeys;
}

export function journeysBack(moves: Move[]): Journey[] {
  return moves.map(({ token, from, to }) => ({ token, from: to, to: from, path: [] }));
}

/** A token that is no longer at the start stays where it is. */
export async function travel({ token: uuid, from, to, path }: Journey): Promise<void> {
  const token = tokenAt(uuid);
  if (!token || !same(cornerOf(token), from) || same(from, to)) return;
  if (path?.length === 0) await token.move({ ...to, action: "displace" });
  else await token.move(path ?? to, { constrainOptions: { ignoreWalls: Boolean(path), ignoreCost: true } });
}

/** The moves as they came out. */
export function travelled(moves: Move[]): Move[] {
  return moves.flatMap(({ token: uuid, from }) => {
    const token = tokenAt(uuid);
    return token ? [{ token: uuid, from, to: cornerOf(token) }] : [];
  });
}
