// The figures of characters, for their sheets.
import { isCharacter, roleOffMap } from "../scene/roles.js";
import { keepsFigures, storedFigures } from "../storage/character.js";
import { switches } from "../switches.js";
import { Away } from "../system.js";
import type { Schema } from "../system.js";
import { actorFor, only, requireGM } from "./access.js";
import type { Asker } from "./access.js";
import { OPTIONS } from "./actions.js";
import type { ActionOptions } from "./actions.js";
import { edit } from "./edits.js";
import { explain } from "./failures.js";
import { characterIn, withSheets } from "./ledger.js";
import { catalogueNames, server } from "./server.js";

/** For a character that is in no actor of the world. */
export async function preview({ character }: { character: Schema.CharacterInput }) {
  const [view] = await withSheets([{ ref: "preview", ...character }]);
  return { ...view, names: await catalogueNames(view.character) };
}

export function sheet(request: { actor: string }, asker: Asker) {
  return preview({ character: characterIn(roleOffMap(actorFor(asker, request.actor, "OBSERVER"))) });
}

export function levelUpOptions(request: { actor: string; draft: ActionOptions<"levelUp"> }, asker: Asker) {
  const character = characterIn(roleOffMap(actorFor(asker, request.actor)));
  return server().call("levelUpOptions", { ...only(request.draft, OPTIONS.levelUp), character, rules: switches() });
}

/** For a new referee. Like any change, it first finishes what was interrupted. It then stores the figures that lack. */
export async function resume(_request: object, asker: Asker): Promise<void> {
  requireGM(asker);
  for (const actor of game.actors.filter((each) => isCharacter(each) && keepsFigures(each) && !storedFigures(each))) {
    try {
      await edit({ actor: actor.uuid, edits: [] }, asker);
    } catch (error) {
      // One that cannot be read is left as it is, and its sheet says why.
      if (explain(error) instanceof Away) throw error;
    }
  }
}
