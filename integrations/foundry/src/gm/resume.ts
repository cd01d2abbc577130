// What a GM's browser does as it becomes the referee.
import { isCharacter } from "../scene/roles.js";
import { keepsFigures, storedSheet } from "../storage/character.js";
import { Away } from "../system.js";
import { requireGM } from "./access.js";
import type { Asker } from "./access.js";
import { edit } from "./edits.js";
import { explain } from "./failures.js";

/** Like any change, it first finishes what was interrupted. It then stores the figures that lack. */
export async function resume(_request: object, asker: Asker): Promise<void> {
  requireGM(asker);
  for (const actor of game.actors.filter((each) => isCharacter(each) && keepsFigures(each) && !storedSheet(each))) {
    try {
      await edit({ actor: actor.uuid, edits: [] }, asker);
    } catch (error) {
      // One that cannot be read is left as it is, and its sheet says why.
      if (explain(error) instanceof Away) throw error;
    }
  }
}
