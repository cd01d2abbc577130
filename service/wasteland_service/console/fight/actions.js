// What else the one who is acting can do.

import { dismiss } from "../shared/tasks.js";
import { h } from "../shared/dom.js";
import { nameOf } from "../shared/words.js";
import { characterAt } from "../table/characters.js";
import { play } from "../table/play.js";
import { store } from "../table/store.js";
import { button, panel } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { revealResult } from "../ui/log.js";
import { OperationForm } from "../ui/operation-form.js";
import { refusalOf } from "../shared/refusal.js";

/** @param {Table} table @param {Character} actor */
export function actionsPanel(table, actor) {
  const { ref } = actor;
  const inCombat = table.order.length > 0;
  /** @param {string} label @param {string} operation */
  const atOnce = (label, operation) =>
    button(label, async () => {
      const played = await play("actions", (playing) =>
        playing.run(operation, { character: characterAt(playing.table, ref) }),
      );
      if (played) revealResult();
    });
  /** @param {string} label @param {string} operation @param {Json} draft */
  const asking = (label, operation, draft) =>
    button(
      `${label}…`,
      async () => {
        const form = new OperationForm(operation, draft);
        dismiss();
        if (await openDialog(label, (close) => form.view(() => close(true)))) revealResult();
      },
      { "aria-haspopup": "dialog" },
    );
  return panel(
    "actions",
    "Other actions",
    h("span.note", null, nameOf(actor)),
    h(
      "div.buttons",
      null,
      atOnce("Reload", "reload"),
      atOnce("Stand up", "standUp"),
      atOnce("Clear jam", "clearJam"),
      asking("Move", "move", { character: ref, to: actor.position, terrain: undefined, gait: undefined }),
      asking("Stance", "changeStance", { character: ref, stance: "CROUCHING" }),
      asking("Swap", "swapWeapon", { character: ref, slot: actor.offhandWeapon ? "OFFHAND" : "BACKPACK" }),
      asking("Pick up", "pickUp", { character: ref }),
      asking("Heal", "heal", { healer: ref, patient: ref, treatment: "FIRST_AID", inCombat }),
      asking("Chem", "takeChem", { character: ref, chem: "stimpak", inCombat }),
      asking("Check", "check", { character: ref, skill: "SNEAK", modifier: undefined }),
      asking("Poison", "poisonTick", {
        character: ref,
        rounds: 0,
        antidote: undefined,
        dose: { kind: "ORDINARY", points: 5 },
      }),
    ),
    refusalOf("actions"),
    h("a.note", { href: "#operations" }, "Every other operation"),
  );
}
