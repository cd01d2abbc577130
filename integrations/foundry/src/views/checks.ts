// A character's check: alone, with a group, or against someone.
import {
  checkForm,
  groupCheckForm,
  opposedCheckForm,
} from "../../../../service/wasteland_service/console/shared/actions/check.js";
import { chips, oneOf } from "../../../../service/wasteland_service/console/shared/actions/fields.js";
import { batchStepOf } from "../../../../service/wasteland_service/console/shared/actions/request.js";
import type { ActionRequest } from "../../../../service/wasteland_service/console/shared/actions/request.js";
import { draft } from "../../../../service/wasteland_service/console/shared/drafts.js";
import { tc } from "../../../../service/wasteland_service/console/shared/language.js";
import { isIn } from "../gm/fight/bout.js";
import { characterIn } from "../gm/ledger.js";
import { characterOf, companyOf, fightOf } from "../host/characters.js";
import { asCompany } from "../host/company.js";
import { roll } from "../host/own-dice.js";
import { asEveryone, gathering, roleOffMap } from "../scene/roles.js";
import { targetedToken, tokenOf } from "../selection.js";
import type { Role } from "../storage/card.js";
import { actorAt } from "../storage/character.js";
import { lightOf } from "../storage/fight.js";
import { t } from "../system.js";
import { aloneIn, formProps } from "./actions.js";
import { openWindow } from "./window.js";

type Someone = Actor.Implementation;

function isHidden({ ref }: Character): boolean {
  return Boolean(tokenOf(actorAt(ref)!)?.hidden);
}

const actorsOf = (characters: Character[]) => characters.map(({ ref }) => actorAt(ref)!);
const castOf = (roles: Role[]) => roles.map(characterIn) as Character[];

function rollFor(actor: Someone, cast: Character[], request: ActionRequest): Promise<unknown> {
  return roll("jointCheck", { step: batchStepOf(request), token: tokenOf(actor)?.uuid, isSecret: cast.some(isHidden) });
}

/** The forms show the figures of all who roll, so they offer only those whose sheets the user may see. */
function checkView(actor: Someone, key: string, close: () => unknown): View {
  const [character, here] = [characterOf(actor), tokenOf(actor)];
  // A party may be on no scene at all.
  const known = companyOf(
    actor,
    game.actors.filter(({ type }) => type === "character"),
  );
  const allowed = (level: "OWNER" | "OBSERVER") =>
    known.filter(({ ref }) => actorAt(ref)!.testUserPermission(game.user, level));
  const [owned, opponents] = [allowed("OWNER"), allowed("OBSERVER")];
  const combat = fightOf(actor);
  const lighting = combat && lightOf(combat);

  /** These characters on their tokens' sides and in their places, and the rest of the scene. */
  function onScene(characters: Character[]) {
    const [roles, company] = gathering(here, actorsOf(characters));
    return { cast: castOf(roles), ...asCompany(company, key) };
  }
  function group(): View {
    const side = tokenOf(actor)?.disposition;
    const usually = (each: Character) =>
      each === character || (tokenOf(actorAt(each.ref)!)?.disposition === side && !isHidden(each));
    const [characters, before] = chips(`group/${key}/who`, t("Who"), [character, ...owned], { usually });
    const props = formProps(`group/${key}`, (request) => rollFor(actor, characters, request), close);
    const { cast, others, notice } = onScene(characters);
    return [groupCheckForm({ ...props, characters: cast, others, before, lighting }), notice];
  }
  function opposed(): View {
    const rivalsIn = ({ input }: ActionRequest) => ("opponent" in input ? [input.opponent.character as Character] : []);
    const props = formProps(
      `opposed/${key}`,
      (request) => rollFor(actor, [character, ...rivalsIn(request)], request),
      close,
    );
    const [placed, ...rivals] = castOf(gathering(here, actorsOf([character, ...opponents]), true)[0]);
    const { others, notice } = onScene([character]);
    return [opposedCheckForm({ ...props, character: placed, opponents: rivals, others, lighting }), notice];
  }
  function single(): View {
    const { cast, others, notice } = onScene([character]);
    const isAlone = !combat && draft<{ alone?: boolean }>(key, {})[0].alone;
    const near = others.filter(({ ref }) => !combat || isIn(combat, actorAt(ref)!));
    const [placed] = here ? asEveryone(isAlone ? cast : [...cast, ...near]) : cast;
    return [checkForm({ ...aloneIn(key, actor, close), character: placed, others: near }), notice];
  }
  if (!opponents.length) return single();
  const forms: Parameters<typeof oneOf>[1] = [["one", tc("check", "Single"), single]];
  if (owned.length) forms.push(["party", tc("check", "Party"), group]);
  return oneOf(`kind/${key}`, [...forms, ["opposed", tc("check", "Opposed"), opposed]]);
}

/** `tested` is as the forms keep it, such as `skill/SNEAK`. */
export function openCheck(actor: Someone, tested: string): Promise<void> {
  const key = `check/${actor.uuid}`;
  const opponent = targetedToken()?.actor?.uuid;
  for (const each of [key, `group/${key}`]) draft<object>(each, {})[1]({ tested });
  draft<object>(`opposed/${key}`, {})[1]({ tested, ...(opponent && { opponent }) });
  draft<object>(`kind/${key}`, {})[1]({ shown: undefined });
  const title = t("{name} makes a check", { name: roleOffMap(actor).name });
  return openWindow({ key, title, width: 520, view: (close) => checkView(actor, key, close) });
}
