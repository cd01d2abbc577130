// Brings a GM's spreadsheet or JSON file into the world.
import { InvalidInput } from "../../../../service/wasteland_service/console/client/index.js";
import type { WastelandClient } from "../../../../service/wasteland_service/console/client/index.js";
import { KEYS, entriesOf } from "../storage/entries.js";
import { readHomebrew, writeHomebrew } from "../storage/homebrew.js";
import type { Pack } from "../storage/homebrew.js";
import { Declined, SYSTEM } from "../system.js";
import type { Schema } from "../system.js";
import { clientWith } from "./server.js";

function lineFor({ sheet, cell, pointer, message }: Schema.PackFileProblem): string {
  const where = [sheet, cell].filter(Boolean).join(" ") || pointer;
  return where ? `${where}: ${message}` : message;
}

async function packIn(file: File): Promise<Pack> {
  try {
    const { name, hash, content, rows } = await clientWith([]).importPack(file);
    return { name, hash, content, rows };
  } catch (error) {
    throw error instanceof InvalidInput && error.errors.length
      ? new Declined(error.errors.map(lineFor).join("\n"))
      : error;
  }
}

async function entriesIn({ name, rows }: Pack, client: WastelandClient) {
  const tables = (Object.keys(KEYS) as (keyof typeof KEYS)[]).filter((table) =>
    rows.some((each) => each.table === table),
  );
  const read = tables.map(async (table) => entriesOf(table, (await client.reference(table)).rows));
  return (await Promise.all(read)).flat().filter(({ flags }) => flags[SYSTEM].row.includes(`/${name}:`));
}

/** It takes the place of a pack of the same name. Its new rows become Actors and Items, to be dragged like any other. */
export async function importPack(file: File): Promise<void> {
  const pack = await packIn(file);
  const packs = [...readHomebrew().filter(({ name }) => name !== pack.name), pack];
  const client = clientWith(packs.map(({ content }) => content));
  // Packs that the server will not take together would stop every request, so they are tried before they are stored.
  await client.call("batch", { characters: [], steps: [] });
  const entries = await entriesIn(pack, client);
  await writeHomebrew(packs);
  const known = [
    ...game.actors.contents.map((actor) => actor.getFlag(SYSTEM, "row")),
    ...game.items.contents.map((item) => item.getFlag(SYSTEM, "row")),
  ];
  const fresh = entries.filter(({ flags }) => !known.includes(flags[SYSTEM].row));
  await Actor.createDocuments(fresh.filter(({ type }) => type === "npc") as Actor.CreateData[]);
  await Item.createDocuments(fresh.filter(({ type }) => type !== "npc") as Item.CreateData[]);
}

export function removePack(name: string): Promise<void> {
  return writeHomebrew(readHomebrew().filter((pack) => pack.name !== name));
}
