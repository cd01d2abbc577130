// The turn that is under way: whose it is, what last happened, and what can be done.

import { attackForm } from "../shared/attack/form.js";
import { aimAtSpot, attackPlan, spotPicker } from "../shared/attack/plan.js";
import { button, folded, note, segments } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { lookUp } from "../shared/lookups.js";
import { refusal, refusalOf } from "../shared/refusal.js";
import { resultCard } from "../shared/result/card.js";
import { vitals } from "../shared/sheet/vitals.js";
import { nameOf } from "../shared/words.js";
import { teamClass } from "../table/characters.js";
import { fightOf, onMap } from "../table/fight.js";
import { revealResult } from "../ui/log.js";
import { ownDiceSwitch } from "../ui/toolbar.js";
import { act } from "./acting.js";
import { aimOfForm, aimOfOption } from "./aim.js";
import { isLeftToItself, pause, playItself } from "./autoplay.js";
import { deedButtons } from "./deeds.js";
import { outcome } from "./ending.js";
import { leftovers } from "./leftovers.js";
import {
  attackList,
  chancesToHit,
  groups,
  optionList,
  optionsIn,
  previewed,
  targetField,
} from "./options.js";
import { firstFoe } from "./sides.js";

/** @import { Focus } from "./meanings.js" */
/** @import { Step } from "./steps.js" */

/** @typedef {{group: import("./options.js").Group, target?: string, measuring?: boolean}} Picks */
/** @typedef {{body: View, focus: Focus}} Part Something for the panel, and what it wants of the map. */

/** What has been picked in this turn. None of it passes to the next, whose foes may be this one's friends. @param {Table} table */
function picksOf({ round, turn }) {
  const [kept, keep] = draft("fight/turn", { turn: "", picks: /** @type {Picks} */ ({ group: "best" }) });
  const now = `${round} ${turn}`;
  /** @type {Picks} */
  const picks = kept.turn === now ? kept.picks : { group: "best" };
  return {
    picks,
    pick: (/** @type {Partial<Picks>} */ changes) => keep({ turn: now, picks: { ...picks, ...changes } }),
  };
}

/** @param {Table} table @param {Character} attacker @param {Character | undefined} target @returns {Part} */
function madeToMeasure(table, attacker, target) {
  const situation = { modifier: table.situation.modifier };
  const scene = { attacker, target, fight: fightOf(table), situation };
  const onAttack = (/** @type {import("../shared/attack/plan.js").Attack} */ { steps, played }) =>
    act("attack", steps, played);
  return {
    body: attackForm({ ...scene, onAttack, beside: refusalOf("attack") }),
    focus: {
      aim: aimOfForm(scene),
      pickSpot: spotPicker(scene),
    },
  };
}

/** @param {Table} table @param {Character} actor @param {Answer<Result<"fightOptions">>} answer @returns {Part} */
function choices(table, actor, { value, pending, problem }) {
  const { picks, pick } = picksOf(table);
  const { options = [], squares = [] } = value?.turn === actor.ref ? value : {};
  const isStale = pending || Boolean(problem);
  const everyone = onMap(table);
  const target =
    everyone.find(({ ref }) => ref === picks.target && ref !== actor.ref) ??
    everyone.find(({ ref }) => ref === options.find(({ odds }) => odds)?.target) ??
    firstFoe(actor, everyone);
  /** @param {string} ref */
  function pickTarget(ref) {
    if (ref === actor.ref) return pick({ group: "best" });
    if (attackPlan({ attacker: actor })?.spot) aimAtSpot(actor);
    pick({ group: "attack", target: ref });
  }
  const isAttack = picks.group === "attack";
  const measured = isAttack && picks.measuring ? madeToMeasure(table, actor, target) : undefined;
  const shown = optionsIn(options, picks.group, target?.ref);
  const option = measured ? undefined : previewed(shown);
  const aim = option && aimOfOption(table, actor, option);
  const chances = chancesToHit(option?.odds ? [option, ...options] : options);
  function list() {
    const buttons = optionList(table, shown, isStale);
    if (picks.group === "other")
      return [deedButtons(table, actor), buttons && folded(t("Delay the turn"), buttons)];
    if (isAttack) return value && attackList(table, shown, isStale, target);
    return buttons || (!isStale && note(t("Nothing of this kind can be done now.")));
  }
  return {
    body: [
      segments(t("Kind of option"), groups(), picks.group, (group) =>
        pick({ group: /** @type {Json} */ (group) }),
      ),
      isAttack &&
        h(
          "div.row.foot.grow",
          null,
          targetField(actor, everyone, target, pickTarget),
          button(measured ? t("Back to the list") : t("Custom attack"), () => pick({ measuring: !measured })),
        ),
      measured?.body ?? list(),
    ],
    focus: {
      squares,
      pick: pickTarget,
      ...(measured?.focus ?? {
        aim: aim ?? (isAttack ? { shapes: null, keys: [], marks: [], target: target?.ref } : undefined),
        marks: chances,
      }),
    },
  };
}

