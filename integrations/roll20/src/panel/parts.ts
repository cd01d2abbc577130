// What the panel's tabs have in common.
import { withCast } from "../../../../service/wasteland_service/console/shared/actions/request.js";
import type { ActionRequest } from "../../../../service/wasteland_service/console/shared/actions/request.js";
import { button, checkbox } from "../../../../service/wasteland_service/console/shared/controls.js";
import { openDialog } from "../../../../service/wasteland_service/console/shared/dialog.js";
import { h, set } from "../../../../service/wasteland_service/console/shared/dom.js";
import { t } from "../../../../service/wasteland_service/console/shared/language.js";
import { refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { drafts } from "../drafts.js";
import { play, titleOf } from "../play.js";
import type { Play } from "../play.js";
import { saveSettings } from "../store.js";
import type { Entry, Settings } from "../store.js";

/** What a tab that is about one character is given. */
export interface Seat {
  settings: Settings;
  entry: Entry;
  character: Character;
  others: Character[];
}

/** The open tab and the chosen character. Each window has its own, and starts where the last one was. */
export const place: { tab?: string; ref?: string } = { ...drafts.get("place") };

export function goTo(changes: typeof place): void {
  set(place, changes);
  drafts.set("place", { ...place });
}

/** Run a form's request on its characters as they are now, which a later try may find changed. */
export function runRequest(playing: Play, request: ActionRequest, title: string) {
  const input = withCast(request, ({ ref, position }) => ({ ...playing.character(ref), position }));
  return playing.run(request.operation, input, title);
}

export const ownDiceSwitch = ({ ownDice }: Settings) =>
  checkbox(t("Type in our own dice"), ownDice, (on) => saveSettings({ ownDice: on }), { role: "switch" });

export const combatSwitch = ({ inCombat }: Settings) =>
  checkbox(t("In a fight, for AP"), inCombat, (on) => saveSettings({ inCombat: on }), { role: "switch" });

/** What the forms of shared/actions/ take. `action` heads the card. */
export function formProps({ settings, character, others }: Seat, name: string, action: string) {
  const key = `${name}/${character.ref}`;
  const submit = (request: ActionRequest) =>
    play(key, async (playing) => void (await runRequest(playing, request, titleOf(character, action))));
  const after = [refusalOf(key), h("div.row.spread", null, ownDiceSwitch(settings), combatSwitch(settings))];
  return { key, character, others, inCombat: settings.inCombat || undefined, submit, after };
}

/** Ask before something is lost. `verb` is on the button that agrees. */
export async function confirmed(question: string, verb: string): Promise<boolean> {
  const answer = await openDialog(question, (close) =>
    h(
      "div.row",
      null,
      button(verb, () => close(true), { class: "strong" }),
      button(t("Cancel"), () => close(false)),
    ),
  );
  return Boolean(answer);
}

/** A button that picks a file. */
export function filePicker(label: string, accept: string, take: (file: File) => Promise<unknown>): View {
  async function onchange({ target }: Json) {
    const [file] = target.files;
    if (file) await take(file);
    // Or the same file, once mended, could not be picked again.
    target.value = "";
  }
  const onclick = ({ currentTarget }: Json) => currentTarget.nextElementSibling.click();
  return [
    h("button", { type: "button", onclick }, label),
    h("input", { type: "file", accept, hidden: true, onchange }),
  ];
}
