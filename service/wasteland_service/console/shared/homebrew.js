// Adding a pack to a table, and taking one away. The host keeps the packs.

import { button, dataTable } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { listing, t, tn } from "./language.js";
import { asProblem, Problem } from "./problem.js";
import { rowsOf } from "./reference.js";
import { refusalOf } from "./refusal.js";
import { problemOf } from "./tasks.js";
import { nameOf } from "./words.js";

/** @import { WastelandClient } from "../client/index.js" */
/** @import { TableName } from "./reference.js" */

/** @typedef {<T>(packs: Schema.PackInput[], use: (client: WastelandClient) => Promise<T>) => Promise<T>} WithClient */

export const PACK_FILES = ".xlsx,.ods,.csv,.json";

/** The cause of the task that adds a file. @param {string} file */
export const packCause = (file) => `pack ${file}`;

/**
 * A table's packs, with a file's last. It takes the place of the one of its name, so that a mended sheet can be
 * given again.
 * @param {{packs: Schema.ImportedPack[], characters: Character[]}} table
 * @param {WithClient} withClient @param {File} file @param {string} [name]
 */
export async function withPackFrom(table, withClient, file, name) {
  // A file that has been saved again since it was picked can no longer be read, and would look like an absent server.
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Problem(t("The file cannot be read. Pick it again."));
  });
  const pack = await withClient([], (client) => client.importPack(new File([bytes], file.name), { name }));
  const packs = [...table.packs.filter((each) => each.name !== pack.name), pack];
  await checkPacks(packs, withClient, usersOf(table.characters, pack.name));
  return packs;
}

/** Those who carry, know or are something from a pack. @param {Character[]} characters @param {string} name */
const usersOf = (characters, name) => characters.filter((each) => JSON.stringify(each).includes(`"${name}:`));

/**
 * The packs must go together, and a new edition must keep the rows that are in use.
 * @param {Schema.PackInput[]} packs @param {WithClient} withClient @param {Character[]} users
 */
async function checkPacks(packs, withClient, users) {
  /** @param {Schema.CharacterInput} character */
  const check = (character) => withClient(packs, (client) => client.call("characterSheet", { character }));
  await check({});
  for (const character of users) {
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

/** Whether a pack is to go. It asks only if someone uses it. @param {Character[]} characters @param {string} name */
export async function agreesToRemove(characters, name) {
  const users = usersOf(characters, name).map(nameOf);
  if (!users.length) return true;
  const answer = await openDialog(t("Remove {pack}?", { pack: name }), (close) => [
    h("p", null, t("Without it, these cannot be played: {names}.", { names: listing(users) })),
    h(
      "div.row",
      null,
      button(t("Keep it"), () => close(false), { class: "strong" }),
      button(t("Remove it anyway"), () => close(true)),
    ),
  ]);
  return Boolean(answer);
}

/** Why a file was not added, cell by cell. @param {string} file @returns {View} */
export function packProblems(file) {
  const problem = problemOf(packCause(file));
  /** @type {Schema.PackFileProblem[]} */
  const errors = problem?.details.errors ?? [];
  if (!problem) return null;
  const heading = h("p", null, h("b", null, t("{file} was not added.", { file })));
  if (!errors.some(({ sheet, pointer }) => sheet || pointer)) return [heading, refusalOf(packCause(file))];
  // In a pack's JSON, the pointer is the place that its author will look for.
  const rows = errors.map(({ sheet, cell, pointer, message }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, sheet ? [sheet, cell].filter(Boolean).join(" ") : h("code", null, pointer)),
      h("td", null, message),
    ),
  );
  const label = tn("{n} problem", "{n} problems", errors.length);
  return h(
    "div.refusal.pack-problems",
    { role: "alert" },
    heading,
    dataTable(label, [t("Where"), label], rows),
  );
}

/** A pack's own rows of a table. @param {TableName} table @param {string} pack @returns {{key: string, name: string}[]} */
export const packRows = (table, pack) =>
  rowsOf(table)
    .map((/** @type {Json} */ row) => ({ key: String(Object.values(row)[0]), name: row.name ?? row.state }))
    .filter(({ key }) => key.startsWith(`${pack}:`));
