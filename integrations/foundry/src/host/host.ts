// Foundry as the host of the console's components. Whatever they ask goes through the active GM.
import { dialogs } from "../../../../service/wasteland_service/console/shared/dialog.js";
import { redraw } from "../../../../service/wasteland_service/console/shared/dom.js";
import { useHost } from "../../../../service/wasteland_service/console/shared/host.js";
import { retryLookups } from "../../../../service/wasteland_service/console/shared/lookups.js";
import { askGM } from "../relay.js";
import { readHomebrew } from "../storage/homebrew.js";
import { switches } from "../switches.js";
import { drafts } from "./drafts.js";
import { referenceAnswer } from "./reference.js";
import { registerViews, viewOf } from "./view.js";

/** Views read the world as they draw, so they are drawn again whenever any of this happens. */
const NEWS = [
  ...(["updateActor", "deleteActor", "updateScene", "createSetting", "updateSetting"] as const),
  ...(["createToken", "updateToken", "deleteToken", "createWall", "updateWall", "deleteWall"] as const),
  ...(["updateCombat", "deleteCombat"] as const),
];

export function hostComponents(): void {
  useHost({
    call: (operation, input) => askGM("lookUp", { operation, input }) as Promise<never>,
    reference: () => referenceAnswer().value,
    rules: switches,
    packs: readHomebrew,
    drafts,
  });
  registerViews();
  for (const hook of NEWS) Hooks.on(hook, () => redraw());
  Hooks.on("userConnected", (user, connected) => void (user.isGM && connected && retryLookups()));
  Hooks.once("ready", () => document.body.append(viewOf(dialogs)));
}
