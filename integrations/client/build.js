// Writes wasteland-client/, an npm package: one ES module and its types.
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import ts from "typescript";

const here = import.meta.dirname;

/** @param {import("../build.js").Build} options */
export default async function ({ out, version }) {
  const folder = `${out}/wasteland-client`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  await build({
    entryPoints: [`${here}/src/index.ts`],
    outfile: `${folder}/index.js`,
    bundle: true,
    format: "esm",
    target: "es2022",
  });
  for (const name of readdirSync(`${here}/src`)) {
    const source = readFileSync(`${here}/src/${name}`, "utf8");
    const { outputText, diagnostics } = ts.transpileDeclaration(source, { reportDiagnostics: true });
    if (diagnostics?.length)
      throw new Error(`${name}: ${ts.flattenDiagnosticMessageText(diagnostics[0].messageText, "\n")}`);
    writeFileSync(`${folder}/${name.replace(/ts$/, "d.ts")}`, outputText);
  }
  const manifest = {
    name: "wasteland-client",
    version,
    description: "A typed client for the Wasteland Rules service.",
    license: "MIT",
    type: "module",
    sideEffects: false,
    exports: { types: "./index.d.ts", default: "./index.js" },
  };
  writeFileSync(`${folder}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
  copyFileSync(`${here}/../../LICENSE`, `${folder}/LICENSE`);
}
