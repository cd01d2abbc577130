// The rules server, as this GM's browser reaches it.
import { WastelandClient } from "../../../../service/wasteland_service/console/client/index.js";
import { LANGUAGES } from "../language.js";
import { readHomebrew } from "../storage/homebrew.js";
import { SYSTEM, language as ownLanguage } from "../system.js";

let last: { settings: string[]; clients: Map<string, WastelandClient> } | undefined;
let spoken: string | undefined;

export function clientWith(packs: string[], language = ownLanguage()): WastelandClient {
  const [url, apiKey] = [game.settings.get(SYSTEM, "serverUrl"), game.settings.get(SYSTEM, "apiKey")];
  return new WastelandClient({ url, apiKey, packs, language, retries: 1 });
}

/** Changes are made one at a time, and each in the language of whoever asked for it. */
export function speak(language: string): void {
  spoken = language;
}

export function spokenLanguage(): string {
  return spoken ?? ownLanguage();
}

/** A client hashes its packs as it is made, so each is kept for as long as the settings stay the same. */
export function server(wanted = spokenLanguage()): WastelandClient {
  const language = LANGUAGES.includes(wanted) ? wanted : LANGUAGES[0];
  const settings = (["serverUrl", "apiKey", "homebrew"] as const).map((key) => game.settings.get(SYSTEM, key));
  if (!last?.settings.every((each, at) => each === settings[at])) last = { settings, clients: new Map() };
  if (!last.clients.has(language))
    last.clients.set(
      language,
      clientWith(
        readHomebrew().map(({ content }) => content),
        language,
      ),
    );
  return last.clients.get(language)!;
}
