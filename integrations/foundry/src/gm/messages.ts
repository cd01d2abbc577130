// Cards as chat messages.
import { throwsOf } from "../../../../service/wasteland_service/console/shared/result/dice.js";
import { LANGUAGES, worded } from "../language.js";
import type { Wording } from "../language.js";
import type { Audience } from "../settings.js";
import { CARD_FORMAT, cardFlags } from "../storage/card.js";
import type { Card, Report, Role } from "../storage/card.js";
import { actorAt } from "../storage/character.js";
import { tokenAt } from "./access.js";
import type { Asker } from "./access.js";
import { travelled } from "./moves.js";

/** A card for a message. `envelope` is for one that has yet to be posted. */
export interface MessageWrite {
  id: string;
  card: Card;
  envelope?: ReturnType<typeof envelopeOf>;
}

/** What results call their characters, which a card holds only as changes. */
const CHARACTER_FIELDS = [
  ...["attacker", "target", "bystanders", "character", "characters", "combatants"],
  ...["giver", "receiver", "bodies", "searcher", "taker", "healer", "patient", "pet"],
];

export function reportOf(result: Report): Report {
  return Object.fromEntries(Object.entries(result).filter(([field]) => !CHARACTER_FIELDS.includes(field))) as Report;
}

/** What a hidden token does is for the GMs, unless the asker has chosen a private mode already. */
export function discreetly(asker: Asker, hidden: boolean | undefined): Asker {
  return hidden && asker.audience === "public" ? { ...asker, audience: "gm" } : asker;
}

/** A player's Self Roll keeps nothing from the GMs that changes the world, or waits for them to apply it. */
export function witnessed(asker: Asker, hasEffect: boolean): Asker {
  return hasEffect && asker.audience === "self" && !asker.user.isGM ? { ...asker, audience: "gm" } : asker;
}

export function gmIds(): string[] {
  return game.users.filter(({ isGM }) => isGM).map(({ id }) => id!);
}

/** The message is in the name of whoever asked, as its author can always tell that it is there. */
function envelopeOf({ user, audience }: Asker, alias: string, role?: Role) {
  const readers: Record<Audience, string[]> = { public: [], gm: gmIds(), blind: gmIds(), self: [user.id!] };
  const actor = role && actorAt(role.actor);
  // An unlinked character has the id of its base actor, and is known only by its token.
  const token = tokenAt(role?.token) ?? actor?.token;
  return {
    author: user.id!,
    speaker: { alias, actor: actor?.id, token: token?.id, scene: token?.parent?.id },
    whisper: readers[audience],
    blind: audience === "blind",
  };
}

type Draft = Pick<Card, "report"> & Partial<Omit<Card, "title">> & { title: Wording };

export function newMessage({ title, ...draft }: Draft, asker: Asker, speaker?: Role) {
  const [english, ...others] = LANGUAGES;
  const titles = Object.fromEntries(others.map((language) => [language, worded(title, language)]));
  const card: Card = {
    format: CARD_FORMAT,
    state: "applied",
    changes: [],
    title: worded(title, english),
    titles,
    ...draft,
  };
  const teller = witnessed(asker, Boolean(card.attack || card.changes.length));
  return { id: foundry.utils.randomID(), card, envelope: envelopeOf(teller, speaker?.name ?? worded(title), speaker) };
}

export async function writeMessage({ id, card: planned, envelope }: MessageWrite): Promise<void> {
  const card = planned.state === "applied" && planned.moves ? { ...planned, moves: travelled(planned.moves) } : planned;
  const data = {
    // The card is drawn over this. It is what an exported log holds, and what an older system shows.
    content: `<p>${inert(card.report.summary)}</p>`,
    rolls: throwsOf(card.report.rolls).map(evaluated),
    flags: cardFlags(card),
  };
  const posted = game.messages.get(id);
  if (posted) await posted.update(card.state === "undone" ? { flags: data.flags } : data);
  else if (envelope) {
    const sound = card.report.rolls.length ? CONFIG.sounds.dice : undefined;
    await ChatMessage.create({ _id: id, ...data, ...envelope, sound }, { keepId: true });
  }
}

/** Foundry finds `[[1d6]]`, `@UUID[…]` and links after it has decoded entities. An invisible word joiner breaks them. */
function inert(text: string): string {
  return foundry.utils.escapeHTML(text.replace(/[[@&]|:(?=\/\/)|(?<=www)\./gi, "$&\u2060"));
}

/** The server's dice as a roll that Foundry takes for done, and that Dice So Nice throws. */
function evaluated(dice: Report["rolls"]) {
  const results = dice.map(({ face }) => ({ result: face, active: true }));
  return Roll.fromTerms([new foundry.dice.terms.Die({ number: dice.length, faces: dice[0].sides, results })]);
}
