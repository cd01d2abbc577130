// Generates a client with oazapfts as it comes, attacks with it, attacks again with what came back, and prints both.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { generateSource } from "oazapfts";

const [description, folder, baseUrl, input] = process.argv.slice(2);
const contents = await generateSource(JSON.parse(readFileSync(description, "utf8")));
const outfile = `${folder}/api.mjs`;
await build({
  stdin: { contents, loader: "ts", resolveDir: import.meta.dirname },
  bundle: true,
  format: "esm",
  outfile,
});
const { attack } = await import(pathToFileURL(outfile).href);

const first = await attack(JSON.parse(input), { baseUrl });
const { attacker, target } = first.data;
const second = await attack({ attacker, target, distance: 6 }, { baseUrl });
console.log(JSON.stringify([first, second]));
