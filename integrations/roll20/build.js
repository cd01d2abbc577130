// Writes the userscript, and the optional Mod script.
import { build } from "esbuild";
import { catalogs } from "../words.js";

const here = import.meta.dirname;
const PIXELS_IN_A_REM = 15;

/** @param {string} version */
const userscriptHeader = (version) => `// ==UserScript==
// @name         Wasteland Rules for Roll20
// @namespace    wasteland-rules
// @version      ${version}
// @description  Referees the Fallout d100 game, and posts each result to the chat.
// @license      MIT
// @match        https://app.roll20.net/editor
// @match        https://app.roll20.net/editor?*
// @match        https://app.roll20.net/editor/*
// @exclude      https://app.roll20.net/editor/popout*
// @exclude      https://app.roll20.net/editor/character/*
// @noframes
// @connect      127.0.0.1
// @connect      localhost
// @connect      *
// @grant        GM_xmlhttpRequest
// @grant        GM_getValue
// @grant        GM_setValue
// @grant        GM_addValueChangeListener
// ==/UserScript==`;

/** A rem is the size of Roll20's own text even in a shadow root, so each is given in pixels. */
async function styles() {
  const { outputFiles } = await build({
    entryPoints: [`${here}/src/panel/panel.css`],
    bundle: true,
    write: false,
  });
  return outputFiles[0].text.replace(
    /([\d.]+)rem\b/g,
    (_, rems) => `${+(rems * PIXELS_IN_A_REM).toFixed(2)}px`,
  );
}

/** @param {import("../build.js").Build} options */
export default async function ({ out, version }) {
  await build({
    entryPoints: [`${here}/src/userscript.ts`],
    outfile: `${out}/wasteland-roll20.user.js`,
    banner: { js: userscriptHeader(version) },
    bundle: true,
    target: "es2022",
    define: { STYLES: JSON.stringify(await styles()), CATALOGS: JSON.stringify(catalogs()) },
  });
  await build({
    entryPoints: [`${here}/src/mod.ts`],
    outfile: `${out}/wasteland-roll20-mod.js`,
    banner: {
      js: `// Wasteland Rules ${version}: keeps token bars in step with the userscript. MIT licence.`,
    },
    bundle: true,
    // Roll20 does not say which JavaScript its sandbox runs, so nothing recent is assumed.
    target: "es2017",
  });
}
