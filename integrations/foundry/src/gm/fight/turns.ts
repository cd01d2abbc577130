// The tracker's buttons. The server says whose turn it is, and all that comes of passing it on.
import { Refusal } from "../../../../../service/wasteland_service/console/client/index.js";
import { same } from "../../../../../service/wasteland_service/console/shared/values.js";
import { withTeamNamed } from "../../scene/sides.js";
import { readCard } from "../../storage/card.js";
import type { Change, Report } from "../../storage/card.js";
import { actorAt } from "../../storage/character.js";
import { readFight, standingOf } from "../../storage/fight.js";
import type { Standing } from "../../storage/fight.js";
import { Declined, t, warn } from "../../system.js";
import type { Schema } from "../../system.js";
import { actorFor, requireGM } from "../access.js";
import type { Asker } from "../access.js";
import type { Telling } from "../actions.js";
import { explain } from "../failures.js";
import { carryOut } from "../journal.js";
import { changesBetween, requireCurrent, reversed, writesFor } from "../ledger.js";
import { newMessage, witnessed } from "../messages.js";
import type { MessageWrite } from "../messages.js";
import { journeysBack } from "../moves.js";
import type { Journey } from "../moves.js";
import { played, told } from "../rolls.js";
import type { Played } from "../rolls.js";
import { server } from "../server.js";
import { boutOf, combatAt, combatOf, discreetRefusal } from "./bout.js";
import type { Bout } from "./bout.js";
import { fightAbout } from "./reach.js";
import { resultOf, upkeepMessages, upkeepOf } from "./reports.js";

/** More than one turn can fill, and few enough to read at each press. */
const RECENT_MESSAGES = 200;

export interface Press {
  combat: string;
  /** The round and turn that its sender saw. A press on a turn that has passed since does nothing. */
  seen?: [number, number | null];
}

export function isLate({ round, turn }: Combat.Implementation, { seen }: Press): boolean {
  return Boolean(seen && (seen[0] !== round || seen[1] !== turn));
}

export function hasPassed(before: Standing, { round, turn }: Schema.Fight): boolean {
  return before.round !== round || before.turn !== turn;
}

/** Stores a fight that has come back. The tracker can take it back, unless it is only a deed whose card can. */
export async function settle(bout: Bout, fight: Schema.Fight, messages: MessageWrite[], journeys: Journey[] = []) {
  const changes = changesBetween(bout.fight.characters, fight.characters);
  const passed = hasPassed(bout.standing, fight);
  // A turn that ends the fight does not pass.
  const added = passed || (changes.length + journeys.length > 0 && !messages.some(({ card }) => card.changes.length));
  // Going back to before the fight began leaves its initiative as it was rolled.
  const cards = bout.standing.round ? messages.map(({ id }) => id) : [];
  const past = { standing: bout.standing, changes, moves: journeys, cards };
  const history = added ? [...bout.history, past] : bout.history;
  const scene = bout.combat.combatant?.token?.parent?.id;
  await carryOut({
    actors: await writesFor(changes),
    journeys,
    blast: passed && scene ? { scene } : undefined,
    messages,
    tracker: { combat: bout.combat.id!, standing: standingOf(fight), history, passed, added },
  });
}

/** Has the fight take in whoever has come, gone or fallen. Gives whether that has passed the turn. */
export async function takeStock(combat: Combat.Implementation): Promise<boolean> {
  const bout = await boutOf(combat);
  const call = await played("act", { fight: bout.fight });
  const { result } = call;
  const isSame = JSON.stringify(standingOf(result.fight)) === JSON.stringify(bout.standing);
  if (!isSame || result.events.length) await settle(bout, result.fight, await upkeepMessages(combat, call, upkeepOf));
  return hasPassed(bout.standing, result.fight);
}

export async function catchUp(press: Press, asker: Asker): Promise<void> {
  requireGM(asker);
  const combat = game.combats.get(press.combat);
  if (combat?.round && combat.turns.length && !readFight(combat).ended) await takeStock(combat);
}

/** After a change that was made outside the fight. Never rejects: that change stands, and the next press catches up. */
export async function followUp(changes: Change[]): Promise<void> {
  const actors = changes.flatMap(({ actor }) => actorAt(actor) ?? []);
  for (const combat of new Set(actors.flatMap((actor) => combatOf(actor) ?? []))) {
    await takeStock(combat).catch((error) => warn(explain(error).message));
  }
}

export async function startFight(press: Press, asker: Asker): Promise<void> {
  requireGM(asker);
  const combat = combatAt(press.combat);
  if (combat.round) return;
  const bout = await boutOf(combat);
  const { characters, lighting, rules, order } = bout.fight;
  // `act` begins a fight in which some have rolled already.
  const call: Played<Report & { fight: Schema.Fight }> = await (order?.length
    ? played("act", { fight: bout.fight })
    : played("startFight", { characters, lighting, rules }));
  await settle(bout, call.result.fight, await upkeepMessages(combat, call, undefined, () => t("Initiative")));
}

/** An attack can be applied only in its turn, so only a GM may leave one behind. */
function requireApplied({ id, round }: Combat.Implementation, { uuid, name }: Actor.Implementation): void {
  const isWaiting = game.messages.contents.slice(-RECENT_MESSAGES).some((message) => {
    const { state, attack } = readCard(message) ?? {};
    return state === "pending" && attack?.attacker.actor === uuid && same(attack.during, { combat: id, round });
  });
  if (isWaiting)
    throw new Declined(() => t("{name}'s attack is waiting for a GM to apply it, or to pass the turn.", { name }));
}

