// The changes that the Characters view makes to the table.

import { withPlaces } from "../prepare/placing.js";
import { dropDraft } from "../shared/drafts.js";
import { call } from "../shared/host.js";
import { t } from "../shared/language.js";
import { readyMade, seating, writtenOut } from "../shared/newcomers.js";
import { rowsOf } from "../shared/reference.js";
import { withPart } from "../shared/values.js";
import { characterAt, freeSpot, replacing } from "../table/characters.js";
import { allDrafts } from "../table/drafts.js";
import { isFighting, isInFight, onMap } from "../table/fight.js";
import { play } from "../table/play.js";
import { sheetLink } from "../ui/links.js";

/** @import { Change, Run } from "../shared/sheet/types.js" */
/** @import { Play } from "../table/play.js" */

/** They cost AP, which are counted only in a fight. */
const HANDLING = ["reload", "clearJam", "pickUp"];
const STEPS = [...HANDLING, "equip", "setCondition"];

/** @param {Play} playing @param {Character} character */
function put(playing, character) {
  playing.table.characters = replacing(playing.table.characters, character);
}

/** @param {Play} playing @param {string} ref @returns {Run} */
const runner = (playing, ref) => async (operation, /** @type {Json} */ input) => {
  const { character } = input;
  if (isInFight(playing.table, character) && STEPS.includes(operation)) {
    put(playing, character);
    await playing.act({ [operation]: { ...input, character: ref } });
  } else if (HANDLING.includes(operation)) {
    await playing.run(operation, { ...input, character: withPart(character, ["actionPoints"], undefined) });
    return withPart(characterAt(playing.table, ref), ["actionPoints"], character.actionPoints);
  } else await playing.run(operation, input);
  return characterAt(playing.table, ref);
};

/** How a sheet changes its character. @param {string} ref @returns {Change} */
export const changing = (ref) => (cause, revise, made) =>
  play(
    cause,
    async (playing) => {
      const character = await revise(await writtenOut(characterAt(playing.table, ref)), runner(playing, ref));
      await call("characterSheet", { character });
      put(playing, character);
    },
    made,
  );

/** A fight that is under way gives a newcomer its initiative, and passes on the turn of one who has left. @param {Play} playing @param {Character[]} characters */
async function recast(playing, characters) {
  const refs = () => String(onMap(playing.table).map(({ ref }) => ref));
  const before = refs();
  playing.table.characters = characters;
  if (refs() !== before) await playing.takeStock();
}

/**
 * Seat newcomers, and open the first one's sheet. They stand on the map, unless that would put them in a fight.
 * @param {string} cause @param {(table: Table) => Schema.CharacterInput[] | Promise<Schema.CharacterInput[]>} newcomers @param {string} [tab]
 */
function add(cause, newcomers, tab) {
  let first = "";
  /** @param {Play} playing */
  async function seat({ table }) {
    const count = table.characters.length;
    for (const newcomer of await newcomers(table)) {
      const position = isFighting(table) ? undefined : freeSpot(table.characters);
      table.characters = seating(table.characters, [withPart(newcomer, ["position"], position)]);
    }
    first = table.characters[count].ref;
  }
  return play(cause, seat, () => (location.hash = sheetLink(first, tab)));
}

export const addBlank = () => add("add", ({ party }) => [{ name: t("Stranger"), team: party }], "about");

/** @param {Row<"ready-made-characters">[]} rows */
export const addReadyMade = (rows = rowsOf("ready-made-characters")) =>
  add("add", ({ party }) => readyMade(rows, party));

/** A pet has one owner, and work in hand one worker. @param {string} ref */
export const duplicate = (ref) =>
  add("cast", (table) => [
    withPart(withPart(characterAt(table, ref), ["pet"], undefined), ["task"], undefined),
  ]);

/** @param {string} ref */
export function remove(ref) {
  function removed() {
    for (const key of Object.keys(allDrafts()))
      if (/^(sheet|level-up)\//.test(key) && key.endsWith(`/${ref}`)) dropDraft(key);
  }
  /** @param {Play} playing */
  const leave = (playing) =>
    recast(
      playing,
      playing.table.characters.filter((each) => each.ref !== ref),
    );
  return play("cast", leave, removed);
}

/** @param {string} ref @param {boolean} isOn */
export const putOnMap = (ref, isOn) =>
  play("cast", (playing) => {
    const { table } = playing;
    const character = withPart(characterAt(table, ref), ["position"], undefined);
    return recast(playing, isOn ? withPlaces(table, [ref]) : replacing(table.characters, character));
  });
