// Who attacks whom and how, the odds of it, and the button.

import { checkSituation, choose } from "../table/chosen.js";
import { problemOf } from "../shared/tasks.js";
import { typeNamed } from "../api/description.js";
import { sheetOf } from "../shared/lookups.js";
import { h } from "../shared/dom.js";
import { withPart } from "../shared/values.js";
import { nameOf, percent, words } from "../shared/words.js";

import { change, store } from "../table/store.js";
import {
  button,
  checkbox,
  field,
  figures,
  folded,
  note,
  numberBox,
  optionsOf,
  panel,
  segments,
  select,
} from "../shared/controls.js";
import { ownDiceSwitch } from "../ui/toolbar.js";
import { revealResult } from "../ui/log.js";
import { refusal, refusalOf } from "../shared/refusal.js";
import { sum } from "../shared/rules.js";
import { schemaFields } from "../ui/schema-form.js";
import { damageChart } from "./chart.js";
import { chooseAttack, fire, oddsOf, usualChoice } from "./plan.js";
import { freshTurnButton } from "./turns.js";

/** @import { Plan } from "./plan.js" */

const OPERATIONS = ["attack", "burst", "throw"];

/** @param {Table} table @param {Plan | null} plan */
export function attackPanel(table, plan) {
  if (!plan)
    return panel(
      "attack",
      "Attack",
      null,
      table.characters.length < 2 && note("An attack needs two characters. Add one."),
    );
  const { attacker, target, choice } = plan;
  const odds = oddsOf(table, plan);
  /** @type {import("../shared/controls.js").Option[]} */
  const cast = table.characters.map((each) => [each.ref, nameOf(each)]);
  const cost = odds.value && ` · ${odds.value.actionPointCost + odds.swapCost} AP`;
  const refused = problemOf("attack");
  return panel(
    "attack",
    "Attack",
    null,
    h(
      "div.pair",
      { key: "cast" },
      field(
        "Attacker",
        select(cast, attacker.ref, (ref) => choose("attacker", ref)),
      ),
      field(
        "Target",
        select(cast, target.ref, (ref) => choose("target", ref)),
      ),
    ),
    manner(plan),
    h(
      "div.odds.stack",
      { "aria-busy": odds.pending },
      odds.value && oddsView(odds.value, plan),
      // Unlabelled, this would read as a failure of the roll that has just used up the AP.
      odds.problem?.details.status === 409 && h("h3", null, `Why the next ${choice.operation} is barred`),
      refusal(odds.problem),
      odds.value?.affordable === false && note("There are too few AP left for this."),
      (odds.value?.affordable === false || odds.problem?.details.code === "NOT_ENOUGH_ACTION_POINTS") &&
        freshTurnButton(table, attacker),
    ),
    button([`Roll the ${choice.operation}`, cost], async () => (await fire(plan)) && revealResult(), {
      class: "primary fire",
    }),
    refused?.message !== odds.problem?.message && refusal(refused),
    ownDiceSwitch(),
    h(
      "div.folds",
      null,
      odds.value &&
        folded(
          "What goes into the roll",
          sum(odds.value.modifiers.filter((/** @type {Json} */ each) => each.appliesTo === "hit")),
        ),
      situation(table),
    ),
  );
}

/** @param {Plan} plan */
function manner({ attacker, target, choice, weapons, weapon }) {
  const alter = (/** @type {Json} */ changes) => chooseAttack(attacker, { ...choice, ...changes });
  /** @type {import("../shared/controls.js").Option[]} */
  const arms = weapons.map(({ slot, figures: { name } }, place) => [
    String(place),
    slot && slot !== "MAIN" ? `${name} (${slot.toLowerCase()})` : name,
  ]);
  const techniques = weapon?.attacks.flatMap((/** @type {Json} */ each) => each.technique ?? []) ?? [];
  const aims = choice.operation !== "burst";
  const spot = (/** @type {boolean} */ on) =>
    alter({ targetPoint: on ? { x: target.position.x, y: target.position.y + 1 } : undefined });
  return [
    h(
      "div.pair",
      { key: "manner" },
      field(
        "Weapon",
        select(arms, String(weapons.indexOf(weapon)), (place) =>
          chooseAttack(attacker, usualChoice(weapons[Number(place)])),
        ),
      ),
      field(
        "Aim at",
        select(optionsOf(typeNamed("Aim").enum), (aims && choice.aim) || "TORSO", (aim) => alter({ aim }), {
          disabled: !aims,
        }),
      ),
    ),
    segments("Kind of attack", optionsOf(OPERATIONS), choice.operation, (operation) =>
      alter({ operation, targetPoint: undefined }),
    ),
    choice.operation === "attack" &&
      techniques.length > 0 &&
      field(
        "Technique",
        select([["", "None"], ...optionsOf(techniques)], choice.technique, (technique) =>
          alter({ technique }),
        ),
      ),
    choice.operation === "throw" && checkbox("At a spot on the ground", Boolean(choice.targetPoint), spot),
    choice.operation !== "attack" &&
      attacker.offhandWeapon &&
      checkbox("With both hands", choice.bothHands, (bothHands) => alter({ bothHands })),
  ];
}

/** @param {Json} odds @param {Plan} plan */
function oddsView(odds, { target, choice }) {
  if (choice.targetPoint)
    return figures([
      ["To hit", percent(odds.hit)],
      ["Fumble", percent(odds.criticalMiss)],
    ]);
  return [
    figures([
      ["To hit", percent(odds.hit)],
      ["Mean damage", odds.meanDamage.toFixed(1)],
      ["Crit", percent(odds.criticalHit)],
      ["Kill", percent(odds.kill)],
    ]),
    (odds.interceptedBy || odds.blocked) && h("p.warning", null, odds.summary),
    damageChart(odds.damage, sheetOf(target).value?.state.hitPoints),
  ];
}

/** @param {Table} table */
function situation({ situation: current }) {
  /** @param {(string | number)[]} path @param {Json} value */
  const put = (path, value) =>
    change("situation", async (table) => {
      const edited = withPart(table.situation, path, value);
      await checkSituation(edited);
      return { situation: edited };
    });
  const switches = typeNamed("RuleSwitchesInput");
  const editor = { put, complaintAt: () => undefined };
  const inForce = [
    current.lighting && current.lighting !== "FULL" && words(current.lighting),
    (current.cover?.full || current.cover?.half) && "obstacles",
    current.modifier && "GM's modifier",
  ];
  return h(
    "details",
    { key: "situation" },
    h(
      "summary",
      null,
      "Light, obstacles and house rules",
      inForce.filter(Boolean).map((text) => h("span.tag", null, text)),
    ),
    h(
      "div.stack",
      null,
      h(
        "div.pair",
        null,
        field(
          "Lighting",
          select(optionsOf(typeNamed("Lighting").enum), current.lighting ?? "FULL", (value) =>
            put(["lighting"], value),
          ),
        ),
        field(
          "GM's modifier",
          numberBox(current.modifier, (value) => put(["modifier"], value), { placeholder: 0 }),
        ),
        field(
          "Full covers",
          numberBox(current.cover?.full, (value) => put(["cover", "full"], value), {
            placeholder: 0,
            min: 0,
          }),
        ),
        field(
          "Half covers",
          numberBox(current.cover?.half, (value) => put(["cover", "half"], value), {
            placeholder: 0,
            min: 0,
          }),
        ),
      ),
      refusalOf("situation"),
      note("These count obstacles. Characters in the way are found from the map."),
      folded(
        "Optional rules",
        schemaFields(switches, Object.keys(switches.properties), current.rules, editor, ["rules"]),
      ),
    ),
  );
}
