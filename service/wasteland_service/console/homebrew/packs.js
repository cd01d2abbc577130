// Adding a pack to the table, and taking one away.

import { withClient } from "../api/server.js";
import { button } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { listing, t } from "../shared/language.js";
import { asProblem, Problem } from "../shared/problem.js";
import { nameOf } from "../shared/words.js";
import { change, store } from "../table/store.js";

/** A pack takes the place of the one of its name, so that a mended sheet can be dropped in again. @param {File} file @param {string} [name] */
export const addPack = (file, name) =>
  change(`pack ${file.name}`, async (table) => {
    // A file that has been saved again since it was picked can no longer be read, and would look like an absent server.
    const bytes = await file.arrayBuffer().catch(() => {
      throw new Problem(t("The file cannot be read. Pick it again."));
    });
    const pack = await withClient([], (client) => client.importPack(new File([bytes], file.name), { name }));
    const packs = [...table.packs.filter((each) => each.name !== pack.name), pack];
    await checkUsers(table, pack.name, packs);
    return { packs };
  });

/** Those who carry, know or are something from a pack. @param {Table} table @param {string} name */
const usersOf = (table, name) =>
  table.characters.filter((each) => JSON.stringify(each).includes(`"${name}:`));

/**
 * The packs must go together, and a new edition must keep the rows that are in use.
 * @param {Table} table @param {string} name @param {Schema.ImportedPack[]} packs
 */
async function checkUsers(table, name, packs) {
  /** @param {Schema.CharacterInput} character */
  const check = (character) => withClient(packs, (client) => client.call("characterSheet", { character }));
  await check({});
  for (const character of usersOf(table, name)) {
    await check(character).catch((error) => {
      const problem = asProblem(error);
      const values = {
        name: nameOf(character),
        complaint: problem.details.errors?.[0].message ?? problem.message,
      };
      throw problem.passing
        ? problem
        : new Problem(t("{name} needs what this file lacks: {complaint}", values));
    });
  }
}

/** @param {string} name */
export async function removePack(name) {
  const users = usersOf(store.table, name).map(nameOf);
  const sure =
    !users.length ||
    (await openDialog(t("Remove {pack}?", { pack: name }), (close) => [
      h("p", null, t("Without it, these cannot be played: {names}.", { names: listing(users) })),
      h(
        "div.row",
        null,
        button(t("Keep it"), () => close(false), { class: "strong" }),
        button(t("Remove it anyway"), () => close(true)),
      ),
    ]));
  if (sure) await change("packs", ({ packs }) => ({ packs: packs.filter((each) => each.name !== name) }));
}
