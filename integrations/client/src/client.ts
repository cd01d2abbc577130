import { DiceNeeded, Unreachable, WastelandError, rejection } from "./errors.js";
import { hashed, sendingPacks } from "./packs.js";
import type { HashedPack } from "./packs.js";
import { ROLLING } from "./schema.js";
import type { NeededDice, Operations, PackInput, ProblemDetails, SuppliedDiceInput, Tables } from "./schema.js";
import { fetchTransport } from "./transport.js";
import type { HttpReply, HttpRequest, Transport } from "./transport.js";

export type Operation = keyof Operations;
export type RollingOperation = (typeof ROLLING)[number];
/** Those that can use dice rolled at the table. The other rolling operations take only a seed. */
export type DiceOperation = { [O in Operation]: "askFor" extends keyof Input<O> ? O : never }[Operation];
export type Input<O extends Operation> = Operations[O]["input"];
export type Result<O extends Operation> = Operations[O]["result"];

/** Gives the faces of the dice that are needed. To give up, throw. */
export type AskForDice = (needs: NeededDice) => number[] | Promise<number[]>;

export interface ClientOptions {
  /** Where the service is, such as `http://127.0.0.1:8000`. */
  url: string;
  apiKey?: string;
  /** The language of every text for people, such as `zh`. One that the server lacks gets English. */
  language?: string;
  /** The JSON of each homebrew pack to play with. A call that has its own `packs` uses those instead. */
  packs?: string[];
  /** How long each try may take. Default: 10,000. */
  timeoutMs?: number;
  /** How many more tries follow a lost, late or busy one. Default: 2. */
  retries?: number;
  /** Default: `fetch`. */
  transport?: Transport;
}

export interface CallOptions {
  /** Aborting it rejects the call with the signal's reason. */
  signal?: AbortSignal;
}

const BUSY = [429, 502, 503, 504];
const FIRST_PAUSE_MS = 250;

