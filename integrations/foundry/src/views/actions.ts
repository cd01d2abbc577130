// The forms for a check, for healing and for a chem.
import { checkForm } from "../../../../service/wasteland_service/console/shared/actions/check.js";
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
import { t } from "../system.js";
import { openWindow } from "./window.js";

const FORMS = { check: checkForm, heal: healForm, chem: chemForm };

/** `picked` is what the form starts with, over whatever was left in it. */
export function openForm(actor: Actor.Implementation, form: keyof typeof FORMS, picked: object = {}): Promise<void> {
  const [key, { name }] = [`${form}/${actor.uuid}`, roleOffMap(actor)];
  const titles = {
    check: t("{name} makes a check", { name }),
    heal: t("{name} treats someone", { name }),
    chem: t("{name} uses a chem", { name }),
  };
  // An enemy is often still targeted, and is not to be given the stimpak.
  const target = targetedToken();
  const ally = target?.disposition === tokenOf(actor)?.disposition ? target?.actor : undefined;
  const patient = form !== "check" && { patient: (ally ?? actor).uuid };
  draft<object>(key, {})[1]({ ...patient, ...picked });
  function view(close: () => unknown): View {
    const combat = fightOf(actor);
    return FORMS[form]({
      key,
      character: characterOf(actor),
      others: companyOf(actor).filter(({ ref }) => !combat || isIn(combat, actorAt(ref)!)),
      inCombat: combat && true,
      submit: (request: ActionRequest) => enqueue(key, () => submit(actor, request).then(close)),
      after: [refusalOf(key), ownDiceSwitch()],
    });
  }
  return openWindow({ key, title: titles[form], width: 520, view });
}
