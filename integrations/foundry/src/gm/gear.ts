// Things that change hands: from a compendium, from another character, or from the fallen.
import { roleOffMap } from "../scene/roles.js";
import { switches } from "../switches.js";
import { Declined, t } from "../system.js";
import type { Schema } from "../system.js";
import { actorFor, only, tokenAt, tokenFor } from "./access.js";
import type { Asker } from "./access.js";
import { record } from "./actions.js";
import { fightBetween, stepBetween } from "./dealings.js";
import { followUp } from "./fight/turns.js";
import { levelUp } from "./growth.js";
import { carryOut } from "./journal.js";
import { changesBetween, characterIn, filledIn, withSheets, writesFor } from "./ledger.js";
import { told } from "./rolls.js";
import { server } from "./server.js";

type Someone = Actor.Implementation;

interface Gift {
  giver: string;
  receiver: string;
  item: Schema.ItemChoiceInput;
  /** The uuid of a token of either, on the scene where it is done. */
  token?: string;
}

async function stateOf(actor: Someone): Promise<Schema.SheetState> {
  return (await withSheets([characterIn(roleOffMap(actor))]))[0].sheet.state;
}

/** It costs nothing, but has a card, so that the GM sees what a player takes. */
export async function addGear(request: { actor: string; stack: Schema.ItemInput }, asker: Asker): Promise<void> {
  const speaker = roleOffMap(actorFor(asker, request.actor));
  const [receiver] = await filledIn([speaker]);
  const giver = { name: t("The catalogue"), inventory: [request.stack] };
  const items = [{ index: 0, quantity: request.stack.quantity }];
  const { result, words } = await told("giveItem", { giver, receiver, items });
  // Fitting out the opposition is no business of the players'.
  const teller = actorFor(asker, request.actor).hasPlayerOwner ? asker : ({ ...asker, audience: "gm" } as const);
  await record(words, [receiver], [result.receiver], { title: () => t("New gear"), asker: teller, speaker });
}

/** A player spends a pick on it, as the rules allow. A GM simply grants a rank. */
export async function addPerk({ actor, perk }: { actor: string; perk: string }, asker: Asker): Promise<void> {
  if (!asker.user.isGM) return levelUp({ actor, stages: [{ perks: [{ perk }] }] }, asker);
  const [character] = await filledIn([roleOffMap(actorFor(asker, actor))]);
  const revised = await server().call("reviseCharacter", { character, givePerk: { perk }, rules: switches() });
  const changes = changesBetween([character], [revised.character]);
  await carryOut({ actors: await writesFor(changes) });
  await followUp(changes);
}

/** The fallen give nothing, so to take one thing from a body is to loot it. */
export async function give(request: Gift, asker: Asker): Promise<void> {
  const [holder, scene] = [actorFor(asker, request.giver, "OBSERVER"), tokenAt(request.token)?.parent];
  if (!(await stateOf(holder)).conscious) return strip(holder, request.receiver, scene, asker);
  const [from, to] = [actorFor(asker, request.giver), actorFor(asker, request.receiver, "NONE")];
  const items = [only(request.item, ["catalogId", "name", "place", "index", "quantity"])];
  const telling = { title: () => t("Give"), asker, speaker: roleOffMap(from) };
  const [combat, step] = [fightBetween([from, to], scene), { giver: from.uuid, receiver: to.uuid, items }];
  if (combat) return stepBetween(combat, [from, to], { giveItem: step }, telling);
  const [giver, receiver] = await filledIn([telling.speaker, roleOffMap(to)]);
  const { result, words } = await told("giveItem", { giver, receiver, items });
  await record(words, [giver, receiver], [result.giver, result.receiver], telling);
}

/** `body` is the uuid of a token. The server refuses one who is awake. */
export function loot({ body, taker }: { body: string; taker: string }, asker: Asker): Promise<void> {
  const { actor, parent } = tokenFor(asker, body);
  return strip(actor!, taker, parent, asker);
}

async function requireLeaveToLoot(fallen: Someone, { user }: Asker): Promise<void> {
  const isAPlayers = fallen.type === "character" || fallen.hasPlayerOwner;
  if (!isAPlayers || fallen.testUserPermission(user, "OWNER") || (await stateOf(fallen)).dead) return;
  const { name } = roleOffMap(fallen);
  throw new Declined(() => t("{name} is alive, so only their player or a GM can loot them.", { name }));
}

async function strip(fallen: Someone, uuid: string, scene: Scene.Implementation | null | undefined, asker: Asker) {
  const looter = actorFor(asker, uuid);
  if (looter.uuid === fallen.uuid) throw new Declined(() => t("Target someone other than the one who loots."));
  await requireLeaveToLoot(fallen, asker);
  const telling = { title: () => t("Loot"), asker, speaker: roleOffMap(looter) };
  const step = { bodies: [fallen.uuid], searcher: looter.uuid, taker: looter.uuid, keepCondition: true };
  const combat = fightBetween([looter, fallen], scene);
  if (combat) return stepBetween(combat, [looter, fallen], { loot: step }, telling);
  const [body, taker] = await filledIn([roleOffMap(fallen), telling.speaker]);
  const { result, words } = await told("loot", { bodies: [body], taker, keepCondition: true });
  await record(words, [body, taker], [...result.bodies, result.taker!], telling);
}
