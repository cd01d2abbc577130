// The level-up of one character at the table.

import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { levelUp } from "../shared/level-up/level-up.js";
import { nameOf } from "../shared/words.js";
import { characterAt } from "../table/characters.js";
import { play } from "../table/play.js";
import { store } from "../table/store.js";
import { resultPanel, revealResult } from "../ui/log.js";
import { levelUpLink, sheetLink } from "../ui/links.js";
import { castIndex } from "./cast.js";
import { departed, sheetView } from "./view.js";

/** @param {Table} table @param {string} ref */
function castOf(table, ref) {
  const character = characterAt(table, ref);
  return { character, pet: table.characters.find((each) => each.ref === character.pet) };
}

/** @param {string} [ref] */
export function levelUpView(ref) {
  const { table } = store;
  if (!ref || !table.characters.length) return sheetView(ref);
  const character = table.characters.find((each) => each.ref === ref);
  return h(
    "div.characters",
    null,
    castIndex(table, character, levelUpLink),
    character ? page(table, character) : departed(ref),
  );
}

/** @param {Table} table @param {Character} character */
function page(table, character) {
  const { ref } = character;
  const last = table.log.at(-1);
  const isOwn = last?.calls.every(
    ({ operation, input }) => operation === "levelUp" && input.character?.ref === ref,
  );
  return h(
    "div.stack.cast-sheet",
    { key: ref },
    h(
      "header",
      null,
      h("h2.cast-title", null, t("{name} levels up", { name: nameOf(character) })),
      h("a", { href: sheetLink(ref) }, t("Back to the sheet")),
    ),
    isOwn && resultPanel((action) => action === last, ""),
    levelUp({
      ...castOf(table, ref),
      change: (cause, apply, made) =>
        play(
          cause,
          (playing) => apply(castOf(playing.table, ref), (input) => playing.run("levelUp", input)),
          () => {
            made();
            requestAnimationFrame(revealResult);
          },
        ),
    }),
  );
}
