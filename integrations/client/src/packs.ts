/*! Includes @noble/hashes, copyright Paul Miller, under the MIT licence. */
// `crypto.subtle` would do, but a page served over plain HTTP has none.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { Refusal } from "./errors.js";
import type { PackInput } from "./schema.js";

/** A pack with its hash, and with its content unless it was only named. */
export type HashedPack = PackInput & { hash: string };

export function hashed({ hash, content }: PackInput): HashedPack {
  if (content === undefined || content === null) return { hash: hash?.toLowerCase() ?? "" };
  return { hash: hash?.toLowerCase() ?? bytesToHex(sha256(utf8ToBytes(content))), content };
}

/** Sends each pack by its hash, and then with its content if the server says that it does not know it. */
export async function sendingPacks<T>(
  packs: HashedPack[],
  send: (packs: PackInput[]) => Promise<T>,
): Promise<T> {
  // Each try may reach another replica, so what one lacked is sent to the next as well.
  const inFull = new Set<HashedPack>();
  for (;;) {
    try {
      return await send(packs.map((pack) => (inFull.has(pack) ? pack : { hash: pack.hash })));
    } catch (error) {
      const unknown = (error instanceof Refusal && error.problem.packs) || [];
      const more = packs.filter((pack) => unknown.includes(pack.hash) && pack.content && !inFull.has(pack));
      if (more.length === 0) throw error;
      for (const pack of more) inFull.add(pack);
    }
  }
}
