export type { Input, Result, Schema } from "../../client/src/index.js";

export const SYSTEM = "wasteland-rules";

/** Something that was not done, with a reason that a player can read. */
export class Declined extends Error {}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Foundry's notifications are HTML, and a reason may hold a name. */
export function warn(reason: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(reason));
}

/** Waits for something that a user asked for, and tells them if it fails. Gives whether it was done. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    if (!(error instanceof Declined)) console.error(error);
    warn(reasonOf(error));
    return false;
  }
}
