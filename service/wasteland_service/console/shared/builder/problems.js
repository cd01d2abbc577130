// What is wrong with a build, shown at the step that can mend it.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { t, tn } from "../language.js";
import { choiceName } from "../sheet/perk-picker.js";
import { capitalized } from "../words.js";
import { allHeld } from "./traits.js";

/** @import { Build, List, Work } from "./build.js" */

/** In their order. */
export const stepNames = () => ({
  race: t("Name and race"),
  attributes: t("Attributes"),
  backgrounds: t("Backgrounds"),
  traits: t("Traits"),
  skills: t("Skills"),
  perks: t("First perk"),
  gear: t("Gear"),
  review: t("A last look"),
});

/** @typedef {keyof ReturnType<typeof stepNames>} Step */

/** @type {Record<string, Step>} */
const STEP_OF_FIELD = {
  attributes: "attributes",
  backgrounds: "backgrounds",
  traits: "traits",
  skills: "skills",
  perks: "perks",
  advances: "perks",
  purchases: "gear",
};

/** The step at which the pick at fault was made. @param {Schema.Problem} problem */
const madeAt = ({ pointer }) => STEP_OF_FIELD[pointer.split("/")[1]] ?? "race";

/** The background or trait whose question is not rightly answered. @param {Work} work @param {Schema.Problem} problem */
const askerOf = (work, { cause, pointer }) =>
  cause === "choice" ? allHeld(work).find((each) => `${pointer}/`.startsWith(`${each.pointer}/`)) : undefined;

/** The service words a wrong choice for a programmer, with ids. @param {Work} work @param {Schema.Problem} problem */
function wording(work, problem) {
  const { name = "", choice, chosen = [] } = askerOf(work, problem) ?? {};
  if (!choice) return capitalized(problem.message);
  const wrong = chosen[Number(problem.pointer.split("/")[4])];
  return wrong
    ? t("{name} cannot be taken for {choice}", { name, choice: choiceName(wrong) })
    : tn("{name} needs {n} pick, and has {made}", "{name} needs {n} picks, and has {made}", choice.count, {
        name,
        made: chosen.length,
      });
}

/** A background or a trait may ask for something that another step gives. @param {Work} work @param {Schema.Problem} problem @returns {Step} */
export function mendedAt(work, problem) {
  const [{ cause }, held] = [problem, askerOf(work, problem)];
  if (cause === "attribute-requirement") return "attributes";
  if (cause === "skill-requirement" || held?.choice?.kind === "SKILL") return "skills";
  return held?.choice?.kind === "WEAPON" ? "gear" : madeAt(problem);
}

/** @param {Work} work @param {Step} step @param {(step: Step) => void} go */
export function problemsAt(work, step, go) {
  const lines = work.options.problems.flatMap((problem) => {
    const there = mendedAt(work, problem);
    if (![there, madeAt(problem), "review"].includes(step)) return [];
    const label = t("Go to “{step}”", { step: stepNames()[there] });
    return h(
      "li",
      null,
      h("span", null, wording(work, problem)),
      there !== step && button(label, () => go(there), { class: "link" }),
    );
  });
  return h("div.builder-problems", { role: "status" }, lines.length > 0 && h("ul.warning", null, lines));
}

/**
 * The changes that take out whatever the service could not read, such as the rows of homebrew that has been removed.
 * @param {Build} build @param {Schema.Problem[]} errors @returns {Partial<Build>}
 */
export function withoutUnreadable(build, errors) {
  const paths = errors.map(({ pointer }) => pointer.split("/").slice(1));
  /** @param {string} field @param {number} place */
  const isAtFault = (field, place) =>
    paths.some((path) => path[0] === field && (path[1] ?? String(place)) === String(place));
  return Object.fromEntries(
    paths.map(([field]) => {
      const value = /** @type {unknown} */ (build[/** @type {List} */ (field)]);
      return [field, Array.isArray(value) ? value.filter((_, place) => !isAtFault(field, place)) : undefined];
    }),
  );
}
