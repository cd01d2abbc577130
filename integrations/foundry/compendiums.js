// Builds the compendium packs from the service's reference, with Foundry's own tool.
import { createHash } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
// @ts-expect-error It comes without types.
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ENGLISH, useCatalog } from "../../service/wasteland_service/console/shared/language.js";
import { tableTitle } from "../../service/wasteland_service/console/shared/table-titles.js";
import { fromPython } from "../words.js";
import { KEYS, entriesOf } from "./src/storage/entries.js";
import { packLabels } from "./src/type-names.js";

/** @typedef {keyof typeof KEYS} Table */
/** @typedef {{name: string, label: string, path: string}} Pack */

const TABLES = /** @type {Table[]} */ (Object.keys(KEYS));
/** The first stable build of v13, whose format the documents have. Foundry migrates them from there. */
const CORE_VERSION = "13.341";

const PRINT_TABLES = `
import json, sys
from wasteland_schema.reference import filtered_json

languages, tables = map(json.loads, sys.argv[1:])
rows = lambda table, language: json.loads(filtered_json(table, {"language": language}))["rows"]
print(json.dumps({language: {table: rows(table, language) for table in tables} for language in languages}))
`;

/** The same in every build, so that links to an entry outlast an update. @param {string} name */
function idOf(name) {
  return createHash("sha256").update(name).digest("hex").slice(0, 16);
}

/** @param {Table} table */
function packOf(table) {
  return table === "creatures" || table === "perks" ? table : "gear";
}

/** @param {Table} table @param {Json[]} rows */
function documentsOf(table, rows) {
  const collection = table === "creatures" ? "actors" : "items";
  const folder = packOf(table) === "gear" ? idOf(table) : null;
  const documents = entriesOf(table, rows).map((entry) => {
    const _id = idOf(entry.flags["wasteland-rules"].row);
    return { ...entry, _id, _key: `!${collection}!${_id}`, folder };
  });
  const named = { _id: folder, _key: `!folders!${folder}`, name: tableTitle(table), type: "Item", sorting: "a" };
  return folder ? [named, ...documents] : documents;
}

/** @param {string} path @param {Json[]} documents */
async function writePack(path, documents) {
  const source = mkdtempSync(join(tmpdir(), "wasteland-compendium-"));
  try {
    for (const document of documents) writeFileSync(`${source}/${document._id}.json`, JSON.stringify(document));
    await compilePack(source, path);
  } finally {
    rmSync(source, { recursive: true });
  }
  // LevelDB's diary has the times and paths of this build.
  for (const file of ["LOG", "LOG.old"]) rmSync(`${path}/${file}`, { force: true });
}

/**
 * Foundry translates no compendium, so each language has its own, in a folder. Gives their part of the manifest.
 * @param {string} folder @param {{id: string, title: string, version: string, packs: Pack[]}} manifest
 * @param {(typeof ENGLISH)[]} translated
 */
export async function buildCompendiums(folder, { id, title, version, packs: english }, translated) {
  const catalogs = [ENGLISH, ...translated];
  const wanted = [catalogs.map(({ language }) => language), TABLES].map((names) => JSON.stringify(names));
  const rows = fromPython("-c", PRINT_TABLES, ...wanted);
  const _stats = { systemId: id, systemVersion: version, coreVersion: CORE_VERSION };
  const [packs, packFolders] = [/** @type {Pack[]} */ ([]), /** @type {object[]} */ ([])];
  for (const catalog of catalogs) {
    const { language } = catalog;
    const suffix = catalog === ENGLISH ? "" : `-${language}`;
    useCatalog(catalog);
    for (const { name, path, ...rest } of english) {
      const tables = TABLES.filter((table) => packOf(table) === name);
      const documents = tables.flatMap((table) => documentsOf(table, rows[language][table]));
      await writePack(
        `${folder}/${path}${suffix}`,
        documents.map((document) => ({ ...document, _stats })),
      );
      packs.push({ ...rest, name: name + suffix, label: packLabels()[name], path: path + suffix });
    }
    const ownName = new Intl.DisplayNames(language, { type: "language" }).of(language);
    packFolders.push({ name: `${title}: ${ownName}`, sorting: "a", packs: english.map(({ name }) => name + suffix) });
  }
  useCatalog(ENGLISH);
  return { packs, packFolders };
}
