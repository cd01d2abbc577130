// What an encounter stores of the server's fight. Worlds keep it for ever: add to a format, or number the next.
import { isCharacter } from "../scene/roles.js";
import { Declined, SYSTEM, t } from "../system.js";
import type { Schema } from "../system.js";
import type { Change, Move } from "./card.js";

const FORMAT = 1;
const REMEMBERED_TURNS = 20;

/** Holds a place in the order for nobody. The server passes its turn on, as it does that of anyone who has left. */
const NOBODY = "nobody";

type Fighter = Combatant.Implementation & { actor: Actor.Implementation };

/** A fight without what the world keeps elsewhere. Round 0 is before it has begun. */
export type Standing = Pick<Schema.FightInput, "turn" | "over" | "winner" | "delayed" | "unfinished" | "quietSince"> & {
  order: Schema.InitiativeEntryInput[];
  round: number;
};

/** What it takes to go back by one turn. */
export interface PastTurn {
  standing: Standing;
  changes: Change[];
  moves: Move[];
  /** The ids of the messages that told of it. */
  cards?: string[];
}

export interface StoredFight {
  standing: Standing;
  history: PastTurn[];
  /** Its experience has been given out. */
  ended?: boolean;
}

export function standingOf(fight: Schema.Fight): Standing {
  const { order, round, turn, over, winner, delayed, unfinished, quietSince } = fight;
  return { order, round, turn, over, winner, delayed, unfinished, quietSince };
}

/** The combatants that are characters, in the tracker's order. An actor that is there twice counts once. */
export function fightersOf(combat: Combat.Implementation): Fighter[] {
  const seen = new Set<string>();
  return combat.turns.filter(
    (each): each is Fighter => isCharacter(each.actor) && !seen.has(each.actor.uuid) && !!seen.add(each.actor.uuid),
  );
}

/** As a GM has set it in the tracker. */
export function lightOf(combat: Combat.Implementation): Schema.Lighting {
  return combat.getFlag(SYSTEM, "lighting") ?? "FULL";
}

/** The order is read from the tracker, where a GM may type an initiative. */
function orderIn(combat: Combat.Implementation): Schema.InitiativeEntryInput[] {
  return fightersOf(combat)
    .filter(({ initiative }) => initiative !== null)
    .map((each) => ({
      ref: each.actor.uuid,
      initiative: Math.round(each.initiative!),
      sequence: each.getFlag(SYSTEM, "sequence"),
    }));
}

/** The tracker's order. If the one whose turn it is has left, its place is kept, for the turn to pass on from. */
function withOrderOf(combat: Combat.Implementation, standing: Standing): Standing {
  const order = orderIn(combat);
  const was = standing.order.findIndex(({ ref }) => ref === standing.turn);
  if (was < 0 || fightersOf(combat).some(({ actor }) => actor.uuid === standing.turn)) return { ...standing, order };
  const later = standing.order.slice(was + 1).map(({ ref }) => ref);
  const next = order.findIndex(({ ref }) => later.includes(ref));
  return { ...standing, order: order.toSpliced(next < 0 ? order.length : next, 0, standing.order[was]) };
}

/**
 * The first release stored only the last round in which each turn was begun and ended, and let the tracker go back
 * without undoing anything. So the fight is at the furthest turn that was reached, or just past it if that has ended.
 */
function fromFirstRelease(combat: Combat.Implementation): Standing {
  const [begun, ended] = (["startTurn", "endTurn"] as const).map((flag) => combat.getFlag(SYSTEM, flag) ?? {});
  const reached = combat.turns.map(({ id }, turn) => ({ round: begun[id!] ?? 0, turn }));
  reached.push({ round: combat.round, turn: combat.turn ?? 0 });
  const { round, turn } = reached.sort((a, b) => b.round - a.round || b.turn - a.turn)[0];
  const [order, current] = [orderIn(combat), fightersOf(combat).find((each) => each === combat.turns[turn])];
  if (current && (ended[current.id!] ?? 0) < round) return { order, round, turn: current.actor.uuid };
  const past = combat.turns.slice(0, turn + 1).map(({ actor }) => actor?.uuid);
  const place = order.filter(({ ref }) => past.includes(ref)).length;
  return { order: order.toSpliced(place, 0, { ref: NOBODY, initiative: 0 }), round, turn: NOBODY };
}

export function readFight(combat: Combat.Implementation): StoredFight {
  const text = combat.getFlag(SYSTEM, "fight");
  const { format = FORMAT, ...stored } = text ? JSON.parse(text) : {};
  if (format > FORMAT)
    throw new Declined(() => t("This encounter was saved by a newer Wasteland Rules system. Update it."));
  if (!combat.round) return { standing: { order: orderIn(combat), round: 0 }, history: [] };
  if (!text) return { standing: fromFirstRelease(combat), history: [] };
  return { ...stored, standing: withOrderOf(combat, stored.standing) };
}

/** One string, for the reason that an actor's snapshot is. */
export function fightFlags({ history, ...rest }: StoredFight) {
  return {
    [SYSTEM]: { fight: JSON.stringify({ format: FORMAT, ...rest, history: history.slice(-REMEMBERED_TURNS) }) },
  };
}
