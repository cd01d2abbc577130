// The API's own names, spaced out. They stay in English, as a program would write them.

import { words } from "../shared/words.js";

/** An operation, without its game's prefix. @param {string} name */
export const title = (name) => words(name.replace(/^astate/, ""));
