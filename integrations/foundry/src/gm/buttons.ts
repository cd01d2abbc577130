// What can be done to a card. Its state is read in the queue, so that a second press finds nothing to do.
import { mayPress, readCard } from "../storage/card.js";
import type { Report } from "../storage/card.js";
import { Declined, t } from "../system.js";
import { requireGM } from "./access.js";
import type { Asker } from "./access.js";
import { replay } from "./attacks.js";
import { followUp } from "./fight/turns.js";
import { carryOut } from "./journal.js";
import { requireCurrent, reversed, writesFor } from "./ledger.js";
import { gmIds } from "./messages.js";
import { journeysBack } from "./moves.js";

interface Press {
  message: string;
}

function pressed(id: string, { user }: Asker) {
  const message = game.messages.get(id);
  const card = message && readCard(message);
  if (!card) throw new Declined(() => t("That card is gone."));
  if (!mayPress(card, user)) throw new Declined(() => t("Only a GM can apply or undo this card."));
  return card;
}

/** An attack is played again with its own dice, so that it adds to whatever has happened since it was rolled. */
export async function apply({ message: id }: Press, asker: Asker): Promise<void> {
  const card = pressed(id, asker);
  if (card.state === "applied") return;
  if (!card.attack) card.changes.forEach(requireCurrent);
  const { words, changes, moves } = card.attack
    ? await replay(card.attack, card.report.seed)
    : { words: { report: card.report }, changes: card.changes, moves: [] };
  // Whoever applies it may read another language than whoever rolled it.
  const wasTold = [card.report, ...Object.values(card.translations ?? {})].map(({ summary }) => summary);
  const isTold = ({ summary }: Report) => wasTold.includes(summary);
  const retold = [words.report, ...Object.values(("translations" in words && words.translations) || {})];
  const recalculated = card.recalculated || !retold.some(isTold);
  await carryOut({
    actors: await writesFor(changes),
    journeys: moves,
    messages: [{ id, card: { ...card, ...words, changes, moves, recalculated, state: "applied" } }],
  });
  await followUp(changes);
}

/** Puts back the fields that the card changed, and no others. */
export async function undo({ message: id }: Press, asker: Asker): Promise<void> {
  const card = pressed(id, asker);
  if (card.state !== "applied") return;
  const changes = reversed(card.changes);
  changes.forEach(requireCurrent);
  await carryOut({
    actors: await writesFor(changes),
    journeys: journeysBack(card.moves ?? []),
    messages: [{ id, card: { ...card, state: "undone" } }],
  });
  await followUp(changes);
}

/** Foundry's Reveal To Everyone and Make Private, for the card's author. */
export async function reveal({ message: id, isPublic }: Press & { isPublic: boolean }, asker: Asker): Promise<void> {
  const message = game.messages.get(id);
  if (!message || !readCard(message)) throw new Declined(() => t("That card is gone."));
  if (message.blind || message.author !== asker.user) requireGM(asker);
  await message.update({ whisper: isPublic ? [] : gmIds() });
}
