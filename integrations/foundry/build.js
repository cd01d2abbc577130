// Writes wasteland-rules-foundry.zip, and the same files unpacked in foundry/wasteland-rules/.
import { cpSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { zipSync } from "fflate";

const here = import.meta.dirname;

/** @param {import("../build.js").Build} options */
export default async function ({ out, version }) {
  const folder = `${out}/foundry/wasteland-rules`;
  rmSync(folder, { recursive: true, force: true });
  cpSync(`${here}/static`, folder, { recursive: true });
  for (const file of ["README.md", "../../LICENSE", "../../NOTICE"]) {
    cpSync(`${here}/${file}`, `${folder}/${file.split("/").at(-1)}`);
  }
  const manifest = JSON.parse(readFileSync(`${folder}/system.json`, "utf8"));
  writeFileSync(`${folder}/system.json`, `${JSON.stringify({ ...manifest, version }, null, 2)}\n`);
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
  writeFileSync(`${out}/wasteland-rules-foundry.zip`, zipSync(Object.fromEntries(entries)));
}
