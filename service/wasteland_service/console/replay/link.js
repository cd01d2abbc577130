// A link that holds its requests in the fragment, which a browser never sends: deflated JSON, in base64url.

import { address } from "../api/server.js";
import { takes } from "../client/operations.js";
import { CASTS } from "../client/shapes.js";
import { t } from "../shared/language.js";
import { Problem } from "../shared/problem.js";
import { isCall } from "../table/format.js";

const VERSION = "1";
const MOST_BYTES = 20 * 1024 * 1024;

/** @param {Call} made */
export async function replayLink({ operation, input }) {
  const stream = new Blob([JSON.stringify({ operation, input })]).stream();
  const packed = await new Response(stream.pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return address(
    `./#replay/${VERSION}/${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`,
  );
}

/** @param {string} version @param {string} payload @returns {Promise<Call>} */
export async function readReplay(version, payload) {
  if (version !== VERSION) throw new Problem(t("This console cannot read a link of that version."));
  const made = await inflated(payload)
    .then(JSON.parse)
    .catch(() => null);
  if (!isCall(made)) throw new Problem(t("This link is damaged or cut short."));
  const { operation, input } = made;
  if (!Object.hasOwn(CASTS, operation))
    throw new Problem(t("This link is for an action that this server lacks."));
  // With no packs of its own, a call would be played with the visitor's.
  return { operation, input: { ...(takes(operation, "packs") && { packs: [] }), ...input }, summary: "" };
}

/** @param {string} payload */
async function inflated(payload) {
  const bytes = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (each) =>
    each.charCodeAt(0),
  );
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  for (let size = 0; size <= MOST_BYTES;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  throw new RangeError("too large");
}
