// Builds the compendium packs from the engine's content, with Foundry's own tool.
import { createHash } from "node:crypto";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
// @ts-expect-error It comes without types.
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { KEYS, entriesOf } from "./src/storage/entries.js";

const DATA = `${import.meta.dirname}/../../engine/wasteland_engine/fallout/data`;
/** @type {Record<string, string>} */
const GEAR_FOLDERS = {
  weapons: "Weapons",
  armor: "Armour",
  ammunition: "Ammunition",
  chems: "Chems",
  items: "Items",
  traps: "Traps",
};
/** The first stable build of v13, whose format the documents have. Foundry migrates them from there. */
const CORE_VERSION = "13.341";

/** The same in every build, so that links to an entry outlast an update. @param {string} name */
function idOf(name) {
  return createHash("sha256").update(name).digest("hex").slice(0, 16);
}

/** @param {keyof typeof KEYS} table @param {Json[]} contents */
function documentsOf(table, contents) {
  const rows = contents.flatMap((content) => content[table] ?? []);
  const collection = table === "creatures" ? "actors" : "items";
  const folder = table in GEAR_FOLDERS ? idOf(table) : null;
  const documents = entriesOf(table, rows).map((entry) => {
    const _id = idOf(entry.flags["wasteland-rules"].row);
    return { ...entry, _id, _key: `!${collection}!${_id}`, folder };
  });
  const named = { _id: folder, _key: `!folders!${folder}`, name: GEAR_FOLDERS[table], type: "Item", sorting: "a" };
  return folder ? [named, ...documents] : documents;
}

/** @param {string} folder @param {{id: string, version: string, packs: {name: string, path: string}[]}} manifest */
export async function buildCompendiums(folder, { id, version, packs }) {
  const contents = readdirSync(DATA).map((file) => JSON.parse(readFileSync(`${DATA}/${file}`, "utf8")));
  const _stats = { systemId: id, systemVersion: version, coreVersion: CORE_VERSION };
  for (const { name, path } of packs) {
    const all = /** @type {(keyof typeof KEYS)[]} */ (Object.keys(KEYS));
    const tables = all.filter((table) => (table in GEAR_FOLDERS ? "gear" : table) === name);
    const source = mkdtempSync(join(tmpdir(), "wasteland-compendium-"));
    try {
      for (const document of tables.flatMap((table) => documentsOf(table, contents))) {
        writeFileSync(`${source}/${document._id}.json`, JSON.stringify({ ...document, _stats }));
      }
      await compilePack(source, `${folder}/${path}`);
    } finally {
      rmSync(source, { recursive: true });
    }
    // LevelDB's diary has the times and paths of this build.
    for (const file of ["LOG", "LOG.old"]) rmSync(`${folder}/${path}/${file}`, { force: true });
  }
}
