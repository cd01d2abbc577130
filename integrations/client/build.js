// Writes wasteland-client/, an npm package: one ES module and its types.
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import ts from "typescript";

const here = import.meta.dirname;
const source = `${here}/../../service/wasteland_service/console/client`;

/** @param {import("../build.js").Build} options */
export default async function ({ out, version }) {
  const folder = `${out}/wasteland-client`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  await build({
    entryPoints: [`${source}/index.js`],
    outfile: `${folder}/index.js`,
    bundle: true,
    format: "esm",
    target: "es2022",
  });
  writeTypes(folder);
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

/** Types that are written as such are copied, and the rest come from the JSDoc comments. @param {string} folder */
function writeTypes(folder) {
  const options = { allowJs: true, strict: true, declaration: true, emitDeclarationOnly: true, outDir: folder };
  const modules = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.Preserve, types: [] };
  const { diagnostics } = ts.createProgram([`${source}/client.js`], { ...options, ...modules }).emit();
  if (diagnostics.length) throw new Error(ts.flattenDiagnosticMessageText(diagnostics[0].messageText, "\n"));
  for (const name of readdirSync(source)) {
    if (name.endsWith(".d.ts")) copyFileSync(`${source}/${name}`, `${folder}/${name}`);
  }
}
