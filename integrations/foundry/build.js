// Writes wasteland-rules-foundry.zip, and the same files unpacked in foundry/wasteland-rules/.
// With a base URL, it also writes the system.json to put beside the zip at that address.
import { cpSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { buildCompendiums } from "./compendiums.js";

const here = import.meta.dirname;
const ZIP = "wasteland-rules-foundry.zip";

/** Foundry installs from the manifest at an address, and looks for updates where the one in the zip says. */
function addressesUnder(baseUrl) {
  const url = `${baseUrl.trim().replace(/\/+$/, "")}/`;
  if (!/^https?:\/\/[^?#\s]+$/.test(url) || !URL.canParse(url))
    throw new Error(`--base-url must be a folder's address, such as https://example.org/foundry, not "${baseUrl}"`);
  return { url, manifest: `${url}system.json`, download: url + ZIP };
}

/** @param {import("../build.js").Build} options */
export default async function ({ out, version, baseUrl }) {
  const folder = `${out}/foundry/wasteland-rules`;
  rmSync(folder, { recursive: true, force: true });
  cpSync(`${here}/static`, folder, { recursive: true });
  for (const file of ["README.md", "../../LICENSE", "../../NOTICE"]) {
    cpSync(`${here}/${file}`, `${folder}/${file.split("/").at(-1)}`);
  }
  const manifest = JSON.parse(readFileSync(`${folder}/system.json`, "utf8"));
  const written = `${JSON.stringify({ ...manifest, version, ...(baseUrl && addressesUnder(baseUrl)) }, null, 2)}\n`;
  writeFileSync(`${folder}/system.json`, written);
  if (baseUrl) writeFileSync(`${out}/system.json`, written);
  else rmSync(`${out}/system.json`, { force: true });
  await buildCompendiums(folder, { ...manifest, version });
  await build({
    absWorkingDir: here,
    entryPoints: ["src/main.ts", "styles/main.css"].map((source) => ({ in: source, out: manifest.id })),
    outdir: folder,
    bundle: true,
    format: "esm",
    target: "es2022",
    // Foundry stores a world's choice of sheet by the name of its class.
    keepNames: true,
  });
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = names.filter((name) => statSync(`${folder}/${name}`).isFile());
  const entries = files.map((name) => [name.replaceAll("\\", "/"), readFileSync(`${folder}/${name}`)]);
  writeFileSync(`${out}/${ZIP}`, zipSync(Object.fromEntries(entries)));
}
