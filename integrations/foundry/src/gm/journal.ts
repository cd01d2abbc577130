// Makes the writes of one change all or nothing.
//
// Foundry writes one document at a time, and a GM may drop out between two. So the whole plan is stored first, and
// whoever is next the referee finishes it before anything else. Each write is one that can safely be made twice.
import { showBlast } from "../scene/blasts.js";
import type { Blast } from "../scene/blasts.js";
import { actorAt } from "../storage/character.js";
import { Away, SYSTEM, attempt, t } from "../system.js";
import { isReferee } from "../tabs.js";
import { writeTracker } from "./fight/tracker.js";
import type { TrackerWrite } from "./fight/tracker.js";
import type { ActorWrite } from "./ledger.js";
import { writeMessage } from "./messages.js";
import type { MessageWrite } from "./messages.js";
import { travel } from "./moves.js";
import type { Journey } from "./moves.js";

export interface Plan {
  actors?: ActorWrite[];
  journeys?: Journey[];
  blast?: Blast;
  messages?: MessageWrite[];
  tracker?: TrackerWrite;
}

async function writeActor({ actor: uuid, system, statuses }: ActorWrite): Promise<void> {
  const actor = actorAt(uuid);
  if (!actor) return;
  await actor.update({ system });
  // An icon that will not show must not leave the card to be applied again.
  await attempt(actor.showStatuses(new Set(statuses)));
}

function writesIn({ actors = [], journeys = [], blast, messages = [], tracker }: Plan): (() => Promise<unknown>)[] {
  return [
    ...actors.map((each) => () => writeActor(each)),
    // A token or a template that will not go where it should is no reason to lose the card.
    ...journeys.map((each) => () => attempt(travel(each))),
    ...(blast ? [() => attempt(showBlast(blast))] : []),
    ...messages.map((each) => () => writeMessage(each)),
    ...(tracker ? [() => writeTracker(tracker)] : []),
  ];
}

export async function carryOut(plan: Plan): Promise<void> {
  if (!isReferee()) throw new Away(() => t("Another GM has taken over. Nothing has changed: try again."));
  const writes = writesIn(plan);
  if (writes.length > 1 && (plan.actors?.length || plan.tracker)) {
    await game.settings.set(SYSTEM, "journal", JSON.stringify(plan));
    await finish(writes);
  } else {
    for (const write of writes) await write();
  }
}

export async function finishInterrupted(): Promise<void> {
  const stored = game.settings.get(SYSTEM, "journal");
  if (stored) await finish(writesIn(JSON.parse(stored)));
}

/** A write that Foundry refuses would be refused again, so its plan is not kept. */
async function finish(writes: (() => Promise<unknown>)[]): Promise<void> {
  try {
    for (const write of writes) if (isReferee()) await write();
  } finally {
    if (isReferee()) await game.settings.set(SYSTEM, "journal", "");
  }
}
