// The forms for healing and for a chem, and what every action's form is given.
import { chemForm } from "../../../../service/wasteland_service/console/shared/actions/chem.js";
import { healForm } from "../../../../service/wasteland_service/console/shared/actions/heal.js";
import type { ActionRequest } from "../../../../service/wasteland_service/console/shared/actions/request.js";
import { draft } from "../../../../service/wasteland_service/console/shared/drafts.js";
import { refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { enqueue } from "../../../../service/wasteland_service/console/shared/tasks.js";
import { isIn } from "../gm/fight/bout.js";
import { characterOf, companyOf, fightOf, submit } from "../host/characters.js";
import { ownDiceSwitch } from "../host/own-dice.js";
import { roleOffMap } from "../scene/roles.js";
import { targetedToken, tokenOf } from "../selection.js";
import { actorAt } from "../storage/character.js";
import { lightOf } from "../storage/fight.js";
import { t } from "../system.js";
import { openWindow } from "./window.js";

const FORMS = { heal: healForm, chem: chemForm };

export function formProps(key: string, play: (request: ActionRequest) => Promise<unknown>, close: () => unknown) {
  return {
    key,
    submit: (request: ActionRequest) => enqueue(key, () => play(request).then(close)),
    after: [refusalOf(key), ownDiceSwitch()],
  };
}

/** For what one character does, which in a fight is a step of it. */
export function aloneIn(key: string, actor: Actor.Implementation, close: () => unknown) {
  const combat = fightOf(actor);
  return {
    ...formProps(key, (request) => submit(actor, request), close),
    character: characterOf(actor),
    others: companyOf(actor).filter(({ ref }) => !combat || isIn(combat, actorAt(ref)!)),
    inCombat: combat && true,
    lighting: combat && lightOf(combat),
  };
}

/** `picked` is what the form starts with, over whatever was left in it. */
export function openForm(actor: Actor.Implementation, form: keyof typeof FORMS, picked: object = {}): Promise<void> {
  const [key, { name }] = [`${form}/${actor.uuid}`, roleOffMap(actor)];
  const title = form === "heal" ? t("{name} treats someone", { name }) : t("{name} uses a chem", { name });
  // An enemy is often still targeted, and is not to be given the stimpak.
  const target = targetedToken();
  const ally = target?.disposition === tokenOf(actor)?.disposition ? target?.actor : undefined;
  draft<object>(key, {})[1]({ patient: (ally ?? actor).uuid, ...picked });
  return openWindow({ key, title, width: 520, view: (close) => FORMS[form](aloneIn(key, actor, close)) });
}
