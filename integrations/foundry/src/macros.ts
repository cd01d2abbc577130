// What macros can call, as `wastelandRules`, and the macros that are made by dragging from a sheet to the hotbar.
// Worlds keep their macros for ever, so these names and arguments must last.
import { isDragged } from "./dragging.js";
import type { Check, Dragged } from "./dragging.js";
import { act } from "./host/characters.js";
import { askGM } from "./relay.js";
import { selectedToken, targetedToken, tokenInHand } from "./selection.js";
import { actorAt } from "./storage/character.js";
import { Declined, attempt, t } from "./system.js";
import { openAttack, openThrow } from "./views/attack.js";

/** The actor with this uuid or, with none, that of the selected token. */
function chosen(uuid?: string) {
  const actor = uuid ? actorAt(uuid) : selectedToken()?.actor;
  if (!actor) throw new Declined(uuid ? t("That character is no longer in this world.") : t("Select one token."));
  const token = tokenInHand(actor);
  return { actor: token?.actor ?? actor, token };
}

async function loot(uuid?: string): Promise<void> {
  const [{ actor }, body] = [chosen(uuid), targetedToken()];
  if (!body) throw new Declined(t("Target one token: point at it and press T."));
  await askGM("loot", { body: body.uuid, taker: actor.uuid });
}

function attempted(work: () => unknown): Promise<boolean> {
  return attempt(Promise.resolve().then(work));
}

export const MACROS = {
  attack: (label?: string, actor?: string) => attempted(() => openAttack(chosen(actor).token, label)),
  throwAtSpot: (actor?: string) => attempted(() => openThrow(chosen(actor).token)),
  check: (check: Check, actor?: string) => attempted(() => act(chosen(actor).actor, "check", check)),
  useItem: (item: { catalogId?: string; name?: string }, actor?: string) =>
    attempted(() => act(chosen(actor).actor, "useItem", item)),
  loot: (actor?: string) => attempted(() => loot(actor)),
};

function callFor(dragged: Dragged): [keyof typeof MACROS, unknown, icon: string] {
  if ("attack" in dragged) return ["attack", dragged.attack, "sword"];
  if ("check" in dragged) return ["check", dragged.check, "d10-grey"];
  const { place, catalogId } = dragged.item;
  if (place && place !== "ARMOR" && place !== "INVENTORY") return ["attack", dragged.name, "sword"];
  return ["useItem", catalogId ? { catalogId } : { name: dragged.name }, "item-bag"];
}

/** For Foundry's hook, to which `false` says that the drop has been dealt with. */
export function dropOnHotbar(data: object, slot: number): false | undefined {
  if (!isDragged(data)) return undefined;
  const [call, argument, icon] = callFor(data);
  const command = `wastelandRules.${call}(${JSON.stringify(argument)}, ${JSON.stringify(data.actor)});`;
  void attempted(async () => {
    const macro =
      game.macros.find((each) => each.command === command && each.isAuthor) ??
      (await Macro.create({ name: data.name, type: "script", img: `icons/svg/${icon}.svg`, command }));
    if (macro) await game.user.assignHotbarMacro(macro, slot);
  });
  return false;
}
