// An encounter as the server's fight.
import { Refusal } from "../../../../../service/wasteland_service/console/client/index.js";
import { placeOf } from "../../scene/metres.js";
import { roleOffMap, roleOnMap } from "../../scene/roles.js";
import { nearest, wallsOf } from "../../scene/walls.js";
import type { Role } from "../../storage/card.js";
import { fightersOf, lightOf, readFight } from "../../storage/fight.js";
import type { StoredFight } from "../../storage/fight.js";
import { switches } from "../../switches.js";
import { Declined, t } from "../../system.js";
import type { Schema } from "../../system.js";
import { filledIn } from "../ledger.js";

/** An encounter as it stands before a call. */
export interface Bout extends StoredFight {
  combat: Combat.Implementation;
  cast: Role[];
  fight: Schema.FightInput & { characters: Schema.Character[] };
}

export function combatAt(id: string): Combat.Implementation {
  const combat = game.combats.get(id);
  if (!combat) throw new Declined(() => t("That encounter is over."));
  return combat;
}

export function isIn(combat: Combat.Implementation, { uuid }: Actor.Implementation): boolean {
  return combat.turns.some(({ actor }) => actor?.uuid === uuid);
}

/** The fight that an actor is in. One that was left unfinished on another scene does not bind its token here. */
export function combatOf(actor: Actor.Implementation, token?: TokenDocument.Implementation) {
  const isHere = (each: Combatant.Implementation) =>
    each.actor?.uuid === actor.uuid && (!token || !each.token || each.token.parent === token.parent);
  return game.combats.find((combat) => combat.active && combat.round > 0 && combat.turns.some(isHere));
}

export function castOf(combat: Combat.Implementation): Role[] {
  return fightersOf(combat).map(({ token, actor }) => (token ? roleOnMap(token) : roleOffMap(actor)));
}

export async function boutOf(combat: Combat.Implementation, cast = castOf(combat)): Promise<Bout> {
  const stored = readFight(combat);
  const { round, ...standing } = stored.standing;
  const characters = await filledIn(cast);
  const fight = { ...standing, round: round || 1, characters, lighting: lightOf(combat), rules: switches() };
  return { ...stored, combat, cast, fight };
}

/** The walls of a token's floor, but for the doors that are `open`. */
export function mapAround(token: TokenDocument.Implementation, open: string[]): Schema.BattleMapInput {
  const here = placeOf(token);
  return { walls: nearest(wallsOf(token.parent!, here.floor, open), { from: here, to: here }) };
}

/** The refs of those whom the players must not hear of. */
export function hiddenIn(combat: Combat.Implementation): string[] {
  return fightersOf(combat).flatMap(({ hidden, token, actor }) => (hidden || token?.hidden ? [actor.uuid] : []));
}

/** For a step of `doer`'s that fails. The server names whoever has the turn, even one who is hidden. */
export function discreetRefusal({ combat, cast }: Bout, doer: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Refusal) || error.code !== "NOT_YOUR_TURN") throw error;
    const hidden = hiddenIn(combat).filter((ref) => ref !== doer);
    if (!cast.some(({ actor, name }) => hidden.includes(actor) && error.message.includes(name))) throw error;
    throw new Declined(() => t("It is not your turn."));
  };
}
