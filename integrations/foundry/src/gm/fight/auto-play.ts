// Lets the one whose turn it is play itself, by the server's tactics, on the scene's walls.
import { crosses } from "../../scene/lines.js";
import { isLevel, placeOf } from "../../scene/metres.js";
import type { Point } from "../../scene/metres.js";
import { MOST_WALLS, REACH_METRES, nearest, openDoors, wallsOf } from "../../scene/walls.js";
import type { Wall } from "../../scene/walls.js";
import type { Report, Role } from "../../storage/card.js";
import { readFight } from "../../storage/fight.js";
import { Declined, t } from "../../system.js";
import type { Result, Schema } from "../../system.js";
import { requireGM, tokenAt } from "../access.js";
import type { Asker } from "../access.js";
import { discreetly, newMessage } from "../messages.js";
import { journeysOf } from "../moves.js";
import { played } from "../rolls.js";
import { boutOf, castOf, combatAt, hiddenIn } from "./bout.js";
import { closedUp } from "./reach.js";
import { concerns, merged, resultOf, upkeepMessages, upkeepOf } from "./reports.js";
import { isLate, settle, takeStock } from "./turns.js";
import type { Press } from "./turns.js";

function cellAround({ x, y }: Point): Schema.WallInput[] {
  const corners = [-1, 1].flatMap((down) => [-1, 1].map((way) => ({ x: x - (down * way) / 2, y: y + down / 2 })));
  return corners.map((from, at) => ({ from, to: corners[(at + 1) % corners.length] }));
}

/** The map is flat, and everyone keeps a place in the order. So those not level with `token` wait in cells at its edge. */
function levelWith(token: TokenDocument.Implementation, everyone: Role[]) {
  const here = placeOf(token);
  const cells: Point[] = [];
  const cast = everyone.map((role) => {
    const other = tokenAt(role.token);
    if (other && other.parent === token.parent && isLevel(placeOf(other), here)) return role;
    const position = { x: Math.round(here.x) + 2 * cells.length, y: Math.round(here.y) + REACH_METRES + 2 };
    cells.push(position);
    return { ...role, token: undefined, position };
  });
  return { cast, cells: cells.flatMap(cellAround) };
}

function pathsIn({ steps }: Result<"autoPlay">): Point[][] {
  return steps.flatMap(({ move }) => (move?.path ? [move.path] : []));
}

function deedsIn({ steps }: Result<"autoPlay">): Report {
  const deeds = steps.map(resultOf);
  const told = steps.filter(({ operation }) => operation !== "endTurn").map(resultOf);
  return merged(deeds, (told.length ? told : deeds).map(({ summary }) => summary).join(" "));
}

function passesThrough(path: Point[], wall: Wall): boolean {
  return (
    wall.stopsFeet && wall.kind !== "SOLID" && path.slice(1).some((to, at) => crosses(wall, { from: path[at], to }))
  );
}

export async function autoPlay(press: Press, asker: Asker): Promise<void> {
  requireGM(asker);
  const combat = combatAt(press.combat);
  // If the turn has passed by itself, the next may be a player's.
  if (isLate(combat, press) || !combat.round || (await takeStock(combat))) return;
  const { turn, over } = readFight(combat).standing;
  if (over) throw new Declined(() => t("The fight is over. End the encounter, or take the turn by hand."));
  const everyone = castOf(combat);
  const player = everyone.find(({ actor }) => actor === turn);
  const token = tokenAt(player?.token);
  if (!player || !token) throw new Declined(() => t("Only a combatant with a token can play itself."));

  const [scene, here] = [token.parent!, placeOf(token)];
  const walls = wallsOf(scene, here.floor, openDoors(scene));
  const { cast: level, cells } = levelWith(token, everyone);
  const cast = closedUp(token, level, walls);
  const bout = await boutOf(combat, cast);
  const play = (walls: Wall[], seed?: string) => {
    const map = { walls: [...nearest(walls, { from: here, to: here }, MOST_WALLS - cells.length), ...cells] };
    return played("autoPlay", { fight: { ...bout.fight, map }, turns: 1, seed });
  };
  let call = await play(walls);
  // The server walks through cover, which Foundry's windows and fences do not allow.
  if (pathsIn(call.result).some((path) => walls.some((wall) => passesThrough(path, wall)))) {
    const barred = walls.map((wall): Wall => (wall.stopsFeet ? { ...wall, kind: "SOLID" } : wall));
    call = await play(barred, call.result.seed);
  }

  const [{ result }, words] = [call, await call.wordsOf(deedsIn)];
  const hidden = hiddenIn(combat);
  const isSecret = hidden.includes(player.actor) || words.report.events.some((event) => concerns(hidden, event));
  const title = () => t("{name}'s turn", { name: player.name });
  const messages = [newMessage({ title, ...words }, discreetly(asker, isSecret), player)];
  const walk = pathsIn(result).flatMap((path) => path.slice(1));
  // A walk is to a place on the scene, so it counts from where the token really stands.
  const starts = cast.map((role) => (walk.length && role.actor === player.actor ? player : role));
  const journeys = journeysOf(starts, result.fight.characters, { [player.actor]: walk });
  await settle(bout, result.fight, [...messages, ...(await upkeepMessages(combat, call, upkeepOf))], journeys);
}
