// The rules server, as this GM's browser reaches it.
import { InvalidInput, Rejected, Unreachable, WastelandClient, WastelandError } from "../../../client/src/index.js";
import { Declined, SYSTEM, reasonOf } from "../system.js";
import type { Schema } from "../system.js";

export function server(): WastelandClient {
  return new WastelandClient({
    url: game.settings.get(SYSTEM, "serverUrl"),
    apiKey: game.settings.get(SYSTEM, "apiKey"),
    language: "en", // not the browser's: a name that is shown may be typed back
    retries: 1,
  });
}

const CATALOGUES = ["weapons", "armor", "ammunition", "chems", "items", "traps"] as const;
export type Catalogue = (typeof CATALOGUES)[number];

export async function reference({ table }: { table: Catalogue }) {
  if (!CATALOGUES.includes(table)) throw new Declined("There is no such table.");
  return (await server().reference(table)).rows;
}

const listed = new Map<string, { name: string; table: Catalogue; thrown: boolean }>();

/** What the catalogue calls these things, by id. It is read again only for an id that has not been seen. */
export async function catalogueNames(inventory: Schema.Item[]) {
  const ids = inventory.flatMap((item) => (item.catalogId ?? item.weapon?.catalogId ?? item.armor?.catalogId) || []);
  if (ids.some((id) => !listed.has(id))) {
    const read = async (table: Catalogue) => {
      for (const row of await reference({ table })) {
        listed.set(row.catalogId, { name: row.name, table, thrown: "kind" in row && row.kind === "THROWN" });
      }
    };
    await Promise.all(CATALOGUES.map(read));
  }
  return Object.fromEntries(ids.map((id) => [id, listed.get(id)]));
}

/** Why a request failed, for whoever made it. */
export function explain(error: unknown): string {
  if (error instanceof InvalidInput && error.errors.length) {
    const field = (pointer: string) => pointer.replace(/^\/(characters\/\d+\/|character\/)?/, "").replaceAll("/", ".");
    return error.errors.map(({ pointer, message }) => `${field(pointer)}: ${message}`).join("; ");
  }
  if (error instanceof Unreachable || (error instanceof Rejected && error.code === "UNAUTHENTICATED")) {
    return `${error.message.replace(/\.?$/, ".")} Nothing has changed. ${game.user.name} can check the system's settings.`;
  }
  if (!(error instanceof Declined || error instanceof WastelandError)) console.error(error);
  return reasonOf(error);
}
