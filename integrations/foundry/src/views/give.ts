// Asks how much of a stack is to change hands.
import { submitButton } from "../../../../service/wasteland_service/console/shared/actions/fields.js";
import { field, form } from "../../../../service/wasteland_service/console/shared/controls.js";
import { openDialog } from "../../../../service/wasteland_service/console/shared/dialog.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { call } from "../../../../service/wasteland_service/console/shared/host.js";
import { characterOf } from "../host/characters.js";
import { roleOffMap } from "../scene/roles.js";
import { actorAt } from "../storage/character.js";
import { t } from "../system.js";

/** Gives nothing if the user gives up. The fallen are looted of everything, so nobody is asked. */
export async function howMany(
  uuid: string,
  thing: string,
  most: number,
  receiver: Actor.Implementation,
): Promise<number | undefined> {
  const giver = actorAt(uuid);
  if (most < 2 || !giver || !(await call("characterSheet", { character: characterOf(giver) })).state.conscious)
    return most;
  const box = { type: "number", name: "quantity", min: 1, max: most, placeholder: most, autofocus: true };
  return openDialog(thing, (close) =>
    form(
      ({ quantity }) => close(Number(quantity || most)),
      field(t("How many"), h("input", box)),
      submitButton(t("Give to {name}", { name: roleOffMap(receiver).name })),
    ),
  );
}
