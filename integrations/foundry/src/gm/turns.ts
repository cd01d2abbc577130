// The combat tracker's side of the rules.
import { Declined, SYSTEM } from "../system.js";
import { actorFor } from "./access.js";
import type { Asker } from "./access.js";
import { perform } from "./actions.js";
import { characterIn } from "./ledger.js";
import { roleOffMap } from "./map.js";
import { discreetly, postCard, reportOf } from "./messages.js";
import { server } from "./server.js";

function combatAt(id: string): Combat.Implementation {
  const combat = game.combats.get(id);
  if (!combat) throw new Declined("That encounter is over.");
  return combat;
}

export async function initiative(request: { combat: string; combatants: string[]; updateTurn: boolean }, asker: Asker) {
  const combat = combatAt(request.combat);
  // Only a GM rolls again for someone who has a place.
  const rolling = combat.turns.filter(
    (each) => request.combatants.includes(each.id!) && each.actor && (asker.user.isGM || each.initiative === null),
  );
  for (const { actor } of rolling) actorFor(asker, actor!.uuid);
  for (const hidden of [false, true]) {
    const group = rolling.filter((combatant) => combatant.hidden === hidden);
    if (group.length) await rollInto(combat, group, request.updateTurn, discreetly(asker, hidden));
  }
}

/** The server settles ties, so it is sent the order so far, and each combatant keeps the place that it gives. */
async function rollInto(
  combat: Combat.Implementation,
  group: Combatant.Implementation[],
  updateTurn: boolean,
  asker: Asker,
) {
  const placed = combat.turns.filter((combatant) => combatant.initiative !== null && !group.includes(combatant));
  const result = await server().call("initiative", {
    combatants: group.map((combatant) => ({ ...characterIn(roleOffMap(combatant.actor!)), ref: combatant.id! })),
    order: placed.map((each) => ({
      ref: each.id!,
      initiative: Math.round(each.initiative!),
      sequence: each.getFlag(SYSTEM, "sequence"),
    })),
  });
  const updates = result.order.map(({ ref, initiative, sequence }, place) => ({
    _id: ref,
    flags: { [SYSTEM]: { sequence, place } },
    ...(group.some(({ id }) => id === ref) && { initiative }),
  }));
  const operation = { turnEvents: false, ...(!updateTurn && { combatTurn: combat.turn ?? undefined }) };
  await combat.updateEmbeddedDocuments("Combatant", updates, operation);
  // The server's summary lists the whole order, hidden combatants included.
  const summary = result.events.map(({ text }) => text).join(" ");
  if (summary)
    await postCard(
      { title: "Initiative", state: "applied", report: { ...reportOf(result), summary }, changes: [] },
      asker,
    );
}

/** Starts or ends a combatant's turn, once a round: stepping back in the tracker and on again does not repeat it. */
export async function tick(
  request: { combat: string; combatant: string; action: "startTurn" | "endTurn"; round: number },
  asker: Asker,
) {
  const { action, round } = request;
  const combat = combatAt(request.combat);
  const combatant = combat.combatants.get(request.combatant);
  const lastPlayed = combat.getFlag(SYSTEM, action)?.[request.combatant] ?? 0;
  const actor = combatant?.actor;
  if (!asker.user.isGM) throw new Declined("Turns are played by the GM's tracker.");
  if (!combatant || !actor || actor.statuses.has("dead") || round <= lastPlayed) return;
  const told = discreetly({ ...asker, audience: "public" }, combatant.hidden);
  const { result, post } = await perform(
    { actor: actor.uuid, token: combatant.token?.uuid, action, options: {} },
    told,
  );
  // Not on the combatant: its updates carry the current turn, and would take back a step that is on its way.
  await combat.setFlag(SYSTEM, action, { [request.combatant]: round });
  if ("losesTurn" in result ? result.losesTurn : result.events.length || result.rolls.length) await post();
}
