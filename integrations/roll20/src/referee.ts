import { WastelandClient, newSeed } from "../../client/src/index.js";
import type { AskForDice, DiceOperation, Input, Operation, Result } from "../../client/src/index.js";
import { takes } from "../../../service/wasteland_service/console/client/operations.js";
import { writeBars } from "./bars.js";
import { card } from "./card.js";
import type { Explained } from "./card.js";
import { postToChat } from "./chat.js";
import { asStored, putEntries, readStore } from "./store.js";
import type { Character, Entry, Settings } from "./store.js";
import { managerTransport } from "./transport.js";

type Played = Explained & Partial<Record<"character" | "attacker" | "target" | "bystanders", unknown>>;

/** What an action did to the store, which is enough to take it back. */
export interface Change {
  title: string;
  summary: string;
  before: Entry[];
  after: Entry[];
}

export function connect({ url, apiKey }: Settings): WastelandClient {
  // Not the browser's language: a name that is shown may be typed back.
  return new WastelandClient({ url, apiKey, language: "en", transport: managerTransport });
}

/** Runs an operation, posts its card, and keeps the characters that come back: all of that, or none of it. */
export async function play<O extends Operation>(
  title: string,
  operation: O,
  input: Input<O>,
  ask: AskForDice,
): Promise<Change> {
  const { settings, entries } = readStore();
  const client = connect(settings);
  const result: Result<Operation> =
    settings.ownDice && takes(operation, "askFor")
      ? await client.callWithDice(operation as DiceOperation, input as Input<DiceOperation>, ask)
      : await client.call(operation, input);
  const { character, attacker, target, bystanders } = result as Played;
  const returned = [character, attacker, target, bystanders].flat() as (Character | null | undefined)[];
  const change: Change = { title, summary: result.summary, before: [], after: [] };
  for (const entry of entries) {
    const changed = returned.find((each) => each?.ref === entry.character.ref);
    if (!changed) continue;
    change.before.push(entry);
    change.after.push({ ...entry, character: offTheMap(changed) });
  }
  const involved = change.after.map((entry) => entry.character);
  await commit(change, card(title, result, involved));
  return change;
}

export async function undo({ title, summary, before, after }: Change): Promise<void> {
  await commit(
    { before: after, after: before },
    card(`${title}, undone`, { summary: `Taken back: ${summary}` }),
  );
}

/** The map is Roll20's, so a position lasts for one action. */
export function offTheMap(character: Character): Character {
  return { ...character, position: undefined };
}

async function commit({ before, after }: Pick<Change, "before" | "after">, posted: string): Promise<void> {
  const bars = await barsCommand(after);
  // Nothing is awaited from here on, so nothing can come between this check and the write.
  const { settings, entries } = readStore();
  const current = new Set(entries.map(asStored));
  if (!before.every((entry) => current.has(asStored(entry)))) {
    throw new Error("One of those characters has been changed since, so nothing was done.");
  }
  postToChat([settings.whisper ? `/w gm ${posted}` : posted, ...bars]);
  putEntries(after);
}

/** The line that tells the Mod, if any of these characters has a token. */
export async function barsCommand(entries: Entry[]): Promise<string[]> {
  const client = connect(readStore().settings);
  const bars = await Promise.all(
    entries
      .filter((entry): entry is Required<Entry> => Boolean(entry.token))
      .map(async ({ token, character }) => {
        const { state } = await client.call("characterSheet", { character });
        const { hitPoints, maxHitPoints, actionPoints, maxActionPoints } = state;
        return { token, hitPoints, maxHitPoints, actionPoints, maxActionPoints };
      }),
  );
  return bars.length ? [writeBars({ id: newSeed(), bars })] : [];
}
