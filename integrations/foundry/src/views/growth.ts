// The builder and the level-up, each in a window of its own.
import { buildOf, builder, dropBuild } from "../../../../service/wasteland_service/console/shared/builder/builder.js";
import { note } from "../../../../service/wasteland_service/console/shared/controls.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { call } from "../../../../service/wasteland_service/console/shared/host.js";
import { levelUp } from "../../../../service/wasteland_service/console/shared/level-up/level-up.js";
import { refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { enqueue } from "../../../../service/wasteland_service/console/shared/tasks.js";
import { petOf } from "../gm/growth.js";
import { characterOf, rename } from "../host/characters.js";
import { askGM } from "../relay.js";
import { roleOffMap } from "../scene/roles.js";
import { t } from "../system.js";
import { openWindow } from "./window.js";

type Someone = Actor.Implementation;

const SIZE = { width: 780, height: 720 };

/** A player may create no actor as a rule, so the character takes the place of one that is there. */
export function openBuilder(actor: Someone): Promise<void> {
  const [key, { name }] = [`build/${actor.uuid}`, roleOffMap(actor)];
  async function finish(close: () => unknown): Promise<void> {
    const build = buildOf(key);
    if (!build) return;
    await askGM("build", { actor: actor.uuid, build });
    dropBuild(key);
    close();
    await rename(actor, build.name);
  }
  const footer = () => [note(t("It takes the place of all that is on {name}'s sheet.", { name })), refusalOf(key)];
  const view = (close: () => unknown) =>
    h("section.panel", null, builder({ key, onFinish: () => enqueue(key, () => finish(close)), footer: footer() }));
  return openWindow({ key, title: t("A new character"), ...SIZE, view });
}

export function openLevelUp(actor: Someone): Promise<void> {
  function cast() {
    const pet = petOf(actor, game.user);
    return { character: characterOf(actor), pet: pet && characterOf(pet) };
  }
  const view = (close: () => unknown) =>
    levelUp({
      ...cast(),
      change: (cause, apply, made) =>
        enqueue(cause, async () => {
          // The stages are tried here, and then played by the GM as one change.
          const stages: object[] = [];
          await apply(cast(), (input) => {
            stages.push({ ...input, character: undefined, pet: undefined });
            return call("levelUp", input);
          });
          if (stages.length) await askGM("levelUp", { actor: actor.uuid, stages });
          made();
          close();
        }),
    });
  const title = t("{name} levels up", { name: roleOffMap(actor).name });
  return openWindow({ key: `level-up/${actor.uuid}`, title, ...SIZE, view });
}
