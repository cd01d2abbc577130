// Every change to the characters or the house rules. Its cards are posted and it is kept: all of that, or none of it.
import { newSeed } from "../../../service/wasteland_service/console/client/index.js";
import { takes } from "../../../service/wasteland_service/console/client/operations.js";
import { CASTS } from "../../../service/wasteland_service/console/client/shapes.js";
import { withOwnDice } from "../../../service/wasteland_service/console/shared/dice-prompt.js";
import { set } from "../../../service/wasteland_service/console/shared/dom.js";
import { call, withHouseRules } from "../../../service/wasteland_service/console/shared/host.js";
import { t } from "../../../service/wasteland_service/console/shared/language.js";
import { remember } from "../../../service/wasteland_service/console/shared/lookups.js";
import { inPlay } from "../../../service/wasteland_service/console/shared/optional-rules.js";
import { Problem } from "../../../service/wasteland_service/console/shared/problem.js";
import { enqueue } from "../../../service/wasteland_service/console/shared/tasks.js";
import { same } from "../../../service/wasteland_service/console/shared/values.js";
import { nameOf } from "../../../service/wasteland_service/console/shared/words.js";
import { writeBars } from "./bars.js";
import { card, resultLines } from "./card.js";
import { postToChat } from "./chat.js";
import { sheetUnder } from "./host.js";
import { asStored, offTheMap, readStore, refOf, updateStore, withEntries } from "./store.js";
import type { Entry, HouseRules } from "./store.js";

/** The entries that a change touched. One that it added is not in `before`, and one that it removed not in `after`. */
interface Change {
  before: Entry[];
  after: Entry[];
  /** Only if they changed. */
  houseRules?: { before: HouseRules; after: HouseRules };
}

/** What this tab did last, for the foot of the panel. `title` is its card's, if it had one. */
export const latest: { done?: { text: string; title?: string; calls?: Call[]; change?: Change } } = {};

/** One action, on a working copy of the characters and the house rules. */
export class Play {
  readonly calls: Call[] = [];
  readonly cards: string[] = [];
  title?: string;

  constructor(
    public entries: Entry[],
    public houseRules: HouseRules,
    private seed: string,
  ) {}

  entry(ref: string): Entry {
    const entry = this.entries.find((each) => refOf(each) === ref);
    if (!entry) throw new Problem(t("That character is no longer at the table."));
    return entry;
  }

  character(ref: string): Character {
    return offTheMap(this.entry(ref));
  }

  put(character: Character): void {
    const entry = this.entry(character.ref);
    const { position } = entry.character;
    this.entries = withEntries(this.entries, [{ ...entry, character: { ...character, position } }]);
  }

  /** Run an operation, and keep whoever it returns that is in the panel. Only with a title is it posted. */
  async run<O extends Operation>(operation: O, input: Input<O>, title?: string): Promise<Result<O>> {
    const seed = takes(operation, "seed") && { seed: this.seed };
    const whole: Json = { ...seed, ...withHouseRules(operation, input) };
    // Whoever reads the card may have other house rules, or none.
    const played = inPlay(whole.packs ? readStore().houseRules.packs : [], whole.rules ?? {});
    const nameAt = (ref?: string) =>
      this.entries.flatMap((each) => (refOf(each) === ref ? nameOf(each.character) : []))[0];
    const { input: sent, result }: Json =
      readStore().settings.ownDice && takes(operation, "askFor")
        ? await withOwnDice(operation, whole, nameAt)
        : { input: whole, result: await call(operation, whole) };
    this.seed = result.nextSeed ?? this.seed;
    const made = {
      operation,
      input: { ...sent, rulesVersion: result.rulesVersion },
      summary: result.summary,
    };
    remember(made, result);
    this.calls.push(made);
    if (title) {
      this.title = title;
      this.cards.push(card(title, [...resultLines(operation, sent, result), [t("In play"), played]]));
    }
    // Newcomers are for the caller to seat: a ref of theirs may be one that is taken.
    if (operation !== "spawn" && operation !== "createCharacter") {
      const returned = Object.keys(CASTS[operation].result).flatMap((field) => result[field] ?? []);
      for (const character of returned) this.put(character);
    }
    return result;
  }
}

