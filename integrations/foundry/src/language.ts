// Each user reads their own language. The GM's browser words things for all of them, and so holds every catalogue.
import { ENGLISH, language, useCatalog } from "../../../service/wasteland_service/console/shared/language.js";
import type { Catalog } from "../../../service/wasteland_service/console/shared/language.js";
import { typeNames } from "./type-names.js";

/** From the build, as JSON, which only a table that needs it reads. */
declare const CATALOGS: Record<string, string>;

/** Text that can be worded again for another reader. A plain string is the same for all. */
export type Wording = string | (() => string);

const read = new Map<string, Catalog>();

export const LANGUAGES = [ENGLISH.language, ...Object.keys(CATALOGS)];

function catalogOf(wanted: string): Catalog {
  if (!Object.hasOwn(CATALOGS, wanted)) return ENGLISH;
  if (!read.has(wanted)) read.set(wanted, JSON.parse(CATALOGS[wanted]));
  return read.get(wanted)!;
}

/** Foundry's Chinese translation calls itself `cn`. */
export function followFoundrysLanguage(): void {
  const [code] = game.i18n.lang.toLowerCase().split("-");
  useCatalog(catalogOf(code === "cn" ? "zh" : code));
  // Foundry loads a language file only for its exact code, which leaves out the likes of `zh-tw`.
  if (language() !== ENGLISH.language)
    foundry.utils.mergeObject(game.i18n.translations, { TYPES: typeNames() }, { overwrite: false });
}

export function inLanguage<T>(wanted: string, write: () => T): T {
  const own = catalogOf(language());
  useCatalog(catalogOf(wanted));
  try {
    return write();
  } finally {
    useCatalog(own);
  }
}

export function worded(wording: Wording, wanted = language()): string {
  return typeof wording === "string" ? wording : inLanguage(wanted, wording);
}

/** That in which they last joined. */
export function languageOf(user: User.Implementation): string {
  return LANGUAGES.find((each) => each === user.getFlag("wasteland-rules", "language")) ?? ENGLISH.language;
}

/** Lets the GM know what to write cards and stored sheets in. */
export async function declareLanguage(): Promise<void> {
  if (languageOf(game.user) !== language()) await game.user.setFlag("wasteland-rules", "language", language());
}
