// Everything that a user can ask of the active GM.
import { act, levelUpOptions, sheet } from "./actions.js";
import { attack, odds } from "./attacks.js";
import { apply, undo } from "./buttons.js";
import { edit } from "./edits.js";
import { reference } from "./server.js";
import { initiative, tick } from "./turns.js";

/** These wait their turn. */
export const CHANGES = { act, apply, attack, edit, initiative, tick, undo };

/** These change nothing, and are answered at once. */
export const QUESTIONS = { levelUpOptions, odds, reference, sheet };
