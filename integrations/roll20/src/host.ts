// The userscript as the shared components' host: their calls go through the manager, in the player's language.
import {
  Rejected,
  Unreachable,
  WastelandClient,
} from "../../../service/wasteland_service/console/client/index.js";
import type { WithClient } from "../../../service/wasteland_service/console/shared/homebrew.js";
import { useHost } from "../../../service/wasteland_service/console/shared/host.js";
import {
  ENGLISH,
  language,
  t,
  useCatalog,
} from "../../../service/wasteland_service/console/shared/language.js";
import { remembered } from "../../../service/wasteland_service/console/shared/lookups.js";
import { Problem } from "../../../service/wasteland_service/console/shared/problem.js";
import { drafts } from "./drafts.js";
import { readStore } from "./store.js";
import type { HouseRules, Settings, Store } from "./store.js";
import { managerTransport } from "./transport.js";

type Server = Pick<Settings, "url" | "apiKey">;

let reference: Schema.AllReference | undefined;

function connect({ url, apiKey }: Server, packs: Schema.PackInput[]): WastelandClient {
  try {
    return new WastelandClient({ url, apiKey, packs, language: language(), transport: managerTransport });
  } catch {
    throw new Problem(t("“{url}” is not a server's address, such as http://127.0.0.1:8000.", { url }));
  }
}

/** The console's server is the one that served it. Ours is typed in, so a failure says what to look at. */
export async function withClientOf<T>(
  server: Server,
  packs: Schema.PackInput[],
  use: (client: WastelandClient) => Promise<T>,
): Promise<T> {
  try {
    return await use(connect(server, packs));
  } catch (error) {
    if (error instanceof Rejected && error.problem.status === 401)
      throw new Problem(t("This server needs a valid API key. Give it under Setup."), { status: 401 });
    if (!(error instanceof Unreachable)) throw error;
    const text = t("No rules server answered at {url}. Start it, or change its address under Setup.", {
      url: server.url,
    });
    throw new Problem(text, { passing: true });
  }
}

export const withClient: WithClient = (packs, use) => withClientOf(readStore().settings, packs, use);

/** A character's figures under house rules that may not be stored yet. */
export const sheetUnder = ({ packs, rules }: HouseRules, character: Character) =>
  withClient(packs, (client) => client.call("characterSheet", { character, rules }));

/** The game's tables, with the homebrew. The components read those that were last asked for here. */
export function referenceAnswer({ settings, houseRules: { packs } }: Store): Answer<Schema.AllReference> {
  const load = () => withClient(packs, (client) => client.allReference());
  const answer = remembered(`reference ${settings.url} ${packs.map(({ hash }) => hash)}`, load, "reference");
  reference = answer.value;
  return answer;
}

/** Use the nearest language that we have. */
export function speak(tag = navigator.language): void {
  const [catalog] = [tag, tag.split("-")[0]].flatMap((each) =>
    CATALOGS.filter((one) => one.language === each),
  );
  useCatalog(catalog ?? ENGLISH);
}

export const hostComponents = () =>
  useHost({
    call: (operation, input) =>
      withClient(readStore().houseRules.packs, (client) => client.call(operation, input)),
    reference: () => reference,
    rules: () => readStore().houseRules.rules,
    packs: () => readStore().houseRules.packs,
    drafts,
  });
