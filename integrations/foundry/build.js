// Writes wasteland-rules-foundry.zip, and the same files unpacked in foundry/wasteland-rules/.
// With a base URL, it also writes the system.json to put beside the zip at that address.
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { ENGLISH, useCatalog } from "../../service/wasteland_service/console/shared/language.js";
import { catalogs } from "../words.js";
import { buildCompendiums } from "./compendiums.js";
import { typeNames } from "./src/type-names.js";

const here = import.meta.dirname;
const ZIP = "wasteland-rules-foundry.zip";

/**
 * Foundry installs from the manifest at an address, and looks for updates where the one in the zip says.
 * @param {string} baseUrl
 */
function addressesUnder(baseUrl) {
  const url = `${baseUrl.trim().replace(/\/+$/, "")}/`;
  if (!/^https?:\/\/[^?#\s]+$/.test(url) || !URL.canParse(url))
    throw new Error(`--base-url must be a folder's address, such as https://example.org/foundry, not "${baseUrl}"`);
  return { url, manifest: `${url}system.json`, download: url + ZIP };
}

/**
 * Writes a language's file, and gives its entry of the manifest. Foundry's Chinese translation calls itself `cn`.
 * @param {string} folder @param {typeof ENGLISH} catalog
 */
function writeLanguage(folder, catalog) {
  const lang = catalog.language === "zh" ? "cn" : catalog.language;
  const path = `lang/${lang}.json`;
  useCatalog(catalog);
  mkdirSync(`${folder}/lang`, { recursive: true });
  writeFileSync(`${folder}/${path}`, `${JSON.stringify({ TYPES: typeNames() }, null, 2)}\n`);
  useCatalog(ENGLISH);
  return { lang, name: new Intl.DisplayNames(catalog.language, { type: "language" }).of(catalog.language), path };
}

async function shadowStyles() {
  const { outputFiles } = await build({ entryPoints: [`${here}/styles/inside.css`], bundle: true, write: false });
  return outputFiles[0].text;
}

/** @param {import("../build.js").Build} options */
export default async function ({ out, version, baseUrl }) {
  const folder = `${out}/foundry/wasteland-rules`;
  rmSync(folder, { recursive: true, force: true });
  cpSync(`${here}/static`, folder, { recursive: true });
  for (const file of ["README.md", "../../LICENSE", "../../NOTICE"]) {
    cpSync(`${here}/${file}`, `${folder}/${file.split("/").at(-1)}`);
  }
  const translated = catalogs();
  const languages = [ENGLISH, ...translated].map((catalog) => writeLanguage(folder, catalog));
  const own = JSON.parse(readFileSync(`${folder}/system.json`, "utf8"));
  const manifest = { ...own, languages, ...(await buildCompendiums(folder, { ...own, version }, translated)) };
  const written = `${JSON.stringify({ ...manifest, version, ...(baseUrl && addressesUnder(baseUrl)) }, null, 2)}\n`;
  writeFileSync(`${folder}/system.json`, written);
  if (baseUrl) writeFileSync(`${out}/system.json`, written);
  else rmSync(`${out}/system.json`, { force: true });
  await build({
    absWorkingDir: here,
    entryPoints: ["src/main.ts", "styles/main.css"].map((source) => ({ in: source, out: manifest.id })),
    outdir: folder,
    bundle: true,
    format: "esm",
    target: "es2022",
    charset: "utf8",
    define: {
      STYLES: JSON.stringify(await shadowStyles()),
      CATALOGS: JSON.stringify(Object.fromEntries(translated.map((each) => [each.language, JSON.stringify(each)]))),
    },
    // Foundry stores a world's choice of sheet by the name of its class.
    keepNames: true,
  });
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = names.filter((name) => statSync(`${folder}/${name}`).isFile());
  const entries = files.map((name) => [name.replaceAll("\\", "/"), readFileSync(`${folder}/${name}`)]);
  writeFileSync(`${out}/${ZIP}`, zipSync(Object.fromEntries(entries)));
}
