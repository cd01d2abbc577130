// Prints the documents in a built system's packs, by uuid.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";

const [folder] = process.argv.slice(2);
const { id, packs } = JSON.parse(readFileSync(`${folder}/system.json`, "utf8"));
const unused = mkdtempSync(join(tmpdir(), "wasteland-test-"));
const documents = {};
for (const { name, path, type } of packs) {
  const transformEntry = (entry) => {
    const kind = entry._key.startsWith("!folders") ? "Folder" : type;
    documents[`Compendium.${id}.${name}.${kind}.${entry._id}`] = entry;
    return false;
  };
  await extractPack(`${folder}/${path}`, unused, { transformEntry });
}
rmSync(unused, { recursive: true });
console.log(JSON.stringify(documents));
