// Things that change hands: from a compendium, from another character, or from the fallen.
import { roleOffMap } from "../scene/roles.js";
import { Declined, t } from "../system.js";
import type { Schema } from "../system.js";
import { actorFor, only, tokenFor } from "./access.js";
import type { Asker } from "./access.js";
import { record } from "./actions.js";
import { edit } from "./edits.js";
import type { Edit } from "./edits.js";
import { combatOf, isIn } from "./fight/bout.js";
import { takeStep } from "./fight/turns.js";
import { levelUp } from "./growth.js";
import { characterIn, filledIn, withSheets } from "./ledger.js";
import { told } from "./rolls.js";

type Someone = Actor.Implementation;

/** The fight, if any, that both are in. */
function fightOf(one: Someone, other: Someone): Combat.Implementation | undefined {
  const combat = combatOf(one);
  return combat && isIn(combat, other) ? combat : undefined;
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
  // A creature's own perks may not be written on it yet.
  const [{ perks }] = await filledIn([roleOffMap(actorFor(asker, actor))]);
  const rank = (perks.find((each) => each.perk === perk)?.rank ?? 0) + 1;
  const edits: Edit[] = [
    { path: ["perks"], value: perks },
    { list: "perks", find: { perk }, value: { rank } },
  ];
  await edit({ actor, edits }, asker);
}

/** The fallen give nothing, so to take one thing from a body is to loot it. */
export async function give(request: { giver: string; receiver: string; item: Schema.ItemChoiceInput }, asker: Asker) {
  const speaker = roleOffMap(actorFor(asker, request.giver, "OBSERVER"));
  const [{ sheet }] = await withSheets([characterIn(speaker)]);
  if (!sheet.state.conscious) return strip(actorFor(asker, request.giver, "OBSERVER"), request.receiver, asker);
  const [from, to] = [actorFor(asker, request.giver), actorFor(asker, request.receiver, "NONE")];
  const items = [only(request.item, ["catalogId", "name", "place", "index", "quantity"])];
  const telling = { title: () => t("Give"), asker, speaker };
  const combat = fightOf(from, to);
  if (combat) return takeStep(combat, { giveItem: { giver: from.uuid, receiver: to.uuid, items } }, telling);
  const [giver, receiver] = await filledIn([speaker, roleOffMap(to)]);
  const { result, words } = await told("giveItem", { giver, receiver, items });
  await record(words, [giver, receiver], [result.giver, result.receiver], telling);
}

/** `body` is the uuid of a token. The server refuses one who is awake. */
export function loot({ body, taker }: { body: string; taker: string }, asker: Asker): Promise<void> {
  return strip(tokenFor(asker, body).actor!, taker, asker);
}

async function strip(fallen: Someone, uuid: string, asker: Asker): Promise<void> {
  const looter = actorFor(asker, uuid);
  if (looter.uuid === fallen.uuid) throw new Declined(() => t("Target someone other than the one who loots."));
  const telling = { title: () => t("Loot"), asker, speaker: roleOffMap(looter) };
  const step = { bodies: [fallen.uuid], searcher: looter.uuid, taker: looter.uuid, keepCondition: true };
  const combat = fightOf(looter, fallen);
  if (combat) return takeStep(combat, { loot: step }, telling);
  const [body, taker] = await filledIn([roleOffMap(fallen), telling.speaker]);
  const { result, words } = await told("loot", { bodies: [body], taker, keepCondition: true });
  await record(words, [body, taker], [...result.bodies, result.taker!], telling);
}