/** @param {Table} table @param {Character | undefined} actor @returns {Part} */
function byHand(table, actor) {
  const fight = fightOf(table);
  /** @type {Answer<Result<"fightOptions">>} */
  const answer = fight.characters?.length ? lookUp("fightOptions", { fight }, "options") : { pending: false };
  const { value, pending, problem } = answer;
  const expected = table.progress.over ? undefined : actor?.ref;
  // Sheets can be edited in other views, and only a step lets the fight take that in.
  const isBehind =
    problem?.details.cause === "undecided" ||
    (value &&
      !pending &&
      !problem &&
      ((value.turn ?? undefined) !== expected || !(expected || table.progress.over)));
  if (isBehind) {
    const go = button(t("Bring the fight up to date"), () => act("turn", []), { class: "strong" });
    return { body: [note(t("Something has changed that bears on whose turn it is.")), go], focus: {} };
  }
  if (table.progress.over || !fight.characters?.length)
    return { body: [refusal(problem), outcome(table, actor)], focus: {} };
  if (!actor) return { body: refusal(problem), focus: {} };
  const { body, focus } = choices(table, actor, answer);
  return { body: [refusal(problem), body], focus };
}

/** @param {Step} step */
const told = ({ reason, result }) => [reason && h("em", null, reason), " ", result.summary];

/** @param {Call | undefined} made */
const lastResult = (made) =>
  made &&
  button(resultCard(made, { brief: true }), revealResult, {
    class: "turn-last",
    title: t("Show the whole result"),
  });

/**
 * @param {Table} table @param {Action | undefined} last
 * @param {Step[] | undefined} steps Those shown so far, while turns are playing themselves.
 * @returns {{panel: View, focus: Focus}}
 */
export function turnPanel(table, last, steps) {
  const actor = onMap(table).find(({ ref }) => ref === table.turn);
  /** @type {Part} */
  const { body, focus } = steps
    ? {
        body: h(
          "ol.turn-steps",
          null,
          steps
            .slice(0, -1)
            .toReversed()
            .map((step) => h("li", null, told(step))),
        ),
        focus: { still: true },
      }
    : byHand(table, actor);
  const [latest, waits] = [steps?.at(-1), { "aria-disabled": Boolean(steps) }];
  const heading = actor ? t("{name}'s turn", { name: nameOf(actor) }) : t("Nobody's turn");
  const panel = h(
    "section.panel.turn",
    { "aria-label": t("The turn"), class: actor && teamClass(table, actor) },
    h(
      "div.turn-head",
      null,
      h(
        "header",
        null,
        h("h2", null, heading),
        actor &&
          !table.progress.over &&
          button(isLeftToItself(table) ? t("Play on") : t("Auto-play"), playItself, {
            ...waits,
            title: t("Let the turn play itself"),
          }),
        actor &&
          button(t("End turn"), () => act("turn", [{ endTurn: { character: actor.ref } }]), {
            ...waits,
            class: "strong",
          }),
      ),
      actor && vitals(actor),
      // Pause takes the place of something harmless, for a click that comes too late.
      steps
        ? h(
            "div.turn-playing",
            null,
            h("p", { role: "status" }, latest && told(latest)),
            button(t("Pause"), pause),
          )
        : lastResult(last?.calls.at(-1)),
      refusalOf("turn"),
    ),
    body,
    leftovers(table),
    ownDiceSwitch(),
    table.settings.ownDice && note(t("A turn that plays itself rolls the server's dice.")),
  );
  return { panel, focus: { ...focus, actor } };
}
