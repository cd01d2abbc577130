// The console as the shared components' host: their calls, reference, rules and drafts are the table's.

import { useHost } from "../shared/host.js";
import { remembered } from "../shared/lookups.js";
import { drafts } from "../table/drafts.js";
import { store } from "../table/store.js";
import { withClient } from "./server.js";

/** The whole reference, with the table's homebrew. */
export function referenceAnswer() {
  const { packs } = store.table;
  const question = `reference ${packs.map(({ hash }) => hash)}`;
  return remembered(question, () => withClient(packs, (client) => client.allReference()), "reference");
}

export const hostComponents = () =>
  useHost({
    call: (operation, input) => withClient(store.table.packs, (client) => client.call(operation, input)),
    reference: () => referenceAnswer().value,
    rules: () => store.table.situation.rules ?? {},
    packs: () => store.table.packs,
    drafts,
  });
