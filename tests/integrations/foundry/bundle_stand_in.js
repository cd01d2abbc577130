// Writes a user's side of the stand-in as one file, since every tab of every test loads it.
import { build } from "esbuild";

await build({
  entryPoints: [`${import.meta.dirname}/stand-in/client.js`],
  outdir: process.argv[2],
  bundle: true,
  format: "esm",
});
