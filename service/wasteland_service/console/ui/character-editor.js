// A dialog with every field of a character, of either game.

import { dismiss, problemOf } from "../shared/tasks.js";
import { typeNamed } from "../api/description.js";
import { h, redraw } from "../shared/dom.js";
import { withPart } from "../shared/values.js";
import { nameOf } from "../shared/words.js";
import { editCharacter } from "../table/characters.js";
import { store } from "../table/store.js";
import { form } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { refusalOf } from "../shared/refusal.js";
import { complaintsOf, schemaFields } from "./schema-form.js";

const CAUSE = "character editor";
const NOT_EDITED = new Set(["ref", "snapshot", "position"]);

/** @param {Cast} cast @param {Character} character */
export function openEditor(cast, character) {
  const type = typeNamed(cast === "characters" ? "CharacterInput" : "AstateCharacterInput");
  const names = Object.keys(type.properties).filter((name) => !NOT_EDITED.has(name));
  let draft = character;
  /** @type {import("./schema-form.js").Editor["put"]} */
  function put(path, value) {
    draft = withPart(draft, path, value);
    redraw();
  }
  /** Only what was edited is written, in case an action has changed the rest meanwhile. @param {Character} current */
  const edited = (current) =>
    names
      .filter((name) => draft[name] !== character[name])
      .reduce((whole, name) => withPart(whole, [name], draft[name]), current);
  dismiss(CAUSE);
  openDialog(`Edit ${nameOf(character)}`, (close) =>
    form(
      async () => (await editCharacter(CAUSE, cast, character.ref, edited)) && close(),
      schemaFields(type, names, draft, {
        put,
        complaintAt: complaintsOf(problemOf(CAUSE), "/character"),
      }),
      h("div.stack.sticky", null, refusalOf(CAUSE), h("button.primary", null, "Save changes")),
    ),
  );
}
