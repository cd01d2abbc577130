// Builds the installable files: node integrations/build.js [--out dist] [--base-url URL] [name...]
// Each integration has a build.js, whose default export writes its files under `out`.
import { existsSync, mkdirSync, readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";

/** @typedef {{ out: string, version: string, baseUrl?: string }} Build `baseUrl` is where `out` will be served. */

const here = import.meta.dirname;
const { values, positionals } = parseArgs({
  options: { out: { type: "string" }, "base-url": { type: "string" } },
  allowPositionals: true,
});
const out = resolve(values.out ?? `${here}/../dist`);
const release = readFileSync(`${here}/../engine/wasteland_engine/core/version.py`, "utf8");
const [, version] = /^VERSION = "(.+)"/m.exec(release) ?? [];
const all = readdirSync(here).filter((name) => existsSync(`${here}/${name}/build.js`));

mkdirSync(out, { recursive: true });
for (const name of positionals.length ? positionals : all) {
  const { default: build } = await import(`./${name}/build.js`);
  await build({ out, version, baseUrl: values["base-url"] });
  console.log(`built ${name} in ${out}`);
}
