// The system's buttons among Foundry's own: the token tools, and those of the combat tracker.
import { MACROS } from "./macros.js";
import { t } from "./system.js";

export function addTokenTools(controls: Record<string, foundry.applications.ui.SceneControls.Control>): void {
  const tools = controls.tokens?.tools;
  if (!tools) return;
  const add = (name: string, title: string, icon: string, press: () => unknown) => {
    const order = Object.keys(tools).length + 1;
    tools[name] = { name, title, icon: `fa-solid fa-${icon}`, order, button: true, onChange: () => void press() };
  };
  add("wastelandAttack", t("Attack the target"), "gun", MACROS.attack);
  add("wastelandThrow", t("Throw at a spot"), "bomb", MACROS.throwAtSpot);
  add("wastelandLoot", t("Loot the target"), "sack-dollar", MACROS.loot);
}

function button(label: string, press: () => Promise<unknown>): HTMLElement {
  const element = Object.assign(document.createElement("button"), { type: "button", textContent: label });
  element.addEventListener("click", async ({ detail }) => {
    if (detail > 1) return;
    element.disabled = true;
    await press();
    element.disabled = false;
  });
  return element;
}

export function addTrackerButtons(combat: Combat.Implementation | null | undefined, tracker: HTMLElement): void {
  // The tracker is drawn in parts, so the last row may still be there.
  tracker.querySelector(".wr-tracker")?.remove();
  if (!combat?.turns.length) return;
  const { isGM } = game.user;
  const current = combat.started ? combat.combatant : undefined;
  const buttons = [
    current?.isOwner && button(t("Delay"), () => combat.delayTurn()),
    current && isGM && button(t("Play this turn"), () => combat.autoPlay()),
    isGM && button(t("Rate"), () => combat.rate()),
  ];
  const row = Object.assign(document.createElement("div"), { className: "wr-tracker" });
  row.append(...buttons.filter((each) => each instanceof HTMLElement));
  tracker.querySelector(".combat-tracker-header")?.append(row);
}
