// Moves tokens to where the server has put their characters.
import { metresPerPixel } from "../scene/metres.js";
import type { Point } from "../scene/metres.js";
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

/** Each token goes as far as its character did, from wherever it now stands. `walks` has the corners of their paths. */
export function journeysOf(cast: Role[], after: Schema.Character[], walks: Record<string, Point[]> = {}): Journey[] {
  return cast.flatMap(({ actor, token: uuid, position: start }) => {
    const [token, end] = [tokenAt(uuid), after.find(({ ref }) => ref === actor)?.position];
    if (!token || !start || !end || Math.hypot(end.x - start.x, end.y - start.y) < 0.01) return [];
    const [from, scale] = [cornerOf(token), metresPerPixel(token.parent!)];
    const whole = ({ x, y }: Point) => ({ x: Math.round(x), y: Math.round(y) });
    const corner = ({ x, y }: Point) => whole({ x: from.x + (x - start.x) / scale, y: from.y + (y - start.y) / scale });
    const path = walks[actor]?.length ? [...walks[actor], end].map(corner) : undefined;
    return [{ token: token.uuid, from, to: path ? corner(end) : whole(token.getSnappedPosition(corner(end))), path }];
  });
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
