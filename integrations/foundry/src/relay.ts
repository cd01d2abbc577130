// Carries every request to the active GM, who alone calls the server and changes documents, one request at a time.
//
// A v13 query does not say who sent it. So a user sends only a ticket, and when its turn comes the GM collects the
// request from the user that the ticket names. Nobody can act in another's name, a ticket is good once, and a
// request that its sender has given up on is never played.
import { CHANGES, QUESTIONS } from "./gm/handlers.js";
import type { Asker } from "./gm/access.js";
import { explain } from "./gm/server.js";
import { chosenAudience } from "./settings.js";
import type { Audience } from "./settings.js";
import { Declined, SYSTEM, reasonOf } from "./system.js";

type Handlers = typeof CHANGES & typeof QUESTIONS;
type Kind = keyof Handlers;
export type Answer<K extends Kind> = Awaited<ReturnType<Handlers[K]>>;

export interface Ticket {
  id: string;
  kind: string;
  user: string;
}
export type Reply = { answer: unknown } | { reason: string };

interface Parcel {
  request: unknown;
  audience: Audience;
}

const ANSWER_TIMEOUT_MS = 120_000;
const COLLECT_TIMEOUT_MS = 15_000;

const waiting = new Map<string, Parcel & { kind: string }>();
let queue: Promise<unknown> = Promise.resolve();

export function registerQueries(): void {
  CONFIG.queries[`${SYSTEM}.request`] = serve;
  CONFIG.queries[`${SYSTEM}.collect`] = collect;
}

export function activeGM(): User.Implementation {
  const gm = game.users.activeGM;
  if (!gm) throw new Declined("No GM is connected. The rules are played through the GM's browser.");
  return gm;
}

/** Has the active GM answer a question or make a change. It throws `Declined` with the reason if not. */
export async function askGM<K extends Kind>(kind: K, request: Parameters<Handlers[K]>[0]): Promise<Answer<K>> {
  const gm = activeGM();
  const ticket = { id: foundry.utils.randomID(), kind, user: game.user.id! };
  waiting.set(ticket.id, { kind, request, audience: chosenAudience() });
  let reply: Reply;
  try {
    reply = gm.isSelf
      ? await serve(ticket)
      : await gm.query(`${SYSTEM}.request`, ticket, { timeout: ANSWER_TIMEOUT_MS });
  } catch (error) {
    const mayHavePlayed = kind in CHANGES && !waiting.has(ticket.id);
    const advice = mayHavePlayed ? "Look at the chat and the sheet before you try again." : "Nothing has changed.";
    reply = { reason: `The GM did not answer (${reasonOf(error)}). ${advice}` };
  } finally {
    waiting.delete(ticket.id);
  }
  if ("reason" in reply) throw new Declined(reply.reason);
  return reply.answer as Answer<K>;
}

async function collect({ id, kind }: Ticket): Promise<Parcel | null> {
  const parcel = waiting.get(id);
  if (parcel?.kind !== kind) return null;
  waiting.delete(id);
  return parcel;
}

function serve(ticket: Ticket): Promise<Reply> {
  if (!Object.hasOwn(CHANGES, ticket.kind)) return handle(ticket);
  const reply = queue.then(() => handle(ticket));
  queue = reply;
  return reply;
}

/** Never rejects, so that one failure cannot jam the queue. */
async function handle(ticket: Ticket): Promise<Reply> {
  try {
    if (!game.ready || !game.user.isActiveGM) throw new Declined("The GM is still joining. Try again in a moment.");
    const user = game.users.get(ticket.user);
    const collected = user?.isSelf
      ? collect(ticket)
      : user?.query(`${SYSTEM}.collect`, ticket, { timeout: COLLECT_TIMEOUT_MS });
    const parcel = (await collected) as Parcel | null | undefined;
    const handlers = { ...CHANGES, ...QUESTIONS };
    if (!user || !parcel || !Object.hasOwn(handlers, ticket.kind))
      throw new Declined("Nobody is waiting for that request.");
    const handler = handlers[ticket.kind as Kind] as (request: unknown, asker: Asker) => Promise<unknown>;
    return { answer: (await handler(parcel.request, { user, audience: parcel.audience })) ?? null };
  } catch (error) {
    return { reason: explain(error) };
  }
}
