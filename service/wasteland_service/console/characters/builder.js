// A new character, who joins the party once it is finished.

import { withPlaces } from "../prepare/placing.js";
import { builder, buildOf, dropBuild } from "../shared/builder/builder.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { seating, withGunsLoaded } from "../shared/newcomers.js";
import { Problem } from "../shared/problem.js";
import { refusalOf } from "../shared/refusal.js";
import { partyOf } from "../table/characters.js";
import { isFighting } from "../table/fight.js";
import { play } from "../table/play.js";

const KEY = "build";

function finish() {
  let ref = "";
  return play(
    KEY,
    async (playing) => {
      // Read now and not at the click: a later try must take any edits since, and must not make a twin.
      const build = buildOf(KEY);
      if (!build) throw new Problem(t("That character has already been finished, or discarded."));
      const { table } = playing;
      const { character } = await playing.run("createCharacter", { ...build, team: table.party });
      const characters = seating(table.characters, [await withGunsLoaded(character)]);
      ref = characters[characters.length - 1].ref;
      const joinsOnMap = !isFighting(table) && partyOf(table).some(({ position }) => position);
      playing.table.characters = joinsOnMap ? withPlaces({ ...table, characters }, [ref]) : characters;
    },
    () => {
      dropBuild(KEY);
      location.hash = `sheet/${ref}`;
    },
  );
}

export const builderView = () =>
  h(
    "section.panel.prepare-builder",
    { "aria-label": t("A new character") },
    builder({ key: KEY, onFinish: finish, footer: refusalOf(KEY) }),
  );
