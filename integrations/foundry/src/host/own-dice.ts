// Dice that are rolled at the table. Whoever acts is asked for each, and the GM's browser passes them on.
import { newSeed } from "../../../../service/wasteland_service/console/client/index.js";
import { checkbox } from "../../../../service/wasteland_service/console/shared/controls.js";
import { askingForDice } from "../../../../service/wasteland_service/console/shared/dice-prompt.js";
import { redraw } from "../../../../service/wasteland_service/console/shared/dom.js";
import type { OwnDice } from "../gm/rolls.js";
import { askGM } from "../relay.js";
import { nameAt } from "../scene/roles.js";
import { allowsOwnDice } from "../settings.js";
import { SYSTEM, t } from "../system.js";

type Rolling = "act" | "attack" | "jointCheck";

export function ownDiceSwitch(): View {
  const flip = (isOn: boolean) => game.settings.set(SYSTEM, "ownDice", isOn).then(redraw);
  return (
    allowsOwnDice(game.user) &&
    checkbox(t("Roll my own dice"), game.settings.get(SYSTEM, "ownDice"), flip, { role: "switch" })
  );
}

/** Asks the GM for something that may roll. */
export function roll<K extends Rolling>(kind: K, request: Parameters<typeof askGM<K>>[1]): Promise<unknown> {
  if (!allowsOwnDice(game.user) || !game.settings.get(SYSTEM, "ownDice")) return askGM(kind, request);
  const send = ({ dice, askFor }: OwnDice) => askGM(kind, { ...request, own: { dice, askFor } });
  return askingForDice(JSON.stringify([kind, request]), newSeed(), send, nameAt);
}
