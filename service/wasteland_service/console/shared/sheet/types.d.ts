// What a page gives the sheet and the level-up. This file is for `tsc`; no browser loads it.

import type { Problem } from "../problem.js";
import type { Belonging } from "./belongings.js";

/** Runs an operation on the character that is being changed, and resolves to that character afterwards. */
export type Run = <O extends Operation>(operation: O, input: Input<O>) => Promise<Character>;

/**
 * Stores a change to the character, wholly or not at all, if the service finds the result well formed. It goes through
 * `enqueue(cause, …)`, and resolves to whether it was done.
 * `revise` is given the character as it is when its turn comes. `made` is called once the change stands.
 */
export type Change = (
  cause: string,
  revise: (character: Character, run: Run) => Character | Promise<Character>,
  made?: () => void,
) => Promise<boolean>;

/** A line of the sheet. */
export type Subject =
  | { kind: "attribute"; attribute: Schema.SheetAttribute }
  | { kind: "skill"; skill: Schema.SheetSkill }
  | { kind: "weapon"; weapon: Schema.SheetWeapon }
  | { kind: "attack"; weapon: Schema.SheetWeapon; attack: Schema.SheetAttack }
  | { kind: "item"; item: Belonging };

export type Tab = "stats" | "skills" | "gear" | "perks" | "health" | "about";

export interface SheetProps {
  character: Character;
  /** A stored `characterSheet` answer. With `readOnly`, no request is then made, and the reference may be missing. */
  sheet?: Result<"characterSheet">;
  /** Why that answer may be out of date. */
  problem?: Problem;
  /** Everyone else: for allies' perks, the names of teams, and whoever caused a condition. */
  others?: Character[];
  /** Left out, the sheet is read-only. */
  change?: Change;
  readOnly?: boolean;
  /** For a host that keeps the open tab itself, as in its address. */
  tab?: string;
  onTab?: (tab: Tab) => void;
  /** The host's own buttons for a line. */
  buttons?: (subject: Subject) => View;
  /** With this, the name of each line can be dragged. */
  onDrag?: (subject: Subject, event: DragEvent) => void;
  /** The host's own content: under the heading, at the top of a tab, or beside the button that rolls a dose. */
  extra?: (place: Tab | "heading" | "dose") => View;
}

/**
 * A step into a character: a field, one that starts as `fresh` if it is left out, one of its belongings, or the entry
 * of a list that has these fields. A list's index would come to mean another entry.
 */
export type Step =
  | string
  | { field: string; fresh: Json }
  | { thing: string }
  | { entry: Record<string, string>; make?: boolean };

/** What was typed or picked in one field, until it is on the sheet. */
export interface Edit {
  label: string;
  path: Step[];
  value: Json;
  /** Its `value` is text, to be read as a number. */
  numeric?: boolean;
  /** Another field, which would not fit the new value. */
  clears?: string;
  /** Why it was refused, a line each. */
  refused?: string[];
  /** Why it could not be sent. */
  stalled?: string;
}
