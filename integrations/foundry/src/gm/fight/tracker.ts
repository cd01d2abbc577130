// Makes the combat tracker show the server's fight.
import { fightFlags, fightersOf } from "../../storage/fight.js";
import type { StoredFight } from "../../storage/fight.js";
import { SYSTEM } from "../../system.js";
import { travelled } from "../moves.js";

export interface TrackerWrite extends StoredFight {
  combat: string;
  /** Whether the turn has just passed. */
  passed?: boolean;
  /** Whether the last of `history` is new. */
  added?: boolean;
}

export async function writeTracker({ combat: id, passed, added, ...fight }: TrackerWrite): Promise<void> {
  const combat = game.combats.get(id);
  if (!combat) return;
  const { order, round, turn: ref } = fight.standing;
  const updates = fightersOf(combat).flatMap((each) => {
    const place = order.findIndex((entry) => entry.ref === each.actor.uuid);
    if (place < 0) return [];
    const { initiative, sequence } = order[place];
    // A GM may have typed a fraction to settle a tie.
    const isShown = each.initiative !== null && Math.round(each.initiative) === initiative;
    if (isShown && each.getFlag(SYSTEM, "place") === place) return [];
    return [{ _id: each.id!, ...(!isShown && { initiative }), flags: { [SYSTEM]: { sequence, place } } }];
  });
  if (updates.length) await combat.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false });
  const at = combat.turns.findIndex(({ actor }) => actor?.uuid === ref);
  const last = fight.history.at(-1);
  const history = added && last ? fight.history.with(-1, { ...last, moves: travelled(last.moves) }) : fight.history;
  const changed = { round, turn: at < 0 ? null : at, flags: fightFlags({ ...fight, history }) };
  // Foundry's own turn events clear the trails of tokens, and set off regions.
  await combat.update(changed, { turnEvents: Boolean(passed) });
}