/** A fresh seed. Unlike `randomUUID`, `getRandomValues` also works on a page served over plain HTTP. */
export function newSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class WastelandClient {
  readonly #url: string;
  readonly #headers: Record<string, string>;
  readonly #packs: HashedPack[];
  readonly #timeoutMs: number;
  readonly #retries: number;
  readonly #transport: Transport;

  constructor(options: ClientOptions) {
    const { url, apiKey, language, packs = [] } = options;
    const { timeoutMs = 10_000, retries = 2, transport = fetchTransport } = options;
    this.#url = baseUrl(url);
    const key = apiKey?.trim();
    this.#headers = { ...(key && { "X-API-Key": key }), ...(language && { "Accept-Language": language }) };
    this.#packs = packs.map((content) => hashed({ content }));
    this.#timeoutMs = timeoutMs;
    this.#retries = retries;
    this.#transport = transport;
  }

  /** Runs an operation. A missing seed is picked before the first try, so that a retry cannot reroll. */
  async call<O extends Operation>(
    operation: O,
    input: Input<O>,
    options: CallOptions = {},
  ): Promise<Result<O>> {
    const rolls = (ROLLING as readonly string[]).includes(operation);
    const seed = rolls ? ((input as Input<RollingOperation>).seed ?? newSeed()) : undefined;
    const path = operation.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    const usual = operation.startsWith("astate") ? [] : this.#packs;
    const own = (input as { packs?: PackInput[] } | undefined)?.packs;
    const seeded = { ...input, ...(rolls && { seed }) };
    const send = (packs: PackInput[]) =>
      this.#request(path, packs.length > 0 ? { ...seeded, packs } : seeded, options.signal);
    try {
      return (await sendingPacks(own?.map(hashed) ?? usual, send)) as Result<O>;
    } catch (error) {
      if (error instanceof Unreachable && rolls) error.seed = String(seed);
      throw error;
    }
  }

  /** Runs an operation with dice rolled at the table: those in `askFor`, or all if that is left out. */
  async callWithDice<O extends DiceOperation>(
    operation: O,
    input: Input<O>,
    ask: AskForDice,
    options: CallOptions = {},
  ): Promise<Result<O>> {
    const fixed = { ...input, seed: input.seed ?? newSeed(), askFor: input.askFor ?? ["all"] };
    let dice: SuppliedDiceInput[] = input.dice ?? [];
    for (;;) {
      try {
        return await this.call(operation, { ...fixed, dice }, options);
      } catch (error) {
        if (!(error instanceof DiceNeeded)) throw error;
        const faces = await ask(error.needs);
        if (faces.length === 0) throw error;
        dice = [...dice, { purpose: error.needs.purpose, faces }];
      }
    }
  }

  /** A reference table, or those of its rows that pass the filters. */
  async reference<T extends keyof Tables>(
    table: T,
    filters: Tables[T]["filters"] = {},
    options: CallOptions = {},
  ): Promise<Tables[T]["table"]> {
    const { packs: hashes, ...others } = filters;
    const send = (packs: PackInput[]) => {
      // A GET can be cached, but has no room for a pack's content.
      if (packs.some((pack) => "content" in pack))
        return this.#request(`reference/${table}`, { ...others, packs }, options.signal);
      const query = new URLSearchParams(packs.map(({ hash }) => ["packs", String(hash)]));
      for (const [name, value] of Object.entries(others)) {
        if (value !== undefined && value !== null) query.set(name, String(value));
      }
      const path = [`reference/${table}`, String(query)].filter(Boolean).join("?");
      return this.#request(path, undefined, options.signal);
    };
    return (await sendingPacks(hashes?.map((hash) => ({ hash })) ?? this.#packs, send)) as Tables[T]["table"];
  }

  async #request(path: string, input: object | undefined, signal?: AbortSignal): Promise<unknown> {
    const url = `${this.#url}/v1/${path}`;
    const request: Omit<HttpRequest, "signal"> = input
      ? {
          method: "POST",
          url,
          headers: { ...this.#headers, "Content-Type": "application/json" },
          body: JSON.stringify(input),
        }
      : { method: "GET", url, headers: this.#headers };
    for (let tried = 0; ; tried++) {
      const outcome = await this.#try(request, signal);
      const pause = tried < this.#retries ? pauseAfter(outcome, tried) : Infinity;
      // Nobody at a table waits out a long Retry-After: they are told instead.
      if (pause > Math.max(this.#timeoutMs, backoff(tried))) return this.#read(outcome);
      await sleep(pause, signal);
    }
  }

  async #try(request: Omit<HttpRequest, "signal">, signal?: AbortSignal): Promise<HttpReply | Unreachable> {
    signal?.throwIfAborted();
    const attempt = new AbortController();
    const late = async () => {
      await sleep(this.#timeoutMs, signal, attempt.signal);
      return new Unreachable("TIMEOUT", `The rules server at ${this.#url} did not answer in time.`);
    };
    try {
      return await Promise.race([this.#transport({ ...request, signal: attempt.signal }), late()]);
    } catch (cause) {
      signal?.throwIfAborted();
      return new Unreachable("NETWORK", `Cannot reach the rules server at ${this.#url}.`, { cause });
    } finally {
      attempt.abort();
    }
  }

  #read(outcome: HttpReply | Unreachable): unknown {
    if (outcome instanceof Unreachable) throw outcome;
    const json = parseObject(outcome.body);
    if (outcome.status === 200 && "rulesVersion" in json) return json;
    if (outcome.status >= 400 && "code" in json && "detail" in json) throw rejection(json as ProblemDetails);
    const message = `${this.#url} did not answer as a rules server does (HTTP ${outcome.status}).`;
    throw new Unreachable("UNEXPECTED_REPLY", message);
  }
}

/** The service's root, from an address as people type or paste it. */
function baseUrl(typed: string): string {
  const text = typed.trim();
  try {
    const { protocol, origin, pathname } = new URL(text.includes("://") ? text : `http://${text}`);
    if (/^https?:$/.test(protocol)) return origin + pathname.replace(/(\/(v1|graphql|docs))?\/*$/, "");
  } catch {
    // Told below, in the same words as any other bad address.
  }
  throw new WastelandError(`"${text}" is not a server's address, such as http://127.0.0.1:8000.`);
}

function parseObject(text: string): object {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

function backoff(tried: number): number {
  return FIRST_PAUSE_MS * 2 ** tried;
}

/** How long to wait before another try: for ever, if another would end the same way. */
function pauseAfter(outcome: HttpReply | Unreachable, tried: number): number {
  if (outcome instanceof Unreachable) return backoff(tried);
  if (!BUSY.includes(outcome.status)) return Infinity;
  return Number(outcome.retryAfter) * 1000 || backoff(tried);
}

/** Waits, unless one of the signals is aborted first. */
function sleep(ms: number, ...signals: (AbortSignal | undefined)[]): Promise<void> {
  return new Promise((resolve, reject) => {
    const finish = () => {
      clearTimeout(timer);
      for (const signal of signals) signal?.removeEventListener("abort", finish);
      const aborted = signals.find((signal) => signal?.aborted);
      if (aborted) reject(aborted.reason);
      else resolve();
    };
    const timer = setTimeout(finish, ms);
    for (const signal of signals) signal?.addEventListener("abort", finish);
  });
}
