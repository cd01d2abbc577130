// Checks by a group, or by one against another. They cost no AP, so a fight has no say in them.
import { gathering } from "../scene/roles.js";
import type { Report } from "../storage/card.js";
import { switches } from "../switches.js";
import { t } from "../system.js";
import type { Schema } from "../system.js";
import { actorFor, only, tokenFor } from "./access.js";
import type { Asker } from "./access.js";
import { record } from "./actions.js";
import { filledAmong } from "./ledger.js";
import { discreetly } from "./messages.js";
import { diceFor, told } from "./rolls.js";
import type { OwnDice } from "./rolls.js";

const TESTED = ["skill", "attribute", "resistance", "modifier", "lock"];
const SETTING = ["lighting", "oppositeSex", "sameSex"];

interface JointCheck {
  /** Its refs are the uuids of actors. */
  step: Schema.BatchStepInput;
  /** The uuid of the token around which it is made. */
  token?: string;
  /** One of them has a hidden token. */
  isSecret?: boolean;
  own?: OwnDice;
}

function groupIn(check: Schema.GroupCheckStepInput, asker: Asker) {
  const chosen = only(check, [...TESTED, ...SETTING, "characters", "dc", "mustPass", "risksAccident"]);
  return { chosen, rollers: check.characters!.map((uuid) => actorFor(asker, uuid)) };
}

function rivalsIn(check: Schema.OpposedCheckStepInput, asker: Asker) {
  const [actor, opponent] = [check.actor, check.opponent].map((side) => only(side!, [...TESTED, "character"]));
  const rollers = [actorFor(asker, actor.character!), actorFor(asker, opponent.character!, "OBSERVER")];
  return { chosen: { ...only(check, SETTING), actor, opponent }, rollers };
}

export async function jointCheck({ step, token, isSecret, own }: JointCheck, asker: Asker): Promise<void> {
  const operation = step.groupCheck ? "groupCheck" : "opposedCheck";
  const { chosen, rollers } = step.groupCheck ? groupIn(step.groupCheck, asker) : rivalsIn(step.opposedCheck!, asker);
  const isAlone = step[operation]!.bystanders?.length === 0;
  const [cast, company] = gathering(token ? tokenFor(asker, token) : undefined, rollers, isAlone);
  const { characters: before } = await filledAmong(cast, company);
  const steps = [{ [operation]: { ...chosen, ...diceFor(operation, own, asker) } }];
  const input = { characters: before, steps, rules: switches() };
  const { result, words } = await told("batch", input, (played) => played.steps[0][operation] as Report);
  const title = () => (step.groupCheck ? t("Group check") : t("Opposed check"));
  await record(words, before, result.characters, { title, asker: discreetly(asker, isSecret), speaker: cast[0] });
}
