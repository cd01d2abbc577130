// What a level-up can buy: steps of skills, perks and advances.

import { button, checkbox, note, panel, tag } from "../controls.js";
import { h, set } from "../dom.js";
import { draft } from "../drafts.js";
import { t, tn } from "../language.js";
import { rowOf } from "../reference.js";
import { perkPicker, withChoices } from "../sheet/perk-picker.js";
import { idOf, traitForm, traitList } from "../sheet/traits.js";
import { same } from "../values.js";
import { capitalized, term } from "../words.js";

/** @import { Desk } from "./level-up.js" */
/** @import { Pick } from "./plan.js" */

const MUTATE = "mutate";
const shown = { barred: false };

/** @param {Desk} desk @param {string} name @param {Pick} pick */
const add = (desk, name, pick) => desk.replan(name, ({ picks }) => ({ picks: [...picks, pick] }));

/** @param {Pick[]} picks @param {(pick: Pick) => boolean} isIt */
function withoutLast(picks, isIt) {
  const last = picks.findLastIndex(isIt);
  return picks.filter((_, place) => place !== last);
}

/** @param {Desk} desk @param {Result<"levelUpOptions">} options */
export function skillsPanel(desk, { skills, unspentSkillPoints }) {
  /** @param {Schema.SkillOption} option */
  function line({ skill, name, value, tagged, nextCost, nextValue, affordable, reasons }) {
    const isIt = (/** @type {Pick} */ { raise }) => raise?.skill === skill;
    const isRaised = desk.plan.picks.some(isIt);
    // Neither waits for its answer, so that every click of a quick run counts.
    const raise = () =>
      void desk.replan(skill, async ({ picks }, options) => {
        const step = (await options()).skills.find((each) => each.skill === skill);
        return step?.affordable && step.nextCost
          ? { picks: [...picks, { raise: { skill, points: step.nextCost } }] }
          : {};
      });
    const lower = () => void desk.replan(skill, ({ picks }) => ({ picks: withoutLast(picks, isIt) }));
    const stepper = { class: "small", "data-repeats": true };
    return h(
      "li",
      { key: skill, class: isRaised && "levelling-picked" },
      h("span", null, name, tagged && tag(t("tagged"), "good")),
      nextCost &&
        nextValue &&
        h("span.note", null, t("+{gain} for {cost}", { gain: nextValue - value, cost: nextCost })),
      button("−", lower, {
        ...stepper,
        "aria-label": t("Lower {name}", { name }),
        "aria-disabled": !isRaised,
      }),
      h("b", null, value),
      button("+", raise, {
        ...stepper,
        "aria-label": t("Raise {name}", { name }),
        "aria-disabled": !affordable,
      }),
      reasons.map((reason) => h("p.sheet-why", null, capitalized(reason))),
      desk.refusal(skill),
    );
  }
  return panel(
    "levelling-skills",
    t("Spend skill points"),
    h("span.note", null, tn("{n} point left", "{n} points left", unspentSkillPoints)),
    h("ul", null, skills.map(line)),
  );
}

/**
 * The perks and advances so far. If the plan no longer holds, dropping one must not wait for the service to agree.
 * @param {Desk} desk @param {boolean} holds
 */
export function pickedList(desk, holds) {
  const { picks } = desk.plan;
  /** @param {Pick} pick */
  function line(pick) {
    const name =
      pick.name ?? withChoices(rowOf("perks", pick.perk?.perk)?.name ?? t("A perk"), [pick.perk?.choice]);
    const changes = (/** @type {{picks: Pick[]}} */ plan) => ({
      picks: withoutLast(plan.picks, (each) => same(each, pick)),
    });
    const drop = () => (holds ? desk.replan("picks", changes) : desk.keep(changes(desk.plan)));
    return h(
      "li.levelling-picked",
      null,
      h("b", null, name),
      h(
        "div.row",
        null,
        button(t("Take back"), drop, { class: "small", "aria-label": t("Take back {pick}", { pick: name }) }),
      ),
    );
  }
  const listed = picks.filter(({ raise }) => !raise);
  return (
    listed.length > 0 &&
    panel(
      "levelling-picks",
      t("Picked so far"),
      null,
      h("ul.things", null, listed.map(line)),
      desk.refusal("picks"),
    )
  );
}

/** @param {Desk} desk @param {Result<"levelUpOptions">} options */
export function perksPanel(desk, { perks, perkSlots }) {
  const { character } = desk;
  const [{ traits }, keep] = draft(`level-up/traits/${character.ref}`, { traits: character.traits ?? [] });
  const mutation = () =>
    h(
      "details",
      null,
      h("summary", null, tn("Its {n} trait afterwards", "Its {n} traits afterwards", traits.length)),
      h(
        "div.sheet-inset.stack",
        null,
        traitList("traits", traits, (one, thing) =>
          button(t("Remove"), () => keep({ traits: traits.filter((each) => idOf(each) !== idOf(one)) }), {
            class: "small",
            "aria-label": t("Remove {thing}", { thing }),
          }),
        ),
        traitForm(`level-up/new-trait/${character.ref}`, "traits", traits, (added, made) => {
          keep({ traits: [...traits, added] });
          made();
        }),
      ),
    );
  return panel(
    "levelling-perks",
    t("Choose perks"),
    checkbox(t("Show those out of reach"), shown.barred, (barred) => set(shown, { barred })),
    note(
      perkSlots
        ? tn("{n} perk slot is free.", "{n} perk slots are free.", perkSlots)
        : t("No perk slot is free."),
    ),
    perkPicker({
      key: `level-up/perks/${character.ref}`,
      character,
      perks,
      listed: ({ available }) => available || shown.barred,
      isOpen: ({ available }) => available,
      verb: t("Take"),
      label: (perk) => t("Take {perk}", { perk }),
      pick: (perk) => add(desk, perk.perk, { perk, ...(perk.perk === MUTATE && { traits }) }),
      below: ({ perk, available }) => [perk === MUTATE && available && mutation(), desk.refusal(perk)],
    }),
  );
}

/** Shown while there is an advance to spend. @param {Desk} desk @param {Result<"levelUpOptions">} options */
export function advancesPanel(desk, { advanceCounts, advances }) {
  const unspent = advanceCounts.filter((count) => count.unspent > 0);
  /** @param {Schema.AdvanceOption} option */
  function line({ advance, name, available, reasons }) {
    const [label, cause] = [capitalized(name), JSON.stringify(advance)];
    const take = () => add(desk, cause, { advance, name: label });
    return h(
      "li",
      { key: cause },
      h(
        "div",
        null,
        h("b", null, label),
        reasons.map((reason) => h("p.sheet-why", null, capitalized(reason))),
      ),
      h(
        "div.row",
        null,
        available &&
          button(t("Take"), take, { class: "small", "aria-label": t("Take {perk}", { perk: label }) }),
      ),
      desk.refusal(cause),
    );
  }
  /** @param {Schema.AdvanceCount} count */
  const group = ({ skill, unspent: left }) => [
    note(
      tn("{skill} has earned {n} advance to spend.", "{skill} has earned {n} advances to spend.", left, {
        skill: term("Skill", skill),
      }),
    ),
    h(
      "ul.things",
      null,
      advances.filter((each) => each.skill === skill && (each.available || shown.barred)).map(line),
    ),
  ];
  return unspent.length > 0 && panel("levelling-advances", t("Spend advances"), null, unspent.map(group));
}
