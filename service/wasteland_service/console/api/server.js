// The client that the console calls through, and its API key. The key lasts as long as the tab.

import { Rejected, WastelandClient } from "../client/index.js";
import { fetchTransport } from "../client/transport.js";
import { language, t } from "../shared/language.js";
import { Problem } from "../shared/problem.js";
import { askForKey } from "../ui/key-prompt.js";

const KEY_ITEM = "wasteland-api-key";
const PATIENCE_MS = 60_000;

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

/** A refusal is everyday here, and a browser would log each as a failed request. @type {typeof fetchTransport} */
const transport = (request) =>
  fetchTransport({ ...request, headers: { ...request.headers, Prefer: "status=200" } });

/**
 * Use a client, and ask for a key if the server demands one.
 * @template T @param {Schema.PackInput[]} packs @param {(client: WastelandClient) => Promise<T>} use
 */
export async function withClient(packs, use) {
  for (;;) {
    await asking;
    const options = {
      url: address("."),
      apiKey: key,
      language: language(),
      timeoutMs: PATIENCE_MS,
      retries: 0,
    };
    try {
      return await use(new WastelandClient({ ...options, packs, transport }));
    } catch (error) {
      if (!(error instanceof Rejected) || error.problem.status !== 401) throw error;
      if (key === options.apiKey) asking ??= renewKey();
    }
  }
}

/** One of the server's files, in the reader's language. @param {string} path */
export async function fetchFile(path) {
  const headers = { "Accept-Language": language(), ...(key && { "X-API-Key": key }) };
  try {
    const reply = await fetch(address(path), { headers, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (reply.ok) return await reply.blob();
  } catch {
    // Told below.
  }
  throw new Problem(t("The server did not answer. Nothing is lost."), { passing: true });
}

/** @param {string} path @returns {Promise<Json>} */
export const fetchJson = async (path) => JSON.parse(await (await fetchFile(path)).text());

async function renewKey() {
  const typed = await askForKey(usesKey());
  asking = null;
  if (typed === undefined) throw new Problem(t("This server needs an API key."), { status: 401 });
  key = typed;
  try {
    sessionStorage.setItem(KEY_ITEM, key);
  } catch {
    // As above.
  }
}
