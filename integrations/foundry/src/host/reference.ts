// The game's tables. They come from the GM once in a session, and the browser keeps them for when none can.
import { remembered } from "../../../../service/wasteland_service/console/shared/lookups.js";
import { askGM } from "../relay.js";
import { readHomebrew } from "../storage/homebrew.js";
import { SYSTEM, language } from "../system.js";
import type { Schema } from "../system.js";

const STORE = "reference";

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** It is too large for localStorage, and a page on plain HTTP has no cache of its own. */
async function inStore<T>(use: (store: IDBObjectStore) => IDBRequest<T>): Promise<T | undefined> {
  try {
    const opening = indexedDB.open(SYSTEM);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const database = await outcome(opening);
    return await outcome(use(database.transaction(STORE, "readwrite").objectStore(STORE))).finally(() =>
      database.close(),
    );
  } catch {
    // A browser that keeps nothing only lacks the names of things while the GM is away.
    return undefined;
  }
}

function key(): string {
  return `${game.world.id} ${language()}`;
}

async function fetched(): Promise<Schema.AllReference> {
  const text = await askGM("reference", {});
  await inStore((store) => store.put(text, key()));
  return JSON.parse(text);
}

async function kept(): Promise<Schema.AllReference | undefined> {
  const text = await inStore<string>((store) => store.get(key()));
  return text ? JSON.parse(text) : undefined;
}

export function referenceAnswer(): Answer<Schema.AllReference | undefined> {
  const answer = remembered(`reference ${readHomebrew().map(({ hash }) => hash)}`, fetched, "reference");
  return answer.value ? answer : { ...answer, value: remembered("kept reference", kept).value };
}
