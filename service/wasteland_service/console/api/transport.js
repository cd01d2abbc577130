// HTTP, and the API key. The key lasts as long as the tab, and goes nowhere but this header.

import { askForKey } from "../ui/key-prompt.js";
import { Problem } from "./problem.js";

const KEY_ITEM = "wasteland-api-key";
const PATIENCE_MS = 30_000;

let key = "";
/** @type {Promise<void> | null} */
let asking = null;
try {
  key = sessionStorage.getItem(KEY_ITEM) ?? "";
} catch {
  // Storage is forbidden here, so the key is asked for on each load.
}

export const usesKey = () => key !== "";

/** The server's address for a path, under whatever prefix the console is served. @param {string} path */
export const address = (path) => new URL(path, document.baseURI).href;

/** GET a path, or POST a body to it. @param {string} path @param {Json} [body] @returns {Promise<Json>} */
export async function request(path, body) {
  for (;;) {
    await asking;
    const sent = key;
    const { status, json } = await exchange(path, body, sent);
    if (status === 401) {
      if (key === sent) asking ??= renewKey();
      continue;
    }
    const error = json.errors?.[0];
    if (status === 200 && !error) return json;
    const details = { status, ...(error?.extensions ?? json) };
    throw new Problem(details.detail ?? error?.message ?? `the server answered ${status}`, details);
  }
}

async function renewKey() {
  const typed = await askForKey(usesKey());
  asking = null;
  if (typed === undefined) throw new Problem("this server needs an API key", { status: 401 });
  key = typed;
  try {
    sessionStorage.setItem(KEY_ITEM, key);
  } catch {
    // As above.
  }
}

/** @param {string} path @param {Json} body @param {string} apiKey */
async function exchange(path, body, apiKey) {
  try {
    const response = await fetch(address(path), {
      method: body ? "POST" : "GET",
      body: body && JSON.stringify(body),
      headers: {
        accept: "application/json",
        "accept-language": "en", // a name that is shown may be typed back, and inputs know the English ones
        ...(body && { "content-type": "application/json" }),
        ...(apiKey && { "x-api-key": apiKey }),
      },
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return { status: response.status, json: await response.json() };
  } catch {
    throw new Problem("the server did not answer; nothing was changed", { code: "UNREACHABLE" });
  }
}
