// Moves the tokens of those whom an attack drives back. The server says how far, and Foundry stops them at a wall.
import type { Move, Role } from "../storage/card.js";
import { attempt, warn } from "../system.js";
import type { Schema } from "../system.js";
import { tokenAt } from "./access.js";
import { metresPerPixel } from "./map.js";

/** By how many metres along each axis a token is driven from wherever it now stands. */
export interface Push {
  role: Role;
  x: number;
  y: number;
}

export function pushesOf(cast: Role[], after: Schema.Character[]): Push[] {
  return cast.flatMap((role) => {
    const [from, to] = [role.position, after.find(({ ref }) => ref === role.actor)?.position];
    return from && to && (from.x !== to.x || from.y !== to.y) ? [{ role, x: to.x - from.x, y: to.y - from.y }] : [];
  });
}

function cornerOf({ _source: { x, y } }: TokenDocument.Implementation) {
  return { x, y };
}

async function drive(token: TokenDocument.Implementation, push: Push): Promise<void> {
  // Foundry knows the walls only of the scene that is on this GM's screen.
  if (!token.rendered) return warn(`${push.role.name} is driven back on a scene that you are not viewing. Move it.`);
  const [{ x, y }, scale] = [cornerOf(token), metresPerPixel(token)];
  const goal = token.getSnappedPosition({ x: x + push.x / scale, y: y + push.y / scale });
  const constrainOptions = { ignoreWalls: false, ignoreCost: true };
  await token.move({ x: Math.round(goal.x), y: Math.round(goal.y) }, { constrainOptions });
}

/** Never rejects: the damage is stored by now, and the card must say so. */
export async function driveBack(pushes: Push[]): Promise<Move[]> {
  const moves: Move[] = [];
  for (const push of pushes) {
    const token = tokenAt(push.role.token);
    if (!token) continue;
    const from = cornerOf(token);
    await attempt(drive(token, push));
    moves.push({ token: token.uuid, from, to: cornerOf(token) });
  }
  return moves;
}

/** A token that has been moved since stays where it is. */
export async function putBack(moves: Move[]): Promise<void> {
  for (const { token: uuid, from, to } of moves) {
    const token = tokenAt(uuid);
    if (token?._source.x === to.x && token._source.y === to.y && (from.x !== to.x || from.y !== to.y))
      await attempt(token.move({ ...from, action: "displace" }));
  }
}
