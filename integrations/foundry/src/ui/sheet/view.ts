import type { Action, ActionOptions } from "../../gm/actions.js";
import type { Edit } from "../../gm/edits.js";
import type { Sheet } from "../../sheets.js";
import type { Fields } from "../../storage/card.js";

/** What each page of the sheet is drawn from, and what it can do. */
export interface View extends Sheet {
  actor: Actor.Implementation;
  /** Figures typed for the next action, which outlast a redraw. */
  scratch: Record<"dc" | "modifier" | "metres" | "poison", number | null> & { draft?: { shown: Fields; text: string } };
  act<A extends Action>(action: A, options: ActionOptions<A>): Promise<unknown>;
  edit(...edits: Edit[]): Promise<unknown>;
  /** A handler that writes its value at this path. */
  set(...path: [string, ...string[]]): (value: unknown) => Promise<unknown>;
}

export const SLOTS = {
  MAIN: { field: "weapon", label: "Main hand" },
  OFFHAND: { field: "offhandWeapon", label: "Off hand" },
  BACKPACK: { field: "backpackWeapon", label: "Backpack" },
  MOUNT: { field: "mountedWeapon", label: "Mount" },
} as const;
