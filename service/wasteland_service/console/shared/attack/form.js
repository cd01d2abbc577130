// An attack: the weapon and how it is used, the odds, and the button.

import { button, checkbox, field, note, numberBox, segments, select } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { lookUp, sheetOf } from "../lookups.js";
import { refusal } from "../refusal.js";
import { capitalized, choicesOf, nameOf } from "../words.js";
import { oddsView, working } from "./odds.js";
import { attackOf, attackPlan, choiceOf, wayKey, wayOf, weaponKey } from "./plan.js";
import { bestOptions } from "./ranking.js";
import { situationFields } from "./situation.js";

/** @import { Attack, Plan, Scene } from "./plan.js" */

const MOST_SEGMENTS = 3;

/**
 * The host picks the attacker and the target, and plays what `onAttack` is given. In a fight that is
 * `play(cause, (playing) => playing.act(...attack.steps), attack.played)`. A host with a map can draw what
 * `attackPlan` and `lineOfFire` give for the same scene, and pass a click on to `spotPicker`.
 * @param {Scene & {onAttack(attack: Attack): unknown, beside?: View, readOnly?: boolean}} props `beside` goes under
 *   the button: a refusal, or the switch for own dice. With `readOnly` there are odds, but no button.
 */
export function attackForm({ onAttack, beside, readOnly, ...scene }) {
  const { attacker, target } = scene;
  const [sheet, plan] = [sheetOf(attacker), attackPlan(scene)];
  if (!plan) {
    const unarmed = t("{name} has nothing to attack with.", { name: nameOf(attacker) });
    return h("div.attack-form", null, refusal(sheet.problem), sheet.value && note(unarmed));
  }
  const attack = attackOf(plan);
  /** @type {Answer<Schema.AttackOddsResult>} */
  const odds = attack
    ? lookUp(`${attack.operation}Odds`, attack.input, `odds ${attacker.ref}`)
    : { pending: Boolean(plan.swapped?.pending), problem: plan.swapped?.problem };
  const cost = odds.value && odds.value.actionPointCost + (plan.swapped?.value?.actionPointCost ?? 0);
  const bar = odds.pending ? undefined : barOf(scene, plan, odds);
  const isAlly = !plan.spot && attacker.team && attacker.team === target?.team;
  return h(
    "div.attack-form",
    { key: attacker.ref },
    weaponFields(scene, plan),
    placeFields(scene, plan),
    situationFields(scene, plan),
    h(
      "div.attack-odds",
      { "aria-busy": odds.pending },
      odds.value && oddsView(odds.value, plan, scene.hidesHitPoints),
      bar ? h("p.warning.attack-bar", null, bar) : refusal(odds.problem),
      isAlly && h("p.warning", null, t("{name} is on the same side.", { name: nameOf(target) })),
    ),
    !readOnly &&
      button(
        [buttonLabel(plan), cost !== undefined && h("small", null, t("{n} AP", { n: cost }))],
        () => attack && onAttack(attack),
        { class: "primary attack-button", "aria-disabled": !attack || Boolean(bar) },
      ),
    beside,
    h("div.attack-folds", null, odds.value && working(odds.value), bestOptions(scene, plan)),
  );
}

/** Why the attack cannot be made just now. @param {Scene} scene @param {Plan} plan @param {Answer<Schema.AttackOddsResult>} odds */
function barOf({ attacker, target, fight }, { spot }, { value, problem }) {
  const name = nameOf(attacker);
  if (!target && !spot) return t("Choose whom {name} attacks.", { name });
  if (problem?.details.status === 409) return t("Not possible now: {reason}.", { reason: problem.message });
  if (fight?.turn && fight.turn !== attacker.ref) return t("It is not {name}'s turn.", { name });
  return value?.affordable === false ? t("{name} has too few AP left for this.", { name }) : undefined;
}

/** @param {Plan} plan */
function buttonLabel({ spot, setting: { target } }) {
  if (spot) return t("Attack the spot");
  return target ? t("Attack {name}", { name: nameOf(target) }) : t("Attack");
}

/** @param {Schema.SheetWeapon} weapon */
function weaponLabel({ slot, figures }) {
  const name = capitalized(figures.name);
  if (slot === "OFFHAND") return t("{name} (off hand)", { name });
  if (slot === "BACKPACK") return t("{name} (backpack)", { name });
  return slot === "MOUNT" ? t("{name} (mounted)", { name }) : name;
}

/** @param {Scene} scene @param {Plan} plan */
function weaponFields({ attacker }, { weapons, weapon, swapped, ways, way, spot, aim }) {
  const { choose } = choiceOf(attacker);
  /** @type {import("../controls.js").Option[]} */
  const kinds = ways.map((each) => [wayKey(each), each.name]);
  /** @param {string} key */
  const pickWay = (key) =>
    choose({ way: ways.map(wayOf).find((each) => wayKey(each) === key), spot: undefined });
  return [
    h(
      "div.attack-fields",
      { key: "weapon" },
      field(
        t("Weapon"),
        select(
          weapons.map((each) => [weaponKey(each), weaponLabel(each)]),
          weaponKey(weapon),
          (key) => choose({ weapon: key, way: undefined, aim: undefined, spot: undefined }),
        ),
      ),
      way.canAim &&
        !spot &&
        field(
          t("Aim at"),
          select(choicesOf("Aim"), aim, (part) => choose({ aim: /** @type {Schema.Aim} */ (part) })),
        ),
    ),
    ways.length > MOST_SEGMENTS
      ? field(t("Kind of attack"), select(kinds, wayKey(way), pickWay))
      : ways.length > 1 && segments(t("Kind of attack"), kinds, wayKey(way), pickWay),
    swapped?.value &&
      note(t("It is taken in hand first, for {cost} AP.", { cost: swapped.value.actionPointCost })),
  ];
}

/** The spot that is attacked, or the end of a sweep's line. @param {Scene} scene @param {Plan} plan */
function placeFields({ attacker, target, measured }, { takesSpot, spot, sweeps, sweepTo, setting, choice }) {
  if (measured || !(takesSpot || sweeps)) return null;
  const { choose } = choiceOf(attacker);
  const name = sweeps ? "sweepTo" : "spot";
  /** @param {"x" | "y"} axis @param {string} label */
  const coordinate = (axis, label) =>
    field(
      label,
      numberBox(choice[name]?.[axis], (value) => choose({ [name]: { ...choice[name], [axis]: value } }), {
        placeholder: 0,
      }),
    );
  const both = [coordinate("x", t("Across (m)")), coordinate("y", t("Down (m)"))];
  const here = target?.position ?? attacker.position ?? {};
  /** @param {string} label @param {Partial<Schema.Position>} start @param {View} fields */
  const chosen = (label, start, fields) => [
    checkbox(label, Boolean(spot ?? sweepTo), (on) => choose({ [name]: on ? start : undefined })),
    (spot ?? sweepTo) && fields && h("div.attack-fields", { key: name }, fields),
  ];
  if (!sweeps) return chosen(t("At a spot on the ground"), here, attacker.position && both);
  const label = t("Choose where the sweep ends");
  return setting.distance === undefined
    ? chosen(label, stepPast(attacker.position ?? {}, here), both)
    : chosen(label, { x: setting.distance + 1 }, coordinate("x", t("Length of the sweep (m)")));
}

/** The square behind one place, as seen from another. @param {Schema.PositionInput} from @param {Schema.PositionInput} to */
const stepPast = (from, { x = 0, y = 0 }) => ({
  x: x + Math.sign(x - (from.x ?? 0)),
  y: y + Math.sign(y - (from.y ?? 0)),
});
