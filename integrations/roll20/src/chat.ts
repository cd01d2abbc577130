import { t } from "../../../service/wasteland_service/console/shared/language.js";
import { Problem } from "../../../service/wasteland_service/console/shared/problem.js";

/** Sends lines as the player would, and puts back whatever they were typing. */
export function postToChat(lines: string[]): void {
  // Roll20 rebuilds these elements, so they are never kept.
  const box = document.querySelector<HTMLTextAreaElement>("#textchat-input textarea");
  const send = document.querySelector<HTMLElement>("#textchat-input button");
  if (!box || !send) throw new Problem(t("Roll20's chat is not in this window, so nothing was changed."));
  const { value, selectionStart, selectionEnd } = box;
  for (const line of lines) {
    box.value = line;
    send.click();
  }
  box.value = value;
  box.setSelectionRange(selectionStart, selectionEnd);
}
