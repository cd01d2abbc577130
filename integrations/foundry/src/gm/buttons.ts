// A card's Apply and Undo. The card's state is read in the queue, so that a second press finds nothing to do.
import { cardFlags, mayPress, readCard } from "../storage/card.js";
import { Declined } from "../system.js";
import type { Asker } from "./access.js";
import { play } from "./attacks.js";
import { driveBack, putBack } from "./knockback.js";
import { commit, requireCurrent } from "./ledger.js";
import { messageData } from "./messages.js";

interface Press {
  message: string;
}

function pressed(press: Press, { user }: Asker) {
  const message = game.messages.get(press.message);
  const card = message && readCard(message);
  if (!message || !card) throw new Declined("That card is gone.");
  if (!mayPress(card, user)) throw new Declined("Only a GM can apply or undo this card.");
  return { message, card };
}

/** An attack is played again with its own dice, so that it adds to whatever has happened since it was rolled. */
export async function apply(press: Press, asker: Asker): Promise<void> {
  const { message, card } = pressed(press, asker);
  if (card.state === "applied") return;
  if (!card.attack) card.changes.forEach(requireCurrent);
  const { report, changes, pushes } = card.attack ? await play(card.attack, card.report.seed) : { ...card, pushes: [] };
  const recalculated = card.recalculated || report.summary !== card.report.summary;
  await commit(changes);
  const moves = await driveBack(pushes);
  await message.update(messageData({ ...card, report, changes, moves, recalculated, state: "applied" }));
}

/** Puts back the fields that the card changed, and no others. */
export async function undo(press: Press, asker: Asker): Promise<void> {
  const { message, card } = pressed(press, asker);
  if (card.state !== "applied") return;
  const reversed = card.changes.map((change) => ({ ...change, before: change.after, after: change.before }));
  reversed.forEach(requireCurrent);
  await commit(reversed);
  await putBack(card.moves ?? []);
  await message.update({ flags: cardFlags({ ...card, state: "undone" }) });
}
