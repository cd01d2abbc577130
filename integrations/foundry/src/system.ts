import { Problem } from "../../../service/wasteland_service/console/shared/problem.js";
import { worded } from "./language.js";
import type { Wording } from "./language.js";

export { language, t, tn } from "../../../service/wasteland_service/console/shared/language.js";
export type { Input, Result, Schema } from "../../../service/wasteland_service/console/client/index.js";

export const SYSTEM = "wasteland-rules";

/** Something that was not done, with a reason that a player can read. */
export class Declined extends Problem {
  readonly wording: Wording;

  /** A reason that the GM's browser may give to another user is a function, to be worded in their language. */
  constructor(wording: Wording, details?: Problem["details"]) {
    super(worded(wording), details);
    this.wording = wording;
  }
}

/** Declined because no GM or no server could be reached, so that it may do to try again. */
export class Away extends Declined {
  constructor(wording: Wording) {
    super(wording, { passing: true });
  }
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Foundry's notifications are HTML, and a reason may hold a name. */
export function warn(reason: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(reason));
}

export function tell(news: string): void {
  ui.notifications.info(foundry.utils.escapeHTML(news));
}

/** Waits for something that a user asked for, and tells them if it fails. Gives whether it was done. */
export async function attempt(work: Promise<unknown>): Promise<boolean> {
  try {
    await work;
    return true;
  } catch (error) {
    if (!(error instanceof Problem)) console.error(error);
    warn(reasonOf(error));
    return false;
  }
}
