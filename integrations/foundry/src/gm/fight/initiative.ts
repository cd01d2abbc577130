// Initiative for some of the combatants, from the tracker's dice. Whoever has none rolls as the fight begins.
import { roleOffMap } from "../../scene/roles.js";
import { SYSTEM, t } from "../../system.js";
import { actorFor } from "../access.js";
import type { Asker } from "../access.js";
import { carryOut } from "../journal.js";
import { characterIn } from "../ledger.js";
import { discreetly, newMessage } from "../messages.js";
import { played } from "../rolls.js";
import { combatAt } from "./bout.js";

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
  const { result, wordsOf } = await played("initiative", {
    combatants: group.map((combatant) => ({ ...characterIn(roleOffMap(combatant.actor!)), ref: combatant.id! })),
    order: placed.map((each) => ({
      ref: each.id!,
      initiative: Math.round(each.initiative!),
      sequence: each.getFlag(SYSTEM, "sequence"),
    })),
  });
  // The server's summary lists the whole order, hidden combatants included.
  const words = await wordsOf((rolled) => ({ ...rolled, summary: rolled.events.map(({ text }) => text).join(" ") }));
  const updates = result.order.map(({ ref, initiative, sequence }, place) => ({
    _id: ref,
    flags: { [SYSTEM]: { sequence, place } },
    ...(group.some(({ id }) => id === ref) && { initiative }),
  }));
  const operation = { turnEvents: false, ...(!updateTurn && { combatTurn: combat.turn ?? undefined }) };
  await combat.updateEmbeddedDocuments("Combatant", updates, operation);
  const speaker = group.length === 1 ? { ...roleOffMap(group[0].actor!), token: group[0].token?.uuid } : undefined;
  const card = { title: () => t("Initiative"), ...words };
  if (result.events.length) await carryOut({ messages: [newMessage(card, asker, speaker)] });
}
