// The system's buttons among Foundry's own: the token tools, and those of the combat tracker.
import { choicesOf, term } from "../../../service/wasteland_service/console/shared/words.js";
import { MACROS } from "./macros.js";
import { lightOf } from "./storage/fight.js";
import { SYSTEM, attempt, t } from "./system.js";
import type { Schema } from "./system.js";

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

/** A GM picks the light. The players are told of any but full. */
function lightLine(combat: Combat.Implementation): HTMLElement | false {
  const [lighting, line] = [lightOf(combat), document.createElement("label")];
  if (!game.user.isGM) {
    line.append(t("Light: {light}", { light: term("Lighting", lighting) }));
    return lighting !== "FULL" && line;
  }
  const menu = document.createElement("select");
  menu.append(...choicesOf("Lighting").map(([value, label]) => new Option(label, value, false, value === lighting)));
  menu.addEventListener("change", () => void attempt(combat.setFlag(SYSTEM, "lighting", menu.value as Schema.Lighting)));
  line.append(t("Light"), menu);
  return line;
}

export function addTrackerButtons(combat: Combat.Implementation | null | undefined, tracker: HTMLElement): void {
  // The tracker is drawn in parts, so the last row may still be there.
  tracker.querySelector(".wr-tracker")?.remove();
  if (!combat?.turns.length) return;
  const { isGM } = game.user;
  const current = combat.started ? combat.combatant : undefined;
  const controls = [
    current?.isOwner && button(t("Delay"), () => combat.delayTurn()),
    current && isGM && button(t("Play this turn"), () => combat.autoPlay()),
    isGM && button(t("Rate"), () => combat.rate()),
    lightLine(combat),
  ];
  const row = Object.assign(document.createElement("div"), { className: "wr-tracker" });
  row.append(...controls.filter((each) => each instanceof HTMLElement));
  tracker.querySelector(".combat-tracker-header")?.append(row);
}
