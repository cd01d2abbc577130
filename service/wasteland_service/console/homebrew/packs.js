// Adding a pack to the table, and taking one away.

import { withClient } from "../api/server.js";
import { agreesToRemove, packCause, withPackFrom } from "../shared/homebrew.js";
import { change, store } from "../table/store.js";

/** @param {File} file @param {string} [name] */
export const addPack = (file, name) =>
  change(packCause(file.name), async (table) => ({
    packs: await withPackFrom(table, withClient, file, name),
  }));

/** @param {string} name */
export async function removePack(name) {
  if (await agreesToRemove(store.table.characters, name))
    await change("packs", ({ packs }) => ({ packs: packs.filter((each) => each.name !== name) }));
}