/** A card's heading, such as "Ian: Single shot". */
export const titleOf = (character: Character, action: string) =>
  t("{heading}: {text}", { heading: nameOf(character), text: action });

/**
 * Play an action when its turn comes. Resolves to whether it was done.
 * @param cause Names the place that shows its refusal.
 * @param action May give the line to show, if that is not its calls' summaries.
 * @param played Called once it stands, even if that is only on a later try.
 */
export function play(
  cause: string,
  action: (playing: Play) => Promise<string | void> | string | void,
  played?: () => void,
): Promise<boolean> {
  return enqueue(cause, async (seed) => {
    const { entries, houseRules } = readStore();
    const playing = new Play(entries, houseRules, seed);
    const said = await action(playing);
    const { title, calls, cards } = playing;
    const change: Change = {
      before: lacking(entries, playing.entries),
      after: lacking(playing.entries, entries),
    };
    if (!same(houseRules, playing.houseRules))
      change.houseRules = { before: houseRules, after: playing.houseRules };
    await commit(change, cards);
    const canUndo = change.houseRules || change.before.length + change.after.length + cards.length > 0;
    const text = said ?? calls.map(({ summary }) => summary).join(" ");
    set(latest, { done: { text, title, calls, change: canUndo ? change : undefined } });
    played?.();
  });
}

export function undo(cause: string): Promise<boolean> {
  const { done } = latest;
  return enqueue(cause, async () => {
    // An edit that was still on its way has become the latest since the click.
    if (!done?.change || done !== latest.done) return;
    const { title, text: summary, change } = done;
    const text = t("Taken back: {summary}", { summary });
    const cards = title ? [card(t("{title}, undone", { title }), [[t("Result"), text]])] : [];
    await commit(
      { ...reversed(change), houseRules: change.houseRules && reversed(change.houseRules) },
      cards,
    );
    set(latest, { done: { text } });
  });
}

const reversed = <T>({ before, after }: { before: T; after: T }) => ({ before: after, after: before });

/** Those of some entries that the others do not have, just as they are. */
function lacking(entries: Entry[], others: Entry[]): Entry[] {
  const had = new Set(others.map(asStored));
  return entries.filter((entry) => !had.has(asStored(entry)));
}

async function commit({ before, after, houseRules: changed }: Change, cards: string[]): Promise<void> {
  const [had, kept] = [before, after].map((entries) => new Set(entries.map(refOf)));
  const altered = after.filter((entry) => had.has(refOf(entry)));
  const bars = await barsCommand(altered, changed?.after ?? readStore().houseRules);
  // Nothing is awaited from here on, so nothing can come between this check and the write.
  const { settings, entries, houseRules } = readStore();
  const touched = entries.filter((entry) => had.has(refOf(entry)) || kept.has(refOf(entry)));
  if (lacking(before, touched).length || lacking(touched, before).length)
    throw new Problem(t("One of those characters has been changed since, so nothing was done."));
  if (changed && !same(changed.before, houseRules))
    throw new Problem(t("The homebrew or optional rules have been changed since, so nothing was done."));
  const lines = [...cards.map((each) => (settings.whisper ? `/w gm ${each}` : each)), ...bars];
  if (lines.length) postToChat(lines);
  const staying = entries.filter((entry) => kept.has(refOf(entry)) || !had.has(refOf(entry)));
  updateStore(() => ({ entries: withEntries(staying, after), houseRules: changed?.after ?? houseRules }));
}

/** The line that tells the Mod, if any of these characters has a token. */
async function barsCommand(entries: Entry[], houseRules: HouseRules): Promise<string[]> {
  const bars = await Promise.all(
    entries
      .filter((entry): entry is Required<Entry> => Boolean(entry.token))
      .map(async ({ token, character }) => {
        const { state } = await sheetUnder(houseRules, character);
        const { hitPoints, maxHitPoints, actionPoints, maxActionPoints } = state;
        return { token, hitPoints, maxHitPoints, actionPoints, maxActionPoints };
      }),
  );
  return bars.length ? [writeBars({ id: newSeed(), bars })] : [];
}
