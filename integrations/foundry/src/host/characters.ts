// Actors as the components' characters, and the changes that the components make to them.
import { stepOf } from "../../../../service/wasteland_service/console/shared/actions/request.js";
import type { ActionRequest } from "../../../../service/wasteland_service/console/shared/actions/request.js";
import { call } from "../../../../service/wasteland_service/console/shared/host.js";
import { writtenOut } from "../../../../service/wasteland_service/console/shared/newcomers.js";
import type { Change, Run } from "../../../../service/wasteland_service/console/shared/sheet/types.js";
import { enqueue } from "../../../../service/wasteland_service/console/shared/tasks.js";
import { same } from "../../../../service/wasteland_service/console/shared/values.js";
import type { Action } from "../gm/actions.js";
import { combatOf } from "../gm/fight/bout.js";
import { askGM } from "../relay.js";
import { isCharacter, roleOffMap } from "../scene/roles.js";
import { tokenOf } from "../selection.js";
import { readCharacter } from "../storage/character.js";
import { Declined } from "../system.js";
import type { Input, Result } from "../system.js";
import { roll } from "./own-dice.js";

type Someone = Actor.Implementation;

/** Those of a sheet's operations that cost AP or roll dice, and so are the GM's to play, with a card. */
const DEEDS = ["reload", "clearJam", "pickUp", "poisonTick", "takeRadiation"];

export function characterOf(actor: Someone): Character {
  return { ...readCharacter(actor), ref: actor.uuid, name: roleOffMap(actor).name };
}

/** Each once. One that cannot be read is left out: its own sheet says why. */
export function charactersOf(actors: (Someone | null | undefined)[]): Character[] {
  return [...new Set(actors)].flatMap((each) => {
    try {
      return isCharacter(each) ? [characterOf(each)] : [];
    } catch (error) {
      if (error instanceof Declined) return [];
      throw error;
    }
  });
}

/** The others whose tokens this user can see, and any `more`. */
export function companyOf(actor: Someone, more: Someone[] = []): Character[] {
  const seen = (canvas.tokens?.placeables ?? []).filter(({ visible }) => visible).map((token) => token.actor);
  return charactersOf([...seen, ...more]).filter(({ ref }) => ref !== actor.uuid);
}

export function fightOf(actor: Someone): Combat.Implementation | undefined {
  return combatOf(actor, tokenOf(actor));
}

export function act(actor: Someone, action: Action, options: object = {}): Promise<unknown> {
  return roll("act", { actor: actor.uuid, token: tokenOf(actor)?.uuid, action, options });
}

/** Plays what one of the action forms hands over. */
export function submit(actor: Someone, request: ActionRequest): Promise<unknown> {
  const { operation, input } = request;
  const { lighting, bystanders } = input as Input<"check">;
  const setting = !fightOf(actor) && { lighting, isAlone: bystanders?.length === 0 };
  return act(actor, operation as Action, { ...stepOf(request)[operation as "check"], ...setting });
}

/** An unlinked character goes by its token's name. */
export async function rename(actor: Someone, name: string | undefined): Promise<void> {
  if (!name?.trim() || name === roleOffMap(actor).name) return;
  await (actor.token ? actor.token.update({ name }) : actor.update({ name }));
}

/** How a sheet changes its actor. Only what differs is stored, so that it cannot overwrite a hit that came first. */
export function changing(actor: Someone): Change {
  return (cause, revise, made) =>
    enqueue(cause, async () => {
      let before = characterOf(actor);
      const begun = await writtenOut(before);
      const run: Run = async (operation, input) => {
        const { character, ...options } = input as Input<"equip">;
        // What comes from the catalogue costs nothing, even in a fight.
        const isDeed = DEEDS.includes(operation) || (operation === "equip" && fightOf(actor) && same(character, begun));
        if (!isDeed) return ((await call(operation, input)) as Result<"equip">).character as Character;
        if (begun !== before) await askGM("edit", { actor: actor.uuid, edits: [{ before, after: begun }] });
        await act(actor, operation as Action, options);
        return (before = characterOf(actor));
      };
      const after = await revise(begun, run);
      if (!same(before, after)) await askGM("edit", { actor: actor.uuid, edits: [{ before, after }] });
      if (after.name !== before.name) await rename(actor, after.name);
      made?.();
    });
}
