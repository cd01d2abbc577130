// A character typed as JSON. Only what the typing changes is saved, so an old draft takes back no hit.

import { draft } from "../drafts.js";
import { t } from "../language.js";
import { Problem } from "../problem.js";
import { isObject, same } from "../values.js";

/** @param {string} text @returns {Json} */
function parsed(text) {
  let typed;
  try {
    typed = JSON.parse(text.trim());
  } catch (error) {
    throw new Problem(t("That is not JSON: {cause}", { cause: /** @type {Error} */ (error).message }));
  }
  if (!isObject(typed)) throw new Problem(t("A character is a JSON object, in curly brackets."));
  return typed;
}

/** @param {string} key @param {Json} character */
export function jsonDraft(key, character) {
  const stored = JSON.stringify(character, null, 2);
  // A draft is compared with what was on show when it was begun.
  const [{ shown, text }, keep] = draft(key, { shown: character, text: stored });
  return {
    text,
    isEdited: text !== stored,
    oninput: (/** @type {Json} */ { target }) => keep({ shown, text: target.value }),
    /** The fields that were changed, with `null` for one that was removed. @returns {Record<string, Json>} */
    changes() {
      const typed = parsed(text);
      const changed = Object.keys({ ...shown, ...typed }).filter((name) => !same(shown[name], typed[name]));
      return Object.fromEntries(changed.map((name) => [name, typed[name] ?? null]));
    },
  };
}
