// What one character does alone. It takes effect at once, and its card can undo it.
import type { Role } from "../storage/card.js";
import { switches } from "../switches.js";
import { Declined } from "../system.js";
import type { Input, Result } from "../system.js";
import { actorFor, only, tokenFor } from "./access.js";
import type { Asker } from "./access.js";
import { changesBetween, characterIn, commit, filledIn, withSheets } from "./ledger.js";
import { bystandersOf, roleOffMap, roleOnMap } from "./map.js";
import { discreetly, postCard, reportOf } from "./messages.js";
import { catalogueNames, server } from "./server.js";

/** Each operation's title on a card, and the options that a user may choose. */
const ACTIONS = {
  changeStance: ["Change stance", "stance"],
  check: ["Check", "skill", "attribute", "dc", "modifier"],
  clearJam: ["Clear a jam", "slot"],
  endTurn: ["End of turn"],
  levelUp: ["Level up", "experienceGained", "skillPoints", "perks"],
  move: ["Move", "distance", "terrain", "gait"],
  pickUp: ["Pick up", "slot"],
  poisonTick: ["Poison", "dose", "rounds"],
  reload: ["Reload", "slot", "ammunition"],
  setUpWeapon: ["Set up", "slot"],
  standUp: ["Stand up"],
  startTurn: ["Start of turn"],
  stowWeapon: ["Stow a weapon", "slot"],
  swapWeapon: ["Swap weapons", "slot"],
  useItem: ["Use an item", "catalogId", "name"],
} as const;

export type Action = keyof typeof ACTIONS;
export type ActionOptions<A extends Action> = Omit<Input<A>, "character">;

interface ActionRequest {
  actor: string;
  token?: string;
  action: Action;
  options: object;
}

export async function act(request: ActionRequest, asker: Asker): Promise<void> {
  const { post } = await perform(request, asker);
  await post();
}

/** Does it, and leaves the caller to say whether it is worth a card. */
export async function perform({ action, options, ...who }: ActionRequest, asker: Asker) {
  if (!Object.hasOwn(ACTIONS, action)) throw new Declined("There is no such action.");
  const [title, ...allowed] = ACTIONS[action];
  const token = who.token ? tokenFor(asker, who.token) : undefined;
  const actor = actorFor(asker, token?.actor!.uuid ?? who.actor);
  // Allies nearby can bear on the start of a turn.
  const cast: Role[] =
    token && action === "startTurn" ? [roleOnMap(token), ...bystandersOf(token)] : [roleOffMap(actor)];
  const [character, ...bystanders] = await filledIn(cast);
  const input = {
    ...only(options, allowed),
    character,
    ...(bystanders.length && { bystanders }),
    ...(action === "levelUp" && { rules: switches() }),
  };
  const result: Result<Action> = await server().call(action, input as Input<Action>);
  const changes = changesBetween([character], [result.character]);
  await commit(changes);
  const card = { title, state: "applied", report: reportOf(result), changes } as const;
  return { result, post: () => postCard(card, discreetly(asker, token?.hidden), cast[0]) };
}

export async function sheet(request: { actor: string }, asker: Asker) {
  const [view] = await withSheets([characterIn(roleOffMap(actorFor(asker, request.actor, "OBSERVER")))]);
  return { ...view, names: await catalogueNames(view.character.inventory ?? []) };
}

export function levelUpOptions(request: { actor: string; draft: ActionOptions<"levelUp"> }, asker: Asker) {
  const character = characterIn(roleOffMap(actorFor(asker, request.actor)));
  const draft = only(request.draft, ACTIONS.levelUp.slice(1));
  return server().call("levelUpOptions", { ...draft, character, rules: switches() });
}
