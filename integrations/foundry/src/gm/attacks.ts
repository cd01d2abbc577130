// Attacks on a token or a spot: how they are set up, and the roll.
//
// They are not steps of a fight, which knows no height, no cover but its map's, and nobody outside it. So the fight
// is asked whose turn it is, at the roll and again at Apply, and then takes in what has happened.
import { term } from "../../../../service/wasteland_service/console/shared/words.js";
import { radiiOf } from "../scene/blasts.js";
import type { Blast } from "../scene/blasts.js";
import { apart, flattened, isLevel, metresBetween, placeOf } from "../scene/metres.js";
import type { Point } from "../scene/metres.js";
import { bystanderAt, roleOnMap, spotAt, tokensAround } from "../scene/roles.js";
import { openDoors, seesFloor } from "../scene/walls.js";
import { ATTACKS, ATTACK_OPTIONS } from "../storage/card.js";
import type { AttackOperation, AttackOptions, StagedAttack } from "../storage/card.js";
import { actorAt } from "../storage/character.js";
import { Declined, SYSTEM, t } from "../system.js";
import type { Schema } from "../system.js";
import { actorFor, only, tokenAt, tokenFor } from "./access.js";
import type { Asker } from "./access.js";
import { combatOf, isIn } from "./fight/bout.js";
import { followUp, requireTurn } from "./fight/turns.js";
import { carryOut } from "./journal.js";
import { characterIn, withSheets, writesFor } from "./ledger.js";
import { discreetly, newMessage } from "./messages.js";
import { play } from "./playing.js";
import type { Landing } from "./playing.js";
import { diceFor } from "./rolls.js";
import type { OwnDice } from "./rolls.js";

export interface AttackRequest {
  /** The uuid of a token. */
  attacker: string;
  /** Another's, or a spot in the scene's pixels. */
  target: string | Point;
  operation: AttackOperation;
  options: AttackOptions;
  own?: OwnDice;
}

export function stage(request: AttackRequest, asker: Pick<Asker, "user">): StagedAttack {
  const attacker = tokenFor(asker, request.attacker);
  const [actor, scene, from] = [actorFor(asker, attacker.actor!.uuid), attacker.parent!, placeOf(attacker)];
  if (!ATTACKS.includes(request.operation)) throw new Declined(() => t("That is not an attack."));
  const target = typeof request.target === "string" ? tokenFor(asker, request.target) : undefined;
  if (actor.uuid === target?.actor!.uuid) throw new Declined(() => t("Target someone other than the attacker."));
  if (target && target.parent !== scene)
    throw new Declined(() => t("The attacker and the target are on different scenes."));
  const to = target ? placeOf(target) : spotAt(attacker, request.target as Point);
  if (!seesFloor(scene, from, to))
    throw new Declined(() => t("The target is on a floor that the attacker cannot see."));
  const around = tokensAround(to, attacker, ...(target ? [target] : []));
  const beside = around.map((token) => bystanderAt(from, token)).map(({ actor, position }) => [actor, position]);
  return {
    operation: target ? request.operation : "throw",
    options: only(request.options, ATTACK_OPTIONS),
    distance: target ? metresBetween(attacker, target) : Math.round(apart(from, to)),
    attacker: { ...roleOnMap(attacker), position: flattened(from, to) },
    target: target && roleOnMap(target),
    bystanders: around.map((token) => bystanderAt(to, token)),
    site: { scene: scene.id!, from, to, openDoors: openDoors(scene) },
    besideAttacker: isLevel(from, to) ? undefined : Object.fromEntries(beside),
  };
}

/** An attack is applied only in the turn in which it was rolled. One from before a fight waits for the attacker's. */
export async function replay(staged: StagedAttack, seed: string | undefined) {
  const [{ during, attacker: role }, attacker] = [staged, actorAt(staged.attacker.actor)];
  // A card of the first release has no site, and does not say whether it was rolled in a fight.
  const begunSince = attacker && staged.site && combatOf(attacker, tokenAt(role.token));
  const combat = during ? game.combats.get(during.combat) : begunSince;
  if (combat?.round && attacker && isIn(combat, attacker)) await requireTurn(combat, attacker);
  if (during && during.round !== combat?.round) {
    const { round } = during;
    throw new Declined(() => t("That attack was rolled in round {round}, and its turn has passed.", { round }));
  }
  return play(staged, { seed });
}

async function blastOf({ attacker, options, site }: StagedAttack, landing: Landing | null): Promise<Blast> {
  const { scene } = site!;
  if (!landing) return { scene };
  const [{ sheet }] = await withSheets([characterIn(attacker)]);
  const isUsed = ({ naturalAttack, fromMount }: Schema.SheetAttack) =>
    naturalAttack === (options.naturalAttack ?? null) && fromMount === Boolean(options.fromMount);
  const weapon = sheet.weapons.find(({ ready, attacks }) => ready && attacks.some(isUsed));
  return { scene, at: weapon && { ...landing, radii: radiiOf(weapon) } };
}

function titleOf({ operation, options: { aim } }: StagedAttack): string {
  const kind = { attack: t("Attack"), burst: t("Burst"), throw: t("Throw") }[operation];
  return aim ? t("{attack}, aimed: {part}", { attack: kind, part: term("Aim", aim) }) : kind;
}

export async function attack(request: AttackRequest, asker: Asker): Promise<void> {
  const { dice, askFor } = diceFor("attack", request.own, asker);
  const token = tokenFor(asker, request.attacker);
  const combat = combatOf(token.actor!, token);
  const planned = stage(request, asker);
  if (combat) await requireTurn(combat, token.actor!);
  const staged = { ...planned, dice, during: combat && { combat: combat.id!, round: combat.round } };
  const teller = discreetly(asker, token.hidden);
  const { words, changes, moves, landing } = await play(staged, { askFor });
  const atOnce = game.settings.get(SYSTEM, "applyAtOnce");
  const card = { title: () => titleOf(staged), ...words, changes, attack: staged };
  await carryOut({
    ...(atOnce && { actors: await writesFor(changes), journeys: moves }),
    // Everyone can see a template, so a private roll has none.
    blast: await blastOf(staged, teller.audience === "public" ? landing : null),
    messages: [newMessage(atOnce ? { ...card, moves } : { ...card, state: "pending" }, teller, staged.attacker)],
  });
  if (atOnce) await followUp(changes);
}
