// Making a character, step by step. `creationOptions` is asked again after each change, and gives all that is drawn.

import { button, note } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { draft, dropDraft, hasDraft } from "../drafts.js";
import { t, tn } from "../language.js";
import { lookUp } from "../lookups.js";
import { refusal } from "../refusal.js";
import { attributesStep } from "./attributes.js";
import { buildDraft } from "./build.js";
import { gearStep } from "./gear.js";
import { perksStep } from "./perks.js";
import { mendedAt, problemsAt, stepNames, withoutUnreadable } from "./problems.js";
import { raceStep } from "./race.js";
import { reviewStep } from "./review.js";
import { skillsStep } from "./skills.js";
import { backgroundsStep, traitsStep } from "./traits.js";

/** @import { Build, Work } from "./build.js" */
/** @import { Step } from "./problems.js" */

const BODIES = {
  race: raceStep,
  attributes: attributesStep,
  backgrounds: backgroundsStep,
  traits: traitsStep,
  skills: skillsStep,
  perks: perksStep,
  gear: gearStep,
  review: reviewStep,
};
const STEPS = /** @type {Step[]} */ (Object.keys(BODIES));

/** The element of each builder on show, by its key. @type {Map<string, HTMLElement>} */
const elements = new Map();

/** The input for `createCharacter`, if a character is being made. @param {string} key @returns {Build | undefined} */
export function buildOf(key) {
  const [build] = buildDraft(key);
  return hasDraft(key) ? { ...build, name: build.name?.trim() || undefined } : undefined;
}

/** Forget the character, the step and the searches. @param {string} key */
export const dropBuild = (key) => [key, `${key}/view`, `${key}/shop`].forEach(dropDraft);

/** A draft has no undo, so it is asked about before it goes. @param {string} key */
async function mayDiscard(key) {
  const body = (/** @type {(answer: boolean) => void} */ close) => [
    h("p", null, t("The choices made for this character will be lost.")),
    h(
      "div.row",
      null,
      button(t("Discard them"), () => close(true), { class: "strong" }),
      button(t("Keep them"), () => close(false)),
    ),
  ];
  return !hasDraft(key) || Boolean(await openDialog(t("Start again?"), body));
}

/** @param {Schema.CreationOptionsResult} options @param {Step} step */
function allowances(options, step) {
  /** @type {[string, number, Step][]} */
  const all = [
    [t("Attributes"), options.attributePointsLeft, "attributes"],
    [t("Traits"), options.traitPointsLeft, "traits"],
    [t("Skills"), options.skillsLeft, "skills"],
    [t("Tags"), options.tagsLeft, "skills"],
    [t("Perks"), options.perkSlotsLeft, "perks"],
    [t("Money"), options.moneyLeft, "gear"],
  ];
  /** @param {typeof all[number]} allowance */
  const figure = ([label, left, spentAt]) =>
    h(
      "div",
      { class: left < 0 ? "over" : spentAt === step && "here" },
      h("dt", null, label),
      h("dd", null, left < 0 ? `−${-left}` : left),
    );
  const label = t("Left to spend");
  return h(
    "div.builder-left",
    { role: "group", "aria-label": label },
    h("span.caption", { "aria-hidden": true }, label),
    h("dl", null, all.map(figure)),
  );
}

/** @param {Work} work @param {Step} step @param {(step: Step) => void} go */
function stepList(work, step, go) {
  const unfinished = work.options.problems.map((problem) => mendedAt(work, problem));
  /** @param {Step} each @param {number} place */
  function item(each, place) {
    const name = stepNames()[each];
    const count = unfinished.filter((other) => other === each).length;
    const toMend = count > 0 && tn("{n} thing to settle", "{n} things to settle", count);
    const label = [h("i", { "aria-hidden": true }, place + 1), h("span", null, name)];
    return h(
      "li",
      null,
      button(label, () => go(each), {
        class: count > 0 && "unfinished",
        "aria-current": each === step && "step",
        "aria-label": name,
        title: toMend,
      }),
    );
  }
  return h("ol.builder-steps", { "aria-label": t("Steps") }, STEPS.map(item));
}

/**
 * @param {object} props
 * @param {string} props.key Of the draft that holds the half-made character.
 * @param {(build: Build) => unknown} props.onFinish Is to call `createCharacter` and `withGunsLoaded`, and then `dropBuild`.
 * @param {View} [props.footer] Shown by that button, such as its refusal.
 */
export function builder({ key, onFinish, footer }) {
  const [build, edit] = buildDraft(key);
  const [view, keep] = draft(`${key}/view`, { step: STEPS[0] });
  const step = STEPS.includes(view.step) ? view.step : STEPS[0];
  // A name changes no option, and would cost a request for each letter.
  const { value: options, problem, pending } = lookUp("creationOptions", { ...build, name: undefined }, key);

  /** @param {Step} wanted */
  function go(wanted) {
    keep({ step: wanted === STEPS[0] ? undefined : wanted });
    const element = elements.get(key);
    if (element && element.getBoundingClientRect().top < 0) element.scrollIntoView();
    element?.querySelector("h2")?.focus({ preventScroll: true });
  }
  /** @param {Build} [other] */
  async function startFrom(other) {
    if (!(await mayDiscard(key))) return;
    dropBuild(key);
    if (other) edit(other);
    go(other ? "review" : "race");
  }
  const startAgain = hasDraft(key) && button(t("Start again"), () => startFrom(), { class: "small quiet" });
  const mounted = (/** @type {HTMLElement} */ element) => elements.set(key, element);
  /** @param {View[]} children */
  const frame = (...children) => h("div.builder", { key, mounted, "aria-busy": pending }, children);

  if (!options) {
    const errors = problem?.details.errors ?? [];
    const leaveOut = () => edit(withoutUnreadable(build, errors));
    return frame(
      problem ? refusal(problem) : note(t("Opening the rulebook…")),
      problem &&
        h("div.row", null, errors.length > 0 && button(t("Leave those choices out"), leaveOut), startAgain),
    );
  }
  const work = { key, build, options, edit };
  const [before, next] = [-1, 1].map((by) => STEPS[STEPS.indexOf(step) + by]);
  const finish = () => onFinish(buildOf(key) ?? build);
  return frame(
    stepList(work, step, go),
    allowances(options, step),
    h("header", null, h("h2", { tabindex: -1 }, stepNames()[step]), startAgain),
    h("div.stack.builder-step", { key: step }, BODIES[step](work, startFrom)),
    h(
      "footer",
      null,
      refusal(problem),
      problemsAt(work, step, go),
      !next && footer,
      h(
        "div.row",
        null,
        before && button(t("Back"), () => go(before), { key: "back" }),
        next
          ? button(t("Next: {step}", { step: stepNames()[next] }), () => go(next), {
              key: "next",
              class: "strong",
            })
          : button(t("Finish the character"), finish, {
              key: "finish",
              class: "primary",
              "aria-disabled": !options.legal,
            }),
      ),
    ),
  );
}
