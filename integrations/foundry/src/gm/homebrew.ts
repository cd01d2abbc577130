// Brings a GM's spreadsheet or JSON file into the world.
import { agreesToRemove, withPackFrom } from "../../../../service/wasteland_service/console/shared/homebrew.js";
import type { WithClient } from "../../../../service/wasteland_service/console/shared/homebrew.js";
import { charactersOf } from "../host/characters.js";
import { isBare } from "../storage/character.js";
import { KEYS, entriesOf } from "../storage/entries.js";
import { readHomebrew, writeHomebrew } from "../storage/homebrew.js";
import type { Pack } from "../storage/homebrew.js";
import { SYSTEM } from "../system.js";
import { explain } from "./failures.js";
import { clientWith } from "./server.js";

const withClient: WithClient = (packs, use) =>
  use(clientWith(packs.map(({ content }) => content!))).catch((error) => Promise.reject(explain(error)));

/** The Actor that was made for a pack's creature, while nobody has changed it. */
function isEntry(actor: Actor.Implementation): boolean {
  return Boolean(actor.getFlag(SYSTEM, "row")) && charactersOf([actor]).length > 0 && isBare(actor);
}

/** All who might use a pack, on any scene or none. */
function everyone(): Character[] {
  const placed = game.scenes.contents.flatMap(({ tokens }) => tokens.contents.map(({ actor }) => actor));
  return charactersOf([...game.actors.filter((actor) => !isEntry(actor)), ...placed]);
}

async function entriesIn(packs: Pack[], { name, rows }: Pack) {
  const tables = (Object.keys(KEYS) as (keyof typeof KEYS)[]).filter((table) =>
    rows.some((each) => each.table === table),
  );
  const read = tables.map((table) =>
    withClient(packs, async (client) => entriesOf(table, (await client.reference(table)).rows)),
  );
  return (await Promise.all(read)).flat().filter(({ flags }) => flags[SYSTEM].row.includes(`/${name}:`));
}

/** Its new rows become Actors and Items, to be dragged like any other. Those that it had before get its new figures. */
export async function importPack(file: File): Promise<void> {
  const packs = await withPackFrom({ packs: readHomebrew(), characters: everyone() }, withClient, file);
  const entries = await entriesIn(packs, packs.at(-1)!);
  await writeHomebrew(packs);
  const fresh = [];
  for (const entry of entries) {
    const [{ row }, system] = [entry.flags[SYSTEM], entry.system as never];
    const actors = game.actors.filter((actor) => actor.getFlag(SYSTEM, "row") === row);
    const items = game.items.filter((item) => item.getFlag(SYSTEM, "row") === row);
    for (const actor of actors.filter(isEntry)) await actor.update({ system });
    for (const item of items) await item.update({ system });
    if (!actors.length && !items.length) fresh.push(entry);
  }
  await Actor.createDocuments(fresh.filter(({ type }) => type === "npc") as Actor.CreateData[]);
  await Item.createDocuments(fresh.filter(({ type }) => type !== "npc") as Item.CreateData[]);
}

export async function removePack(name: string): Promise<void> {
  if (await agreesToRemove(everyone(), name)) await writeHomebrew(readHomebrew().filter((pack) => pack.name !== name));
}
