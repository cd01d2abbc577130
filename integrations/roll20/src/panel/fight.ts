// An attack, and the rest of a turn. The panel cannot see the map, so distances are typed.
import { firstOf, whoField } from "../../../../service/wasteland_service/console/shared/actions/fields.js";
import { attackForm } from "../../../../service/wasteland_service/console/shared/attack/form.js";
import { attackPlan, choiceOf } from "../../../../service/wasteland_service/console/shared/attack/plan.js";
import type { Attack } from "../../../../service/wasteland_service/console/shared/attack/plan.js";
import {
  button,
  field,
  note,
  numberBox,
  tag,
} from "../../../../service/wasteland_service/console/shared/controls.js";
import { h } from "../../../../service/wasteland_service/console/shared/dom.js";
import { draft } from "../../../../service/wasteland_service/console/shared/drafts.js";
import { t } from "../../../../service/wasteland_service/console/shared/language.js";
import { sheetOf } from "../../../../service/wasteland_service/console/shared/lookups.js";
import { refusalOf } from "../../../../service/wasteland_service/console/shared/refusal.js";
import { nameOf } from "../../../../service/wasteland_service/console/shared/words.js";
import { play, titleOf } from "../play.js";
import type { Play } from "../play.js";
import { ownDiceSwitch, runRequest } from "./parts.js";
import type { Seat } from "./parts.js";

/** Where a bystander stands, in metres from the target. With neither figure, it is not near. */
type Offset = { beyond?: number; aside?: number };

export function fightTab({ settings, character, others }: Seat): View {
  const { ref, team } = character;
  const cause = `fight/${ref}`;
  const [picked, keep] = draft(cause, { target: "" });
  const { spot, way } = attackPlan({ attacker: character }) ?? {};
  const foe = others.find((each) => !team || each.team !== team);
  const target = spot ? undefined : (firstOf(others, picked.target) ?? foe ?? others.at(0));
  const { bystanders, fields } = nearby(character, target, others);

  function onAttack({ swap, operation, input, played }: Attack) {
    async function attack(playing: Play) {
      if (swap)
        await runRequest(
          playing,
          { operation: "swapWeapon", input: swap },
          titleOf(character, t("Swap weapons")),
        );
      await runRequest(playing, { operation, input }, titleOf(character, way?.name ?? t("Attack")));
    }
    return play(cause, attack, played);
  }
  return [
    target && whoField(t("Target"), others, target, (each) => keep({ target: each })),
    others.length === 0 && note(t("To attack someone, first bring them in under Add.")),
    attackForm({
      attacker: character,
      target,
      bystanders,
      onAttack,
      beside: [refusalOf(cause), turnButtons(character), ownDiceSwitch(settings), fields],
    }),
  ];
}

/** Those who have been placed near the target or the spot, and the fields that place them. */
function nearby(attacker: Character, target: Character | undefined, others: Character[]) {
  const [offsets, keep] = draft(
    `near/${target?.ref ?? ""}/${attacker.ref}`,
    {} as Record<string, Offset | undefined>,
  );
  const distance = choiceOf(attacker).choice.distance ?? 1;
  const rest = others.filter((each) => each !== target);
  const bystanders = rest.flatMap((each) => {
    const { beyond, aside } = offsets[each.ref] ?? {};
    if ((beyond ?? aside) === undefined) return [];
    return { ...each, position: { x: distance + (beyond ?? 0), y: aside ?? 0 } };
  });
  const metres = (label: string, { ref }: Character, axis: keyof Offset) =>
    field(
      label,
      numberBox(offsets[ref]?.[axis], (value) => keep({ [ref]: { ...offsets[ref], [axis]: value } })),
    );
  const placing = (each: Character) =>
    h(
      "fieldset.pair.bystander",
      { key: each.ref },
      h("legend", null, nameOf(each)),
      metres(t("Metres beyond"), each, "beyond"),
      metres(t("Metres aside"), each, "aside"),
    );
  const fields =
    rest.length > 0 &&
    h(
      "details",
      null,
      h(
        "summary",
        null,
        t("Who is near the target"),
        bystanders.map((each) => tag(nameOf(each))),
      ),
      h("div.stack", null, rest.map(placing)),
    );
  return { bystanders, fields };
}

/** A button that only mends a mishap shows when there is one. */
function turnButtons(character: Character): View {
  const { ref, weapon, stance, conditions = [] } = character;
  const cause = `turn/${ref}`;
  const figures = sheetOf(character).value?.weapons.find(({ slot }) => slot === "MAIN")?.figures;
  const isDown =
    (stance ?? "STANDING") !== "STANDING" || conditions.some(({ kind }) => kind === "knocked-down");
  const actions = [
    [t("Start turn"), "startTurn", true],
    [t("Reload"), "reload", figures?.magazine],
    [t("Set up the weapon"), "setUpWeapon", figures?.setUpRounds && !weapon?.setUp],
    [t("Clear the jam"), "clearJam", weapon?.jammed],
    [t("Pick up"), "pickUp", weapon?.dropped],
    [t("Stand up"), "standUp", isDown],
    [t("End turn"), "endTurn", true],
  ] as const;
  const buttons = actions
    .filter(([, , isShown]) => isShown)
    .map(([label, operation]) => {
      const act = async (playing: Play) =>
        void (await playing.run(operation, { character: playing.character(ref) }, titleOf(character, label)));
      return button(label, () => play(cause, act), { key: operation });
    });
  return [h("div.row.turn", null, buttons), refusalOf(cause)];
}
