// The rules server, as this GM's browser reaches it.
import { WastelandClient } from "../../../client/src/index.js";
import type { Figures } from "../storage/character.js";
import { readHomebrew } from "../storage/homebrew.js";
import { CATALOGUES } from "../storage/item.js";
import type { Catalogue } from "../storage/item.js";
import { Declined, SYSTEM, t } from "../system.js";
import type { Schema } from "../system.js";

export function clientWith(packs: string[]): WastelandClient {
  const [url, apiKey] = [game.settings.get(SYSTEM, "serverUrl"), game.settings.get(SYSTEM, "apiKey")];
  // Not the browser's language: a name that is shown may be typed back.
  return new WastelandClient({ url, apiKey, packs, language: "en", retries: 1 });
}

let last: { settings: string[]; client: WastelandClient; listed: Figures["names"] } | undefined;

/** A client hashes its packs as it is made, so one is kept for as long as the settings stay the same. */
function connection() {
  const settings = (["serverUrl", "apiKey", "homebrew"] as const).map((key) => game.settings.get(SYSTEM, key));
  if (!last?.settings.every((each, at) => each === settings[at]))
    last = { settings, client: clientWith(readHomebrew().map(({ content }) => content)), listed: {} };
  return last;
}

export function server(): WastelandClient {
  return connection().client;
}

export async function reference({ table }: { table: Catalogue }) {
  if (!CATALOGUES.includes(table)) throw new Declined(t("There is no such table."));
  return (await server().reference(table)).rows;
}

/** What the catalogue calls the things in an inventory, by id. It is read again only for an id that is new. */
export async function catalogueNames({ inventory = [] }: Schema.Character): Promise<Figures["names"]> {
  const { listed } = connection();
  const ids = inventory.flatMap((item) => (item.catalogId ?? item.weapon?.catalogId ?? item.armor?.catalogId) || []);
  if (ids.some((id) => !Object.hasOwn(listed, id))) {
    const read = async (table: Catalogue) => {
      for (const row of await reference({ table })) {
        listed[row.catalogId] = { name: row.name, table, thrown: "kind" in row && row.kind === "THROWN" };
      }
    };
    await Promise.all(CATALOGUES.map(read));
  }
  return Object.fromEntries(ids.map((id) => [id, listed[id]]));
}
