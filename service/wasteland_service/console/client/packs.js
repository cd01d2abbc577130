import { Refusal } from "./errors.js";

/** @import { PackInput } from "./schema.js" */

/** @param {Uint8Array} bytes */
export const inHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * A pack with its hash. A page served over plain HTTP has no `crypto.subtle`, so there one that lacks it stays without.
 * @param {string | PackInput} pack @returns {Promise<PackInput>}
 */
export async function hashed(pack) {
  const { hash, content } = typeof pack === "string" ? { content: pack } : pack;
  if (hash || !content || !crypto.subtle) return { hash: hash?.toLowerCase(), content };
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(content));
  return { hash: inHex(new Uint8Array(digest)), content };
}

/**
 * Sends each pack by its hash, and then with its content if the server says that it does not know it.
 * @template T @param {PackInput[]} packs @param {(packs: PackInput[]) => Promise<T>} send
 */
export async function sendingPacks(packs, send) {
  // Each try may reach another replica, so what one lacked is sent to the next as well.
  const inFull = new Set(packs.filter(({ hash }) => !hash));
  for (;;) {
    try {
      return await send(packs.map((pack) => (inFull.has(pack) ? pack : { hash: pack.hash })));
    } catch (error) {
      const unknown = (error instanceof Refusal && error.problem.packs) || [];
      const more = packs.filter(
        (pack) => unknown.includes(String(pack.hash)) && pack.content && !inFull.has(pack),
      );
      if (more.length === 0) throw error;
      for (const pack of more) inFull.add(pack);
    }
  }
}
