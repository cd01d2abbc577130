// What a sheet shows: the server's figures or, while it or the GM is away, those that were last stored.
import { askGM } from "./relay.js";
import { readCharacter, storedFigures } from "./storage/character.js";
import type { Figures } from "./storage/character.js";
import { Away, t } from "./system.js";
import type { Schema } from "./system.js";

export interface Sheet extends Figures {
  character: Schema.Character;
  /** Why these are the stored figures, if they are. */
  stale?: string;
}

export async function sheetOf(actor: Actor.Implementation): Promise<Sheet> {
  try {
    // The GM's browser may not have opened that compendium.
    if (actor.pack) return await askGM("preview", { character: { ...readCharacter(actor), name: actor.name } });
    return await askGM("sheet", { actor: actor.uuid });
  } catch (error) {
    const figures = storedFigures(actor);
    if (!(error instanceof Away) || !figures) throw error;
    const stale = `${error.message} ${t("This is the sheet as it was last saved.")}`;
    // What is stored with figures has been filled in by the server.
    return { ...figures, character: readCharacter(actor) as Schema.Character, stale };
  }
}