/** Ends or delays the turn. `actor` is whose turn the sender takes it for, if not simply the current one. */
export async function passTurn(
  press: Press & { actor?: string; delay?: boolean; toNextRound?: boolean },
  asker: Asker,
) {
  const combat = combatAt(press.combat);
  if (isLate(combat, press)) return;
  const { round, turn } = readFight(combat).standing;
  if (press.toNextRound) requireGM(asker);
  if (!asker.user.isGM) {
    // Whose it is may be a secret.
    if (!press.actor && !actorAt(turn ?? "")?.testUserPermission(asker.user, "OWNER"))
      throw new Declined(() => t("It is not your turn."));
    requireApplied(combat, actorFor(asker, press.actor ?? turn!));
  }
  // The turn of one who has fallen or left passes by itself, and the next must not be ended with it.
  if (!(await takeStock(combat))) await endTurn(combat, press.actor, press.delay);
  while (press.toNextRound && combat.round === round && combat.turn !== null) await endTurn(combat);
}

async function endTurn(combat: Combat.Implementation, actor?: string, delay = false): Promise<void> {
  const bout = await boutOf(combat);
  const ref = actor ?? bout.standing.turn;
  if (!ref) throw new Declined(() => t("Nobody in this encounter can act."));
  const step = delay ? { delayTurn: { ref } } : { endTurn: { character: ref } };
  const call = await played("act", { fight: bout.fight, steps: [step] }).catch(discreetRefusal(bout, ref));
  await settle(bout, call.result.fight, await upkeepMessages(combat, call));
}

function undone(id: string): MessageWrite[] {
  const message = game.messages.get(id);
  const card = message && readCard(message);
  return card ? [{ id, card: { ...card, state: "undone" } }] : [];
}

/** Takes back the passing of the last turn, or of all those of this round. */
export async function stepBack(press: Press & { toLastRound?: boolean }, asker: Asker): Promise<void> {
  requireGM(asker);
  const combat = combatAt(press.combat);
  if (isLate(combat, press)) return;
  const { round } = combat;
  do {
    const { history } = readFight(combat);
    const last = history.pop();
    if (!last) throw new Declined(() => t("The encounter cannot go further back."));
    const changes = reversed(last.changes).filter(({ actor }) => actorAt(actor));
    changes.forEach(requireCurrent);
    const tracker = { combat: combat.id!, standing: last.standing, history };
    const messages = (last.cards ?? []).flatMap(undone);
    await carryOut({ actors: await writesFor(changes), journeys: journeysBack(last.moves), messages, tracker });
  } while (press.toLastRound && combat.round === round);
}

export async function endFight(press: Press & { winner?: string }, asker: Asker): Promise<void> {
  requireGM(asker);
  const combat = combatAt(press.combat);
  if (!combat.round || !combat.turns.length || readFight(combat).ended) return;
  const { fight, standing } = await boutOf(combat);
  const { result, words } = await told("endFight", { fight, winner: press.winner }, (ended) => ({
    ...ended,
    summary: withTeamNamed(ended.summary, ended.winner),
    events: [],
    modifiers: [],
  }));
  const changes = changesBetween(fight.characters, result.characters);
  const card = { title: () => t("End of the encounter"), ...words };
  await carryOut({
    actors: await writesFor(changes),
    messages: [newMessage({ ...card, changes }, { ...asker, audience: "public" })],
    tracker: { combat: combat.id!, standing, history: [], ended: true },
  });
}

/** Plays one step in a fight, with a card that can undo it. If it passes the turn, the tracker undoes it instead. */
export async function takeStep(
  combat: Combat.Implementation,
  step: Schema.BatchStepInput,
  telling: Telling,
  other?: string,
) {
  const bout = await boutOf(combat);
  const doer = telling.speaker.actor;
  const input = { fight: fightAbout(bout, doer, other), steps: [step] };
  const call = await played("act", input).catch(discreetRefusal(bout, doer));
  const [{ fight }, words] = [call.result, await call.wordsOf(({ steps }) => resultOf(steps[0]))];
  const passed = hasPassed(bout.standing, fight);
  const changes = passed ? [] : changesBetween(bout.fight.characters, fight.characters);
  const card = { title: telling.title, ...words, changes };
  const message = newMessage(card, witnessed(telling.asker, passed), telling.speaker);
  await settle(bout, fight, [message, ...(await upkeepMessages(combat, call, upkeepOf))]);
}

/** For what is played outside the fight: asks it whether this character may spend AP now. */
export async function requireTurn(combat: Combat.Implementation, { uuid }: Actor.Implementation): Promise<void> {
  await takeStock(combat);
  const bout = await boutOf(combat);
  const steps = [{ spendActionPoints: { character: uuid, actionPoints: 0 } }];
  try {
    await server().call("act", { fight: bout.fight, steps }).catch(discreetRefusal(bout, uuid));
  } catch (error) {
    // Any other refusal is the action's own to give.
    if (!(error instanceof Refusal) || error.code === "NOT_YOUR_TURN") throw error;
  }
}
