// A fight measures between centres on a flat map. These place neighbours on it as far apart as an attack finds them.
import { crosses } from "../../scene/lines.js";
import { metresBetween, placeOf } from "../../scene/metres.js";
import type { Point } from "../../scene/metres.js";
import { nearest, openDoors, wallsOf } from "../../scene/walls.js";
import type { Wall } from "../../scene/walls.js";
import type { Role } from "../../storage/card.js";
import { Declined, t } from "../../system.js";
import type { Schema } from "../../system.js";
import { tokenAt } from "../access.js";
import { mapAround } from "./bout.js";
import type { Bout } from "./bout.js";

function stretched(centre: Point, { x, y }: Point, by: number): Point {
  return { x: centre.x + (x - centre.x) * by, y: centre.y + (y - centre.y) * by };
}

/** The fight for a step of `doer`'s, which may be to treat or loot `other`, or to hand them something. */
export function fightAbout({ fight, cast }: Bout, doer: string, other?: string | null): Schema.FightInput {
  const [token, second] = [doer, other].map((ref) => tokenAt(cast.find(({ actor }) => actor === ref)?.token));
  if (!token) return fight;
  const scene = token.parent!;
  if (!second || second === token) return { ...fight, map: mapAround(token, openDoors(scene)) };
  if (second.parent !== scene) throw new Declined(() => t("Those two are on different scenes."));

  const [from, to, metres] = [placeOf(token), placeOf(second), metresBetween(token, second)];
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const position = { x: from.x + metres * Math.cos(angle), y: from.y + metres * Math.sin(angle) };
  // The walls that are between them stay between them, and no others come between.
  const scale = Math.min(1, metres / Math.hypot(to.x - from.x, to.y - from.y)) || 1;
  const walls = wallsOf(scene, from.floor, openDoors(scene))
    .filter((wall) => crosses(wall, { from, to }))
    .map((wall) => ({ ...wall, from: stretched(from, wall.from, scale), to: stretched(from, wall.to, scale) }));
  const characters = fight.characters.map((each) => (each.ref === other ? { ...each, position } : each));
  return { ...fight, characters, map: { walls: nearest(walls, { from, to: from }) } };
}

/** For a played turn, which goes by the server's squares: those who touch `token` stand on the squares round its own. */
export function closedUp(token: TokenDocument.Implementation, cast: Role[], walls: Wall[]): Role[] {
  const here = placeOf(token);
  const square = { x: Math.round(here.x), y: Math.round(here.y) };
  const closer = cast.map((role) => {
    const other = tokenAt(role.token);
    if (!other || other === token || metresBetween(token, other) !== 1) return role;
    const there = placeOf(other);
    const [across, down] = [there.x - here.x, there.y - here.y];
    const longer = Math.max(Math.abs(across), Math.abs(down));
    if (longer <= 1) return role;
    const position = { x: square.x + Math.round(across / longer), y: square.y + Math.round(down / longer) };
    const isWalled = [there, square, position].some((to) => walls.some((wall) => crosses(wall, { from: here, to })));
    return isWalled ? role : { ...role, position };
  });
  if (closer.every((role, at) => role === cast[at])) return cast;
  return closer.map((role) => (role.token === token.uuid ? { ...role, position: square } : role));
}
