// Who has won a fight that ends before it is over.

import { note } from "../controls.js";
import { t } from "../language.js";
import { menuField, submitButton } from "./fields.js";

/** @param {import("../controls.js").Option[]} sides @param {string | undefined} winner @param {(side: string) => unknown} pick */
export const winnerFields = (sides, winner, pick) => [
  note(
    t(
      "More than one side can fight on. If the others surrender, name the winner, who gets XP for the slain.",
    ),
  ),
  menuField(t("Winner"), [["", t("Nobody: they break off")], ...sides], winner, pick),
  submitButton(t("End the fight")),
];
