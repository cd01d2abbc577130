// The sheet's first page: the turn, conditions and attacks.
import { draggable } from "../../dragging.js";
import { tokenOf } from "../../selection.js";
import type { Schema } from "../../system.js";
import { attackLabel, openAttack } from "../attack-dialog.js";
import { working } from "../breakdown.js";
import { button, field, h, numberInput, problem, section, select, words } from "../dom.js";
import type { Child } from "../dom.js";
import { SLOTS } from "./view.js";
import type { View } from "./view.js";

export function combatPage(view: View): Child {
  const { state, armorClass, thresholds, weapons } = view.sheet;
  return [
    state.refusal && problem(state.refusal.detail),
    h(
      "div.tiles",
      {},
      h("div.tile", { title: working(armorClass) }, h("b", {}, armorClass.value), h("span", {}, "Armour class")),
      thresholds.map((each) =>
        h("div.tile", { title: working(each) }, h("b", {}, each.value), h("span", {}, `${words(each.damageType)} DT`)),
      ),
    ),
    turn(view),
    conditions(view),
    section(
      "Attacks",
      weapons.map((each) => weapon(view, each)),
    ),
  ];
}

function turn({ character, scratch, act }: View): HTMLElement {
  const stances = ["STANDING", "CROUCHING", "PRONE"] as const;
  return section(
    "Turn",
    h(
      "div.row.wrap",
      {},
      field(
        "Stance",
        select("Stance", stances, character.stance, (stance) => act("changeStance", { stance })),
      ),
      button("Stand up", () => act("standUp", {})),
      field(
        "Metres",
        numberInput("Metres", scratch.metres, (metres) => (scratch.metres = metres), { min: 0 }),
      ),
      button("Move", () => act("move", { distance: scratch.metres ?? 0 })),
      h("span.grow", {}),
      button("Start turn", () => act("startTurn", {})),
      button("End turn", () => act("endTurn", {})),
    ),
  );
}

function conditions({ sheet: { state }, edit }: View): Child {
  const chips = state.conditions.map(({ kind, name, text, rounds }) =>
    h(
      "span.chip",
      { title: text },
      rounds ? `${name} (${rounds})` : name,
      button("×", () => edit({ list: "conditions", find: { kind }, value: null }), { "aria-label": `Remove ${name}` }),
    ),
  );
  if (state.poisonLevel) chips.push(h("span.chip", {}, `poison, level ${state.poisonLevel}`));
  return chips.length > 0 && section("Conditions", h("div.row.wrap", {}, chips));
}

function weapon(view: View, held: Schema.SheetWeapon): HTMLElement {
  const rows = held.attacks.map((attack) => {
    const label = attackLabel(held, attack);
    // An unlinked character's sheet in the sidebar stands for whichever of its tokens is selected.
    const selected = () => view.actor.getActiveTokens(false, false).find(({ controlled }) => controlled)?.document;
    const open = () => openAttack(tokenOf(view.actor) ?? selected(), label);
    return h(
      "div.attack-row",
      {},
      draggable(button(held.slot ? attack.name : label, open, { "aria-label": label, disabled: !held.ready }), {
        actor: view.actor.uuid,
        name: label,
        attack: label,
      }),
      h("span", { title: working(attack.hitChance) }, h("b", {}, attack.hitChance.value), " to hit"),
      h(
        "span",
        { title: working(attack.damageBonus) },
        h("b", {}, attack.damage),
        attack.rounds > 1 && ` × ${attack.rounds}`,
      ),
      h("span", {}, h("b", {}, attack.actionPoints?.value ?? "All"), " AP"),
      held.ready && attack.refusal && !view.sheet.state.refusal && h("p.barred", {}, attack.refusal.detail),
    );
  });
  return h("div.entry", {}, held.slot && handling(view, held.slot, held.figures), rows);
}

function handling({ character, act }: View, slot: Schema.WeaponSlot, figures: Schema.WeaponFigures): HTMLElement {
  const { loaded, quantity, dropped, jammed, setUp } = character[SLOTS[slot].field] ?? {};
  const count = loaded === undefined ? quantity !== undefined && `${quantity} left` : `${loaded} loaded`;
  const handle = (
    label: string,
    action: "pickUp" | "clearJam" | "setUpWeapon" | "reload" | "stowWeapon" | "swapWeapon",
  ) => button(label, () => act(action, { slot }), { "aria-label": `${label}: ${figures.name}` });
  return h(
    "div.row",
    {},
    h("strong", {}, figures.name),
    h("span.note.grow", {}, [SLOTS[slot].label, count].filter(Boolean).join(" · ")),
    dropped && handle("Pick up", "pickUp"),
    jammed && handle("Clear jam", "clearJam"),
    figures.setUpRounds > 0 && !setUp && handle("Set up", "setUpWeapon"),
    figures.magazine !== null && handle("Reload", "reload"),
    slot === "MAIN" ? handle("Stow", "stowWeapon") : slot !== "MOUNT" && handle("Swap in", "swapWeapon"),
  );
}
