// Everything that a user can ask of the active GM.
import { act } from "./actions.js";
import { attack } from "./attacks.js";
import { apply, reveal, undo } from "./buttons.js";
import { jointCheck } from "./checks.js";
import { edit } from "./edits.js";
import { autoPlay } from "./fight/auto-play.js";
import { initiative } from "./fight/initiative.js";
import { rate } from "./fight/rating.js";
import { catchUp, endFight, passTurn, startFight, stepBack } from "./fight/turns.js";
import { addGear, addPerk, give, loot } from "./gear.js";
import { build, levelUp, outfit } from "./growth.js";
import { lookUp, reference, unplayable } from "./lookups.js";
import { resume } from "./resume.js";

/** These wait their turn. */
export const CHANGES = {
  ...{ act, apply, attack, edit, resume, reveal, undo },
  ...{ addGear, addPerk, build, give, jointCheck, levelUp, loot, outfit },
  ...{ autoPlay, catchUp, endFight, initiative, passTurn, startFight, stepBack },
};

/** These change no character, and are answered at once. */
export const QUESTIONS = { lookUp, rate, reference, unplayable };
