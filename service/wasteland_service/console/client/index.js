export { WastelandClient, newSeed } from "./client.js";
export { DiceNeeded, InvalidInput, Refusal, Rejected, Unreachable, WastelandError } from "./errors.js";
