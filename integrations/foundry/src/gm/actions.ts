// What characters do that is not an attack. It takes effect at once, and its card can undo it.
import { placeOf } from "../scene/metres.js";
import { bystandersOf, roleOffMap, roleOnMap } from "../scene/roles.js";
import type { Report, Role } from "../storage/card.js";
import { switches } from "../switches.js";
import { Declined, t } from "../system.js";
import type { Input, Result, Schema } from "../system.js";
import { actorFor, only, tokenFor } from "./access.js";
import type { Asker } from "./access.js";
import { combatOf } from "./fight/bout.js";
import { passTurn, requireTurn, takeStep } from "./fight/turns.js";
import { carryOut } from "./journal.js";
import { changesBetween, filledIn, writesFor } from "./ledger.js";
import { discreetly, newMessage, reportOf } from "./messages.js";
import { server } from "./server.js";

/** The options that a user may choose for each operation. */
export const OPTIONS = {
  changeStance: ["stance"],
  check: ["skill", "attribute", "dc", "modifier"],
  clearJam: ["slot"],
  endTurn: [],
  levelUp: ["experienceGained", "skillPoints", "perks"],
  move: ["distance", "terrain", "gait"],
  pickUp: ["slot"],
  poisonTick: ["dose", "rounds"],
  reload: ["slot", "ammunition"],
  setUpWeapon: ["slot"],
  standUp: [],
  startTurn: [],
  stowWeapon: ["slot"],
  swapWeapon: ["slot"],
  useItem: ["catalogId", "name"],
} as const;

export type Action = keyof typeof OPTIONS;
export type ActionOptions<A extends Action> = Omit<Input<A>, "character">;

const titles = (): Record<Action, string> => ({
  changeStance: t("Change stance"),
  check: t("Check"),
  clearJam: t("Clear a jam"),
  endTurn: t("End of turn"),
  levelUp: t("Level up"),
  move: t("Move"),
  pickUp: t("Pick up"),
  poisonTick: t("Poison"),
  reload: t("Reload"),
  setUpWeapon: t("Set up"),
  standUp: t("Stand up"),
  startTurn: t("Start of turn"),
  stowWeapon: t("Stow a weapon"),
  swapWeapon: t("Swap weapons"),
  useItem: t("Use an item"),
});

interface ActionRequest {
  actor: string;
  token?: string;
  action: Action;
  options: object;
}

/** What a card says of a deed, and to whom. */
export interface Telling {
  title: string;
  asker: Asker;
  speaker: Role;
}

export async function act({ action, options, ...who }: ActionRequest, asker: Asker): Promise<void> {
  if (!Object.hasOwn(OPTIONS, action)) throw new Declined(t("There is no such action."));
  const token = who.token ? tokenFor(asker, who.token) : undefined;
  const actor = actorFor(asker, token?.actor!.uuid ?? who.actor);
  const speaker = { ...roleOffMap(actor), token: token?.uuid };
  const telling = { title: titles()[action], asker: discreetly(asker, token?.hidden), speaker };
  const chosen = only(options, OPTIONS[action]);
  const combat = combatOf(actor, token);
  if (combat) {
    if (action === "endTurn") return passTurn({ combat: combat.id!, actor: actor.uuid }, asker);
    if (action !== "move") return takeStep(combat, { [action]: { ...chosen, character: actor.uuid } }, telling);
    // A fight's own move finds a way to a square. This one only pays for the metres that a token is dragged.
    await requireTurn(combat, actor);
  }
  // Allies nearby can bear on the start of a turn.
  const cast = token && action === "startTurn" ? [roleOnMap(token), ...bystandersOf(placeOf(token), token)] : [speaker];
  const [character, ...bystanders] = await filledIn(cast);
  const input = {
    ...chosen,
    character,
    ...(bystanders.length && { bystanders }),
    ...(action === "levelUp" && { rules: switches() }),
  };
  const result: Result<Action> = await server().call(action, input as Input<Action>);
  await record(result, [character], [result.character], telling);
}

/** Stores what an operation outside a fight has done, with its card. */
export async function record(
  result: Report,
  before: Schema.Character[],
  after: Schema.Character[],
  { title, asker, speaker }: Telling,
): Promise<void> {
  const changes = changesBetween(before, after);
  const message = newMessage({ title, report: reportOf(result), changes }, asker, speaker);
  await carryOut({ actors: await writesFor(changes), messages: [message] });
}
