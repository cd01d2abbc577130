// What Foundry adds to the console's sheet: the buttons that play, and what each line is when it is dragged.
import { menuField, numberField } from "../../../../service/wasteland_service/console/shared/actions/fields.js";
import { button, note, panel } from "../../../../service/wasteland_service/console/shared/controls.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { draft } from "../../../../service/wasteland_service/console/shared/drafts.js";
import type { Subject } from "../../../../service/wasteland_service/console/shared/sheet/types.js";
import { choicesOf } from "../../../../service/wasteland_service/console/shared/words.js";
import type { Dragged } from "../dragging.js";
import type { Action } from "../gm/actions.js";
import { act, fightOf } from "../host/characters.js";
import { ownDiceSwitch } from "../host/own-dice.js";
import { tokenInHand } from "../selection.js";
import { attempt, t } from "../system.js";
import type { Result, Schema } from "../system.js";
import { openForm } from "./actions.js";
import { attackLabel, openAttack } from "./attack.js";
import { openCheck } from "./checks.js";
import { openBuilder, openLevelUp } from "./growth.js";
import { jsonEditor } from "./json.js";

type Someone = Actor.Implementation;

function small(text: string, work: () => Promise<unknown>, label?: string): View {
  return button(text, () => attempt(work()), { class: "small", "aria-label": label });
}

export function draggedFrom({ uuid: actor }: Someone, subject: Subject): Dragged {
  switch (subject.kind) {
    case "attribute":
      return { actor, name: subject.attribute.name, check: { attribute: subject.attribute.attribute } };
    case "skill":
      return { actor, name: subject.skill.name, check: { skill: subject.skill.skill } };
    case "weapon":
      return { actor, name: subject.weapon.figures.name, attack: subject.weapon.figures.name };
    case "attack":
      return { actor, name: attackLabel(subject), attack: attackLabel(subject) };
    case "item": {
      const { name, place, choice, quantity, catalogId, thing } = subject.item;
      // By the time of the drop, another thing may have come to its place in the inventory.
      const named = thing.catalogId ? { catalogId } : thing.name ? { name: thing.name } : choice;
      return { actor, name, item: { ...(place === "INVENTORY" ? named : choice), quantity } };
    }
  }
}

function weaponButtons(actor: Someone, { slot, figures }: Schema.SheetWeapon): View {
  const thing = { thing: figures.name };
  const handle = (text: string, label: string, action: Action) =>
    small(text, () => act(actor, action, { slot }), label);
  return (
    slot && [
      figures.magazine !== null && handle(t("Reload"), t("Reload {thing}", thing), "reload"),
      figures.setUpRounds > 0 && handle(t("Set up"), t("Set up {thing}", thing), "setUpWeapon"),
      slot === "MAIN"
        ? handle(t("Stow"), t("Stow {thing}", thing), "stowWeapon")
        : slot !== "MOUNT" && handle(t("Swap in"), t("Swap in {thing}", thing), "swapWeapon"),
    ]
  );
}

export function buttonsFor(actor: Someone): (subject: Subject) => View {
  const check = (name: string, tested: string) =>
    small(t("Check"), () => openCheck(actor, tested), t("Check {name}", { name }));
  return (subject) => {
    switch (subject.kind) {
      case "attribute":
        return check(subject.attribute.name, `attribute/${subject.attribute.attribute}`);
      case "skill":
        return check(subject.skill.name, `skill/${subject.skill.skill}`);
      case "weapon":
        return weaponButtons(actor, subject.weapon);
      case "attack":
        return small(
          t("Attack"),
          () => openAttack(tokenInHand(actor), subject),
          t("Attack with {attack}", { attack: attackLabel(subject) }),
        );
      case "item": {
        const { name, table, catalogId, thing } = subject.item;
        if (["weapons", "armor", "ammunition"].includes(table ?? "")) return null;
        const use = () =>
          table === "chems"
            ? openForm(actor, "chem", { chem: catalogId })
            : act(actor, "useItem", catalogId ? { catalogId } : { name: thing.name });
        return small(t("Use"), use, t("Use {thing}", { thing: name }));
      }
    }
  };
}

function turnPanel(actor: Someone, { stance = "STANDING" }: Character): View {
  const [{ metres }, keep] = draft<{ metres?: number }>(`move/${actor.uuid}`, {});
  const deed = (text: string, action: Action, options?: object) =>
    button(text, () => attempt(act(actor, action, options)));
  return panel(
    "wr-turn",
    t("Turn"),
    ownDiceSwitch(),
    h(
      "div.row.foot",
      null,
      menuField(t("Stance"), choicesOf("Stance"), stance, (picked) =>
        attempt(act(actor, "changeStance", { stance: picked })),
      ),
      deed(t("Stand up"), "standUp"),
      numberField(t("Metres"), metres ?? null, (typed) => keep({ metres: typed ?? undefined }), {
        min: 0,
        placeholder: 1,
      }),
      deed(t("Move"), "move", { distance: metres ?? 1 }),
      !fightOf(actor) && deed(t("Start turn"), "startTurn"),
      deed(t("End turn"), "endTurn"),
    ),
  );
}

export function extraAt(
  actor: Someone,
  character: Character,
  sheet?: Result<"characterSheet">,
): (place: string) => View {
  const build = (style: string) => button(t("Build a character"), () => openBuilder(actor), { class: style });
  const isBlank = !character.creature && !character.skills?.length && !character.experience;
  const places: Record<string, () => View> = {
    heading: () =>
      h(
        "div.row",
        null,
        isBlank && build("small strong"),
        small(t("Heal"), () => openForm(actor, "heal")),
        small(t("Take a chem"), () => openForm(actor, "chem")),
        button(t("Level up"), () => openLevelUp(actor), {
          class: sheet?.experienceToNext === 0 ? "small strong" : "small",
        }),
      ),
    stats: () => turnPanel(actor, character),
    gear: () =>
      fightOf(actor) &&
      note(t("In a fight, handling weapons and armour costs AP, and waits for the character's turn.")),
    about: () => [!isBlank && build("small"), jsonEditor(actor, character)],
    dose: ownDiceSwitch,
  };
  return (place) => places[place]?.();
}
