// The whole character as JSON, for whatever has no control of its own, and for bringing one in from elsewhere.
import { button, folded, note } from "../../../../service/wasteland_service/console/shared/controls.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { dropDraft } from "../../../../service/wasteland_service/console/shared/drafts.js";
import { refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { jsonDraft } from "../../../../service/wasteland_service/console/shared/sheet/json-draft.js";
import { enqueue } from "../../../../service/wasteland_service/console/shared/tasks.js";
import type { Edit } from "../gm/edits.js";
import { askGM } from "../relay.js";
import { t } from "../system.js";

export function jsonEditor({ uuid: actor }: Actor.Implementation, character: Character): View {
  const key = `json/${actor}`;
  const { text, oninput, changes } = jsonDraft(key, { ...character, ref: undefined, name: undefined });
  async function save(): Promise<void> {
    const edits = Object.entries(changes()).map(([field, value]): Edit => ({ path: [field], value }));
    await askGM("edit", { actor, edits });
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
