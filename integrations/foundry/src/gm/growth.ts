// A character that is made, or that gains levels.
import { playStages } from "../../../../service/wasteland_service/console/shared/level-up/plan.js";
import { withGunsLoaded } from "../../../../service/wasteland_service/console/shared/newcomers.js";
import type { Service } from "../../../../service/wasteland_service/console/shared/newcomers.js";
import { roleOffMap } from "../scene/roles.js";
import type { Report } from "../storage/card.js";
import { actorAt, isBare, readCharacter } from "../storage/character.js";
import { switches } from "../switches.js";
import { t } from "../system.js";
import type { Input, Schema } from "../system.js";
import { actorFor, only, requireGM } from "./access.js";
import type { Asker } from "./access.js";
import { record } from "./actions.js";
import { merged } from "./fight/reports.js";
import { carryOut } from "./journal.js";
import { filledIn, writesOf } from "./ledger.js";
import { told } from "./rolls.js";
import type { Words } from "./rolls.js";
import { server } from "./server.js";

const STAGE = ["experienceGained", "skillPoints", "perks", "advances", "traits", "giveLevelToPet"];
const BUILD = [
  "race",
  "variant",
  "attributes",
  "backgrounds",
  "traits",
  "skills",
  "perks",
  "advances",
  "purchases",
  "name",
];

const SERVICE: Service = {
  call: (operation, input) => server().call(operation, input),
  rowsOf: async (table) => (await server().reference(table)).rows,
};

/** A pet gains its levels with its owner, if the user may change both. */
export function petOf(actor: Actor.Implementation, user: User.Implementation): Actor.Implementation | undefined {
  const pet = actorAt(readCharacter(actor).pet ?? "");
  return pet?.testUserPermission(user, "OWNER") ? pet : undefined;
}

function together(stages: Words[]): Words {
  const joined = (reports: Report[]) => merged(reports, reports.map(({ summary }) => summary).join(" "));
  const translated = (language: string) => [language, joined(stages.map((each) => each.translations![language]))];
  return {
    report: joined(stages.map(({ report }) => report)),
    translations: Object.fromEntries(Object.keys(stages[0].translations!).map(translated)),
  };
}

export async function levelUp(request: { actor: string; stages: object[] }, asker: Asker): Promise<void> {
  const actor = actorFor(asker, request.actor);
  const [speaker, pet] = [roleOffMap(actor), petOf(actor, asker.user)];
  const before = await filledIn(pet ? [speaker, roleOffMap(pet)] : [speaker]);
  const stages: Words[] = [];
  const asked = request.stages.map((stage) => only(stage, STAGE));
  const after = await playStages({ character: before[0], pet: before.at(1) }, asked, async (input) => {
    const { result, words } = await told("levelUp", { ...input, rules: switches() });
    stages.push(words);
    return result;
  });
  const changed = [after.character, after.pet ?? []].flat() as Schema.Character[];
  await record(together(stages), before, changed, { title: () => t("Level up"), asker, speaker });
}

export async function build(request: { actor: string; build: object }, asker: Asker): Promise<void> {
  const speaker = roleOffMap(actorFor(asker, request.actor));
  const [before] = await filledIn([speaker]);
  const chosen: Input<"createCharacter"> = only(request.build, BUILD);
  const { result, words } = await told("createCharacter", { ...chosen, name: chosen.name ?? speaker.name });
  const loaded = await withGunsLoaded(result.character, SERVICE);
  // The name is the actor's own, and no part of what a card undoes.
  const after = { ...loaded, ref: before.ref, name: before.name, team: before.team };
  await record(words, [before], [after], { title: () => t("A new character"), asker, speaker });
}

/** Rolls the gear, spare rounds and money of a creature that has just been put on a scene. Its side is its token's. */
export async function outfit(request: { actor: string }, asker: Asker): Promise<void> {
  requireGM(asker);
  const actor = actorAt(request.actor);
  if (!actor || !isBare(actor)) return;
  const [own, { name }] = [readCharacter(actor), roleOffMap(actor)];
  const { characters } = await server().call("spawn", { creature: own.creature!, count: 1 });
  await carryOut({ actors: await writesOf([{ ...characters[0], team: undefined, ...own, ref: actor.uuid, name }]) });
}
