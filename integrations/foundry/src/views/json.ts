// The whole character as JSON, for whatever has no control of its own, and for bringing one in from elsewhere.
import { button, folded, note } from "../../../../service/wasteland_service/console/shared/controls.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { draft, dropDraft } from "../../../../service/wasteland_service/console/shared/drafts.js";
import { refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { enqueue } from "../../../../service/wasteland_service/console/shared/tasks.js";
import { isObject, same } from "../../../../service/wasteland_service/console/shared/values.js";
import type { Edit } from "../gm/edits.js";
import { askGM } from "../relay.js";
import type { Fields } from "../storage/card.js";
import { Declined, reasonOf, t } from "../system.js";

function parsed(text: string): Fields {
  let typed: unknown;
  try {
    typed = JSON.parse(text);
  } catch (error) {
    throw new Declined(t("That is not JSON: {cause}", { cause: reasonOf(error) }));
  }
  if (!isObject(typed)) throw new Declined(t("A character is a JSON object, in curly brackets."));
  return typed as Fields;
}

function editsBetween(shown: Fields, typed: Fields): Edit[] {
  const changed = Object.keys({ ...shown, ...typed }).filter((key) => !same(shown[key], typed[key]));
  return changed.map((key) => ({ path: [key], value: typed[key] ?? null }));
}

export function jsonEditor({ uuid: actor }: Actor.Implementation, character: Character): View {
  const key = `json/${actor}`;
  const now: Fields = { ...character, ref: undefined, name: undefined };
  // A draft is compared with what was on show when it was begun.
  const [{ shown, text }, keep] = draft(key, { shown: now, text: JSON.stringify(now, null, 2) });
  const oninput = ({ target }: Event) => keep({ shown, text: (target as HTMLTextAreaElement).value });
  async function save(): Promise<void> {
    await askGM("edit", { actor, edits: editsBetween(shown, parsed(text)) });
    dropDraft(key);
  }
  return h(
    "div.wr-json",
    null,
    folded(
      t("The character as JSON"),
      note(t("Only the fields that you change are saved.")),
      h("textarea", { "aria-label": t("The character as JSON"), rows: 14, spellcheck: "false", value: text, oninput }),
      refusalOf(key),
      h(
        "div.row",
        null,
        button(t("Save"), () => enqueue(key, save)),
        button(t("Discard"), () => dropDraft(key)),
      ),
    ),
  );
}
