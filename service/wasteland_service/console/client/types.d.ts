import type { NeededDice, Operations, PackInput } from "./schema.js";

export type Operation = keyof Operations;
export type Input<O extends Operation> = Operations[O]["input"];
export type Result<O extends Operation> = Operations[O]["result"];

type Taking<Field> = { [O in Operation]: Field extends keyof Input<O> ? O : never }[Operation];
export type RollingOperation = Taking<"seed">;
/** Those that can use dice rolled at the table. The other rolling operations take only a seed. */
export type DiceOperation = Taking<"askFor">;

/** Gives the faces of the dice that are needed. To give up, throw. */
export type AskForDice = (needs: NeededDice) => number[] | Promise<number[]>;

export interface ClientOptions {
  /** Where the service is, such as `http://127.0.0.1:8000`. */
  url: string;
  apiKey?: string;
  /** The language of every text for people, such as `zh`. One that the server lacks gets English. */
  language?: string;
  /** The homebrew to play with: each pack's JSON, or what `importPack` gave. A call's own `packs` replace them. */
  packs?: (string | PackInput)[];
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

export interface HttpRequest {
  method: "GET" | "POST";
  url: string;
  headers: Record<string, string>;
  body?: string;
  /** For `importPack` alone: the file to send, in place of a `body`. */
  file?: Blob;
  /** Aborted when the client stops waiting. The client keeps its own time, so a transport may ignore it. */
  signal: AbortSignal;
}

export interface HttpReply {
  status: number;
  body: string;
  /** The `Retry-After` header, if there is one. */
  retryAfter?: string | null;
}

/** Sends one request. It resolves whatever the status, and rejects only if no reply came. */
export type Transport = (request: HttpRequest) => Promise<HttpReply>;
