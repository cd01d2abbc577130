export { WastelandClient, newSeed } from "./client.js";
export { DiceNeeded, InvalidInput, Refusal, Rejected, Unreachable, WastelandError } from "./errors.js";
export type * as Schema from "./schema.js";
export type {
  AskForDice,
  CallOptions,
  ClientOptions,
  DiceOperation,
  Input,
  Operation,
  Result,
  RollingOperation,
} from "./types.js";
export type { HttpReply, HttpRequest, Transport } from "./types.js";
