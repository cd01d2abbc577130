// What the userscript keeps, and the file that it exports. Every version that was ever written must still open:
// to change the shape, raise VERSION, upgrade the old shape in `parse`, and add a fixture to the tests.
// A new field needs only its default.
import { redraw } from "../../../service/wasteland_service/console/shared/dom.js";
import { t } from "../../../service/wasteland_service/console/shared/language.js";
import { optionalRules } from "../../../service/wasteland_service/console/shared/optional-rules.js";
import { Problem } from "../../../service/wasteland_service/console/shared/problem.js";
import { isObject } from "../../../service/wasteland_service/console/shared/values.js";

const KEY = "store";
const FORMAT = "wasteland-roll20";
const VERSION = 1;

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
  /** Whether healing, checks and handling gear cost AP. */
  inCombat: boolean;
  /** Left out, the browser's. */
  language?: string;
}

/** The table's homebrew, and those of its optional rules that are not at their defaults. */
export interface HouseRules {
  packs: Schema.ImportedPack[];
  rules: Schema.RuleSwitchesInput;
}

/** What an exported file holds. */
export interface Table {
  entries: Entry[];
  houseRules: HouseRules;
}

export interface Store extends Table {
  settings: Settings;
}

const DEFAULTS: Settings = {
  url: "http://127.0.0.1:8000",
  apiKey: "",
  ownDice: false,
  whisper: false,
  inCombat: false,
};

const EMPTY: Table = { entries: [], houseRules: { packs: [], rules: {} } };

let parsed: { text?: string; store: Store } = { store: { settings: DEFAULTS, ...EMPTY } };

export function storedText(): string | undefined {
  const text = GM_getValue(KEY);
  return text === undefined ? undefined : String(text);
}

/** Throws if the store cannot be read. Every write reads first, so such a store is never overwritten. */
export function readStore(): Store {
  const text = storedText();
  if (text !== parsed.text) parsed = { text, store: parse(text ?? exportFile(EMPTY)) };
  return parsed.store;
}

/** To the service `null` is a field left out, and JSON copied from GraphQL is full of it. None is kept. */
export function asStored(value: object): string {
  return JSON.stringify(value, (_, each: unknown) => each ?? undefined);
}

/** Changes the store as it is now, which another tab may have written since this one drew it. */
export function updateStore(change: (store: Store) => Partial<Store>): void {
  const store = readStore();
  GM_setValue(KEY, asStored({ format: FORMAT, version: VERSION, ...store, ...change(store) }));
  redraw();
}

export function saveSettings(changes: Partial<Settings>): void {
  updateStore(({ settings }) => ({ settings: { ...settings, ...changes } }));
}

export function resetStore(): void {
  GM_setValue(KEY, exportFile(EMPTY));
  redraw();
}

export function watchStore(listener: () => void): void {
  GM_addValueChangeListener(KEY, listener);
}

export const refOf = (entry: Entry) => entry.character.ref;

/** A list with more entries, each in place of any that has its ref. */
export const withEntries = (entries: Entry[], more: Entry[]) => [
  ...new Map([...entries, ...more].map((entry) => [refOf(entry), entry])).values(),
];

/** The map is Roll20's, so a position lasts for one action. */
export const offTheMap = ({ character }: Entry): Character => ({ ...character, position: undefined });

/** Settings are left out: files get shared, and one of them is a key. */
export function exportFile({ entries, houseRules }: Table): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, entries, houseRules }, null, 2);
}

export const importFile: (text: string) => Table = parse;

function parse(text: string): Store {
  let saved: Partial<Store> & { format?: string; version?: number };
  try {
    saved = Object(JSON.parse(text));
  } catch {
    throw new Problem(t("The data is not JSON."));
  }
  if (saved.format !== FORMAT || typeof saved.version !== "number")
    throw new Problem(t("The data was not written by this panel."));
  if (saved.version > VERSION)
    throw new Problem(t("The data is from a newer release. Update the userscript to open it."));
  if (!Array.isArray(saved.entries) || !saved.entries.every(isEntry))
    throw new Problem(t("The data has a damaged list of characters."));
  const houseRules = { ...EMPTY.houseRules, ...saved.houseRules };
  if (!areHouseRules(houseRules))
    throw new Problem(t("The data has homebrew or optional rules that this release cannot read."));
  return { settings: { ...DEFAULTS, ...saved.settings }, entries: saved.entries, houseRules };
}

function isEntry(entry: Partial<Entry> | null): boolean {
  const texts = [entry?.character?.ref, entry?.character?.name ?? "", entry?.token ?? ""];
  return texts.every((text) => typeof text === "string");
}

/** A rule that the panel cannot name would apply unseen. */
function areHouseRules({ packs, rules }: HouseRules): boolean {
  const known = new Map(Object.entries(optionalRules()));
  const isPack = (pack: Partial<Schema.ImportedPack> | null) =>
    [pack?.name, pack?.hash, pack?.content].every((text) => typeof text === "string") &&
    Array.isArray(pack?.rows);
  const isRule = ([key, value]: [string, unknown]) =>
    known.get(key)?.choices.some(([each]) => each === value);
  return (
    Array.isArray(packs) && packs.every(isPack) && isObject(rules) && Object.entries(rules).every(isRule)
  );
}
