// Cards as chat messages.
import type { Audience } from "../settings.js";
import { CARD_FORMAT, cardFlags } from "../storage/card.js";
import type { Card, Report, Role } from "../storage/card.js";
import { groupDice } from "../ui/dice.js";
import type { Asker } from "./access.js";

const CHARACTER_FIELDS = ["attacker", "target", "bystanders", "character", "combatants"];

export function reportOf(result: Report): Report {
  return Object.fromEntries(Object.entries(result).filter(([field]) => !CHARACTER_FIELDS.includes(field))) as Report;
}

/** What a hidden token does is for the GMs, unless the asker has chosen a private mode already. */
export function discreetly(asker: Asker, hidden: boolean | undefined): Asker {
  return hidden && asker.audience === "public" ? { ...asker, audience: "gm" } : asker;
}

export async function postCard(draft: Omit<Card, "format">, { user, audience }: Asker, speaker?: Role): Promise<void> {
  const card = { format: CARD_FORMAT, ...draft };
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id!);
  const readers: Record<Audience, string[]> = { public: [], gm: [...gms, user.id!], blind: gms, self: [user.id!] };
  await ChatMessage.create({
    ...messageData(card),
    speaker: { alias: speaker?.name ?? card.title },
    whisper: [...new Set(readers[audience])],
    blind: audience === "blind",
    sound: card.report.rolls.length ? CONFIG.sounds.dice : undefined,
  });
}

export function messageData(card: Card) {
  return {
    // The card is drawn over this. It is what an exported log holds, and what an older system shows.
    content: `<p>${inert(card.report.summary)}</p>`,
    rolls: groupDice(card.report.rolls).map(evaluated),
    flags: cardFlags(card),
  };
}

/** Foundry finds `[[1d6]]`, `@UUID[…]` and links after it has decoded entities. An invisible word joiner breaks them. */
function inert(text: string): string {
  return foundry.utils.escapeHTML(text.replace(/[[@&]|:(?=\/\/)|(?<=www)\./gi, "$&\u2060"));
}

/** The server's dice as a roll that Foundry takes for done, and that Dice So Nice throws. */
function evaluated({ sides, faces }: { sides: number; faces: number[] }) {
  const results = faces.map((result) => ({ result, active: true }));
  return Roll.fromTerms([new foundry.dice.terms.Die({ number: faces.length, faces: sides, results })]);
}
