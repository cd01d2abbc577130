// Attacks between two tokens: their odds, and the roll.
import { ATTACKS, ATTACK_OPTIONS } from "../storage/card.js";
import type { AttackOperation, AttackOptions, StagedAttack } from "../storage/card.js";
import { actorAt } from "../storage/character.js";
import { switches } from "../switches.js";
import { Declined, SYSTEM } from "../system.js";
import type { Schema } from "../system.js";
import { actorFor, only, tokenFor } from "./access.js";
import type { Asker } from "./access.js";
import { driveBack, pushesOf } from "./knockback.js";
import { changesBetween, characterIn, commit, filledIn } from "./ledger.js";
import { bystandersOf, metresBetween, roleOnMap } from "./map.js";
import { discreetly, postCard, reportOf } from "./messages.js";
import { server } from "./server.js";

export interface AttackRequest {
  /** The uuids of two tokens. */
  attacker: string;
  target: string;
  title: string;
  operation: AttackOperation;
  options: AttackOptions;
}

function stage(request: AttackRequest, asker: Asker): StagedAttack {
  const [attacker, target] = [tokenFor(asker, request.attacker), tokenFor(asker, request.target)];
  const actor = actorFor(asker, attacker.actor!.uuid);
  if (!ATTACKS.includes(request.operation)) throw new Declined("That is not an attack.");
  if (actor.uuid === target.actor!.uuid) throw new Declined("Target someone other than the attacker.");
  if (attacker.parent !== target.parent) throw new Declined("The attacker and the target are on different scenes.");
  return {
    operation: request.operation,
    options: only(request.options, ATTACK_OPTIONS),
    distance: metresBetween(attacker, target),
    attacker: roleOnMap(attacker),
    target: roleOnMap(target),
    bystanders: bystandersOf(attacker, target),
  };
}

function castOf({ attacker, target, bystanders }: StagedAttack) {
  return [attacker, target, ...bystanders.filter(({ actor }) => actorAt(actor))];
}

function inputOf({ options, distance }: StagedAttack, [attacker, target, ...bystanders]: Schema.CharacterInput[]) {
  return { ...options, distance, attacker, target, bystanders, rules: switches() };
}

export async function odds(request: AttackRequest, asker: Asker) {
  const staged = stage(request, asker);
  const result = await server().call(`${staged.operation}Odds`, inputOf(staged, castOf(staged).map(characterIn)));
  return { ...result, distance: staged.distance };
}

/** Plays an attack on its characters as they now are. The same seed gives the same dice. */
export async function play(staged: StagedAttack, seed?: string) {
  const cast = castOf(staged);
  const before = await filledIn(cast);
  const result = await server().call(staged.operation, { ...inputOf(staged, before), seed });
  const after = [result.attacker, result.target!, ...result.bystanders];
  return { report: reportOf(result), changes: changesBetween(before, after), pushes: pushesOf(cast, after) };
}

export async function attack(request: AttackRequest, asker: Asker): Promise<void> {
  const staged = stage(request, asker);
  const told = discreetly(asker, tokenFor(asker, request.attacker).hidden);
  const { report, changes, pushes } = await play(staged);
  const atOnce = game.settings.get(SYSTEM, "applyAtOnce");
  if (atOnce) await commit(changes);
  const moves = atOnce ? await driveBack(pushes) : [];
  const state = atOnce ? "applied" : "pending";
  const title = String(request.title);
  await postCard({ title, state, report, changes, moves, attack: staged }, told, staged.attacker);
}
