// Bringing characters on to the map and taking them off it, before a fight or during one.

import { call } from "../shared/host.js";
import { t } from "../shared/language.js";
import { seating } from "../shared/newcomers.js";
import { partyOf } from "../table/characters.js";
import { isFighting, onMap } from "../table/fight.js";
import { withPlaces } from "./placing.js";

/** @import { Play } from "../table/play.js" */

/** @param {Character[]} characters */
export const refsOf = (characters) => characters.map(({ ref }) => ref);

/** @template {Character} T @param {T[]} characters */
export async function living(characters) {
  const sheets = await Promise.all(characters.map((character) => call("characterSheet", { character })));
  return characters.filter((_, place) => !sheets[place].state.dead);
}

/** The team that opponents join unless the GM says otherwise. @param {Table} table */
export const usualFoes = (table) =>
  onMap(table).findLast(({ team }) => team && team !== table.party)?.team ??
  [t("Opponents"), t("Enemies")].find((team) => team !== table.party) ??
  "";

/** The characters, with the party on the map. If some of it is there, the rest were left off on purpose. @param {Table} table */
export async function withPartyPlaced(table) {
  const party = partyOf(table);
  if (isFighting(table) || party.some(({ position }) => position)) return table.characters;
  return withPlaces(table, refsOf(await living(party)));
}

/** @param {Play} play @param {string[]} refs */
export async function putOnMap(play, refs) {
  play.table.characters = withPlaces(play.table, refs);
  await play.takeStock();
}

/** Seat newcomers, and place any that have no position. @param {Play} play @param {Schema.CharacterInput[]} newcomers */
export async function bringOn(play, newcomers) {
  const present = await withPartyPlaced(play.table);
  play.table.characters = seating(present, newcomers);
  await putOnMap(play, refsOf(play.table.characters.slice(present.length)));
}

/** The party's own only leave the map. Anyone else leaves the table. @param {Play} play @param {string[]} refs */
export async function remove(play, refs) {
  const { characters, party } = play.table;
  play.table.characters = characters.flatMap((each) => {
    if (!refs.includes(each.ref)) return each;
    return each.team === party ? { ...each, position: undefined } : [];
  });
  await play.takeStock();
}
