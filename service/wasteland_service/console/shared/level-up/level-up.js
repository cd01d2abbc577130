// Experience, skill points, perks and advances, pencilled in one at a time and then applied together.

import { button, checkbox, field, figures, note, numberBox, panel } from "../controls.js";
import { h } from "../dom.js";
import { draft, dropDraft } from "../drafts.js";
import { t } from "../language.js";
import { refusal, refusalOf } from "../refusal.js";
import { enqueue, isWorking } from "../tasks.js";
import { nameOf } from "../words.js";
import { advancesPanel, perksPanel, pickedList, skillsPanel } from "./picks.js";
import { lookUpOptions, optionsFor, playStages, stagesOf } from "./plan.js";

/** @import { Levellers, Plan } from "./plan.js" */

/**
 * @typedef {object} LevelUpProps
 * @property {Character} character
 * @property {Character} [pet] It gains its levels with its owner.
 * @property {(cause: string, apply: Apply, made: () => void) => unknown} change Stores the character and the pet that
 *   `apply` resolves to, through `enqueue(cause, …)`, and then calls `made`.
 */

/**
 * @typedef {(cast: Levellers, run: (input: Input<"levelUp">) => Promise<Result<"levelUp">>) => Promise<Levellers>} Apply
 *   Is given the two as they are when its turn comes, and the way to run `levelUp`.
 */

/**
 * What the panels are drawn from.
 * @typedef {object} Desk
 * @property {Character} character
 * @property {Plan} plan
 * @property {(name: string, revise: (plan: Plan, options: () => Promise<Result<"levelUpOptions">>) => Partial<Plan> | Promise<Partial<Plan>>) => Promise<boolean>} replan
 *   Changes the plan, if the service accepts the new one.
 * @property {(changes: Partial<Plan>) => void} keep Changes it unasked.
 * @property {(name: string) => View} refusal
 */

/** @param {string} ref */
const keyOf = (ref) => `level-up/${ref}`;

/** @param {string} ref */
const planOf = (ref) => draft(keyOf(ref), /** @type {Plan} */ ({ picks: [] }));

/** @param {string} ref */
function dropPlan(ref) {
  for (const part of ["", "perks/", "traits/", "new-trait/"]) dropDraft(`level-up/${part}${ref}`);
}

/** @param {Plan} plan @param {Result<"levelUpOptions">} options @param {Schema.CharacterInput} character */
const doesAnything = ({ experienceGained, giveLevelToPet, picks }, { level }, character) =>
  Boolean(experienceGained || giveLevelToPet || picks.length || level > (character.level ?? 1));

/** @param {LevelUpProps} props @returns {View} */
export function levelUp({ character, pet, change }) {
  const { ref } = character;
  const cast = { character, pet };
  const [plan, keep] = planOf(ref);
  const { value: options, problem, pending } = lookUpOptions(cast, plan);
  /** @type {Desk} */
  const desk = {
    character,
    plan,
    keep,
    // Each change is worked out from what the one before it left, so quick clicks are each priced rightly.
    replan: (name, revise) =>
      enqueue(`${keyOf(ref)} ${name}`, async () => {
        const [before] = planOf(ref);
        const changes = await revise(before, () => optionsFor(cast, before));
        await optionsFor(cast, { ...before, ...changes });
        keep(changes);
      }),
    refusal: (name) => refusalOf(`${keyOf(ref)} ${name}`),
  };
  /** @type {Apply} */
  async function apply(now, run) {
    const [latest] = planOf(ref);
    if (!doesAnything(latest, await optionsFor(now, latest), now.character)) return now;
    return playStages(now, stagesOf(now, latest), run);
  }
  const toNextLevel = () =>
    desk.replan("experience", async ({ experienceGained = 0 }, current) => ({
      experienceGained: experienceGained + ((await current()).experienceToNext ?? 0),
    }));
  const isReady = options && doesAnything(plan, options, character);
  const level = character.level ?? 1;
  return h(
    "div.levelling",
    { key: ref, "aria-busy": pending },
    panel(
      "levelling-gains",
      t("Experience"),
      null,
      h(
        "div.row.foot",
        null,
        field(
          t("Experience gained"),
          numberBox(plan.experienceGained, (experienceGained) => keep({ experienceGained }), {
            placeholder: 0,
            min: 0,
          }),
        ),
        button(options && options.level > level ? t("One more level") : t("To the next level"), toNextLevel),
        options && progress(options, isReady),
      ),
      pet &&
        checkbox(t("Give the level to {pet} instead", { pet: nameOf(pet) }), plan.giveLevelToPet, (ticked) =>
          keep({ giveLevelToPet: ticked || undefined }),
        ),
      desk.refusal("experience"),
      refusal(problem),
    ),
    h(
      "div.levelling-columns",
      null,
      options && skillsPanel(desk, options),
      h(
        "div.stack",
        null,
        pickedList(desk, Boolean(options)),
        options && [perksPanel(desk, options), advancesPanel(desk, options)],
      ),
    ),
    h(
      "div.levelling-bar",
      null,
      options &&
        figures([
          [t("Level"), options.level > level ? `${level} → ${options.level}` : options.level],
          [t("Skill points"), options.unspentSkillPoints],
          [t("Perk slots"), options.perkSlots],
        ]),
      h(
        "div.row",
        null,
        button(t("Start again"), () => enqueue(keyOf(ref), () => dropPlan(ref)), { class: "quiet" }),
        button(t("Apply"), () => change(keyOf(ref), apply, () => dropPlan(ref)), {
          class: "primary",
          // A pick that is on its way comes first in the queue.
          "aria-disabled": !isReady && !pending && !isWorking(),
        }),
      ),
      refusalOf(keyOf(ref)),
    ),
  );
}

/** @param {Result<"levelUpOptions">} options @param {boolean | undefined} isReady */
function progress({ experience, experienceToNext, level }, isReady) {
  const values = { experience, more: experienceToNext ?? 0, level: level + 1 };
  return note(
    experienceToNext
      ? t("{experience} XP in all, and {more} more to level {level}.", values)
      : t("{amount} XP", { amount: values.experience }),
    isReady && [
      " ",
      t("Nothing changes until you press Apply. Points and slots that are left over are kept."),
    ],
  );
}
