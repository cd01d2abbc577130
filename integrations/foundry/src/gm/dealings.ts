// What one character does to another by hand, as in giving, looting or healing. A fight has its say if either is in it.
import { roleOnMap, tokenOn } from "../scene/roles.js";
import { Declined, t } from "../system.js";
import type { Schema } from "../system.js";
import { record } from "./actions.js";
import type { Telling } from "./actions.js";
import { boutOf, castOf, combatOf, discreetRefusal, isIn } from "./fight/bout.js";
import { fightAbout } from "./fight/reach.js";
import { resultOf } from "./fight/reports.js";
import { hasPassed, takeStep, takeStock } from "./fight/turns.js";
import { told } from "./rolls.js";

type Someone = Actor.Implementation;

export function fightBetween(parties: Someone[], scene: Scene.Implementation | null | undefined) {
  return parties.map((each) => combatOf(each, tokenOn(scene, each))).find(Boolean);
}

/**
 * The first of the `parties` takes the step.
 * One who is not in the tracker, as the dead often are not, is in the fight for this step alone.
 */
export async function stepBetween(
  combat: Combat.Implementation,
  parties: Someone[],
  step: Schema.BatchStepInput,
  telling: Telling,
): Promise<void> {
  const [doer, other] = parties.map(({ uuid }) => uuid);
  const outsider = parties.find((each) => !isIn(combat, each));
  if (!outsider) return takeStep(combat, step, telling, other);
  const here = combat.turns.find(({ actor }) => parties.some(({ uuid }) => uuid === actor?.uuid))?.token;
  const token = tokenOn(here?.parent, outsider);
  if (!token) {
    const { name } = outsider;
    throw new Declined(() => t("{name} has no token on the scene of the fight, and so is out of reach.", { name }));
  }
  await takeStock(combat);
  const guest = roleOnMap(token);
  const bout = await boutOf(combat, [...castOf(combat), guest]);
  const input = { fight: fightAbout(bout, doer, other), steps: [step] };
  const { result, words } = await told("act", input, ({ steps }) => resultOf(steps[0])).catch(
    discreetRefusal(bout, doer),
  );
  // Where nobody else can act, the fight would begin a round for the outsider, of which the tracker would know nothing.
  if (hasPassed(bout.standing, result.fight)) {
    throw new Declined(() => t("{name} must first be added to the encounter.", { name: guest.name }));
  }
  await record(words, bout.fight.characters, result.fight.characters, telling);
}
