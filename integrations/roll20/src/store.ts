// What the userscript keeps, and the file that it exports. Every version that was ever written must still open:
// to change the shape, raise VERSION, upgrade the old shape in `parse`, and add a fixture to the tests.
import type { Schema } from "../../client/src/index.js";

const KEY = "store";
const FORMAT = "wasteland-roll20";
const VERSION = 1;

export type Character = Schema.CharacterInput & { ref: string };

export interface Entry {
  /** As the service takes and returns it, so that fields of a later release are kept. */
  character: Character;
  /** The name of the token whose bars the Mod should set. */
  token?: string;
}

export interface Settings {
  url: string;
  apiKey: string;
  ownDice: boolean;
  whisper: boolean;
}

export interface Store {
  settings: Settings;
  entries: Entry[];
}

const DEFAULTS: Settings = { url: "http://127.0.0.1:8000", apiKey: "", ownDice: false, whisper: false };

export function storedText(): string | undefined {
  const text = GM_getValue(KEY);
  return text === undefined ? undefined : String(text);
}

/** Throws if the store cannot be read. Every write reads first, so such a store is never overwritten. */
export function readStore(): Store {
  const text = storedText();
  return text === undefined ? { settings: DEFAULTS, entries: [] } : parse(text, "The saved data");
}

/** To the service `null` is a field left out, and JSON copied from GraphQL is full of it. None is kept. */
export function asStored(value: object): string {
  return JSON.stringify(value, (_, each: unknown) => each ?? undefined);
}

/** Changes the store as it is now, which another tab may have written since this one drew it. */
export function updateStore(change: (store: Store) => Partial<Store>): void {
  const store = readStore();
  GM_setValue(KEY, asStored({ format: FORMAT, version: VERSION, ...store, ...change(store) }));
}

export function resetStore(): void {
  GM_setValue(KEY, exportFile([]));
}

export function watchStore(listener: () => void): void {
  GM_addValueChangeListener(KEY, listener);
}

/** Adds entries, each in place of any that has its ref. */
export function putEntries(entries: Entry[]): void {
  updateStore((store) => {
    const byRef = new Map([...store.entries, ...entries].map((entry) => [entry.character.ref, entry]));
    return { entries: [...byRef.values()] };
  });
}

/** Settings are left out: files get shared, and one of them is a key. */
export function exportFile(entries: Entry[]): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 2);
}

export function importFile(text: string): Entry[] {
  return parse(text, "That file").entries;
}

function parse(text: string, what: string): Store {
  let saved: Partial<Store> & { format?: string; version?: number };
  try {
    saved = Object(JSON.parse(text));
  } catch {
    throw new Error(`${what} is not JSON.`);
  }
  if (saved.format !== FORMAT || typeof saved.version !== "number")
    throw new Error(`${what} was not written by this panel.`);
  if (saved.version > VERSION)
    throw new Error(`${what} is from a newer release. Update the userscript to open it.`);
  if (!Array.isArray(saved.entries) || !saved.entries.every(isEntry))
    throw new Error(`${what} has a damaged list of characters.`);
  return { settings: { ...DEFAULTS, ...saved.settings }, entries: saved.entries };
}

function isEntry(entry: Partial<Entry> | null): boolean {
  const texts = [entry?.character?.ref, entry?.character?.name ?? "", entry?.token ?? ""];
  return texts.every((text) => typeof text === "string");
}
