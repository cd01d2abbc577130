// Carries every request to the active GM, who alone calls the server and changes documents, one request at a time.
//
// A v13 query does not say who sent it. So a user sends only a ticket, and when its turn comes the GM collects the
// request from the tab that the ticket names. Nobody can act in another's name, a ticket is good once, and a
// request that its sender has given up on is never played.
import type { Asker } from "./gm/access.js";
import { explain } from "./gm/failures.js";
import { CHANGES, QUESTIONS } from "./gm/handlers.js";
import { finishInterrupted } from "./gm/journal.js";
import { speak } from "./gm/server.js";
import { worded } from "./language.js";
import { chosenAudience } from "./settings.js";
import type { Audience } from "./settings.js";
import { Away, Declined, SYSTEM, language, reasonOf, t } from "./system.js";
import { TAB, reloadingIfCutOff, silence, speaksForUser } from "./tabs.js";

type Handlers = typeof CHANGES & typeof QUESTIONS;
type Kind = keyof Handlers;
export type Answer<K extends Kind> = Awaited<ReturnType<Handlers[K]>>;

export interface Ticket {
  id: string;
  kind: string;
  user: string;
  tab: string;
}
export type Reply = { answer: unknown } | { reason: string; details: Declined["details"] };

interface Parcel {
  request: unknown;
  audience: Audience;
  language: string;
}
/** While one tab of the GM takes over from another, both may come for a parcel. */
export type Collected = Parcel | "taken" | null;

const ANSWER_TIMEOUT_MS = 120_000;
const COLLECT_TIMEOUT_MS = 15_000;

const waiting = new Map<string, { kind: string; parcel: Parcel | "taken" }>();
let queue: Promise<unknown> = Promise.resolve();

export function registerQueries(): void {
  const ready = new Promise((resolve) => Hooks.once("ready", () => resolve(true)));
  CONFIG.queries[`${SYSTEM}.request`] = async (ticket) => {
    await ready;
    return ((await speaksForUser()) && (await serve(ticket))) || silence();
  };
  CONFIG.queries[`${SYSTEM}.collect`] = async (ticket) => (ticket.tab === TAB ? collect(ticket) : silence());
}

/** Has the active GM answer a question or make a change. It throws `Declined` with the reason if not. */
export async function askGM<K extends Kind>(kind: K, request: Parameters<Handlers[K]>[0]): Promise<Answer<K>> {
  const gm = game.users.activeGM;
  if (!gm) throw new Away(() => t("No GM is connected. The rules are played through the GM's browser."));
  const ticket = { id: foundry.utils.randomID(), kind, user: game.user.id!, tab: TAB };
  waiting.set(ticket.id, { kind, parcel: { request, audience: chosenAudience(), language: language() } });
  let reply: Reply;
  try {
    const own = gm.isSelf && (await speaksForUser()) && (await serve(ticket));
    reply = own || (await gm.query(`${SYSTEM}.request`, ticket, { timeout: ANSWER_TIMEOUT_MS }));
  } catch (error) {
    const cause = reasonOf(error);
    throw new Away(
      kind in CHANGES && waiting.get(ticket.id)?.parcel === "taken"
        ? t("The GM did not answer ({cause}). Look at the chat and the sheet before you try again.", { cause })
        : t("The GM did not answer ({cause}). Nothing has changed.", { cause }),
    );
  } finally {
    waiting.delete(ticket.id);
  }
  if ("reason" in reply)
    throw reply.details.passing ? new Away(reply.reason) : new Declined(reply.reason, reply.details);
  return reply.answer as Answer<K>;
}

function collect({ id, kind }: Ticket): Collected {
  const found = waiting.get(id);
  if (found?.kind !== kind) return null;
  waiting.set(id, { kind, parcel: "taken" });
  return found.parcel;
}

/** Gives nothing if the reply is another tab's to give. */
function serve(ticket: Ticket): Promise<Reply | undefined> {
  if (!Object.hasOwn(CHANGES, ticket.kind)) return handle(ticket);
  const reply = queue.then(() => reloadingIfCutOff(handle(ticket)));
  queue = reply;
  return reply;
}

/** Never rejects, so that one failure cannot jam the queue. */
async function handle(ticket: Ticket): Promise<Reply | undefined> {
  let reader = language();
  try {
    if (!game.user.isActiveGM) throw new Away(() => t("Another GM has taken over. Nothing has changed: try again."));
    const user = game.users.get(ticket.user);
    const parcel = await (user?.isSelf && ticket.tab === TAB
      ? collect(ticket)
      : user?.query(`${SYSTEM}.collect`, ticket, { timeout: COLLECT_TIMEOUT_MS }));
    if (parcel === "taken") return undefined;
    const handlers = { ...CHANGES, ...QUESTIONS };
    if (!user || !parcel || !Object.hasOwn(handlers, ticket.kind))
      throw new Declined(() => t("Nobody is waiting for that request."));
    reader = parcel.language;
    if (Object.hasOwn(CHANGES, ticket.kind)) {
      speak(reader);
      await finishInterrupted();
    }
    const handler = handlers[ticket.kind as Kind] as (request: unknown, asker: Asker) => Promise<unknown>;
    return { answer: (await handler(parcel.request, { user, audience: parcel.audience, language: reader })) ?? null };
  } catch (error) {
    const declined = explain(error);
    return { reason: worded(declined.wording, reader), details: declined.details };
  }
}
