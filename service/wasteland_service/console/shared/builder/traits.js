// Backgrounds and traits, and the questions that they ask.

import { checkbox, note, segments, tag } from "../controls.js";
import { h } from "../dom.js";
import { abilityText } from "../effects.js";
import { t, tn } from "../language.js";
import { choiceName } from "../sheet/perk-picker.js";
import { signed } from "../words.js";
import { withEntry } from "./build.js";
import { offerList, pickedSoFar } from "./options.js";

/** @import { Work } from "./build.js" */
/** @import { Offer } from "./options.js" */

/**
 * A background or a trait that the build has.
 * @typedef {object} Held
 * @property {string} id
 * @property {string} pointer Where the service's problems find it.
 * @property {string} name
 * @property {Schema.ChoiceOption | null | undefined} choice
 * @property {string[]} chosen
 * @property {(choices: string[]) => void} choose
 * @property {() => void} drop
 */

/** @param {Work} work @returns {Held[]} */
export const heldBackgrounds = ({ build: { backgrounds }, options, edit }) =>
  backgrounds.map(({ background, choices = [] }, place) => {
    const option = options.backgrounds.find((each) => each.background === background);
    return {
      id: background,
      pointer: `/backgrounds/${place}`,
      name: option?.name ?? t("Something"),
      choice: option?.choice,
      chosen: choices,
      choose: (picked) => edit({ backgrounds: withEntry(backgrounds, place, { choices: picked }) }),
      drop: () => edit({ backgrounds: backgrounds.toSpliced(place, 1) }),
    };
  });

/** @param {Work} work @returns {Held[]} */
export const heldTraits = ({ build: { traits }, options, edit }) =>
  traits.map(({ trait, cost, choices = [] }, place) => {
    const option = options.traits.find((each) => each.trait === trait);
    return {
      id: trait,
      pointer: `/traits/${place}`,
      name: option?.name ?? t("Something"),
      choice: option?.levels.find((level) => level.cost === (cost ?? level.cost))?.choice,
      chosen: choices,
      choose: (picked) => edit({ traits: withEntry(traits, place, { choices: picked }) }),
      drop: () => edit({ traits: traits.toSpliced(place, 1) }),
    };
  });

/** @param {Work} work */
export const allHeld = (work) => [...heldBackgrounds(work), ...heldTraits(work)];

/** @param {Held | undefined} held @returns {View} */
function question(held) {
  if (!held?.choice) return null;
  const { name, chosen, choose } = held;
  const { kind, count, optional, among } = held.choice;
  // A pick that is no longer allowed stays on show, so that it can be unticked.
  const ids = [...new Set([...among.map(({ choice }) => choice), ...chosen])];
  if (!ids.length)
    return note(
      kind === "WEAPON"
        ? t("{name} will ask for a weapon, once one is bought.", { name })
        : t("{name} will ask for skills, once they are known.", { name }),
    );
  /** @param {string} id */
  const box = (id) =>
    checkbox(
      choiceName(id),
      chosen.includes(id),
      (on) => choose(on ? [...(count === 1 ? [] : chosen), id] : chosen.filter((each) => each !== id)),
      { key: id },
    );
  const asked = optional
    ? tn("{name}: you may pick {n}", "{name}: you may pick {n}", count, { name })
    : tn("{name}: pick {n}", "{name}: pick {n}", count, { name });
  return h("fieldset.group", { key: held.id }, h("legend", null, asked), h("div.checks", null, ids.map(box)));
}

/** Questions about skills and weapons are asked again at the step that brings their answers. @param {Work} work @param {Schema.TraitChoiceKind} kind */
export const questionsAbout = (work, kind) =>
  allHeld(work)
    .filter(({ choice }) => choice?.kind === kind)
    .map(question);

/** @param {Work} work */
export function backgroundsStep(work) {
  const { key, build, options, edit } = work;
  const picks = heldBackgrounds(work);
  /** @param {Schema.BackgroundOption} option @returns {Offer} */
  function offer(option) {
    const { background } = option;
    const held = picks.find(({ id }) => id === background);
    const take = () => edit({ backgrounds: [...build.backgrounds, { background }] });
    return {
      ...option,
      id: background,
      text: abilityText(option),
      taken: Boolean(held),
      toggle: held?.drop ?? take,
      questions: question(held),
    };
  }
  const left = Math.max(0, options.backgroundsLeft);
  return [
    note(
      tn(
        "Backgrounds are optional. There is room for {n} more.",
        "Backgrounds are optional. There is room for {n} more.",
        left,
      ),
    ),
    pickedSoFar(picks),
    offerList(key, "backgrounds", t("Search the backgrounds"), [[null, options.backgrounds.map(offer)]]),
  ];
}

/** @param {number[]} costs */
function costTag(costs) {
  const points = [...new Set([Math.min, Math.max].map((end) => end(...costs.map(Math.abs))))].join("–");
  return costs[0] > 0
    ? tag(t("costs {points}", { points }))
    : tag(t("gives {points}", { points }), costs[0] < 0 ? "good" : undefined);
}

/** @param {Work} work */
export function traitsStep(work) {
  const { key, build, options, edit } = work;
  const picks = heldTraits(work);
  /** @param {Schema.TraitOption} option @returns {Offer} */
  function offer(option) {
    const { trait, name, levels } = option;
    const place = picks.findIndex(({ id }) => id === trait);
    const held = place < 0 ? undefined : picks[place];
    const costs = levels.map(({ cost }) => cost);
    const cost = build.traits[place]?.cost ?? costs[0];
    /** @param {string} picked */
    function setCost(picked) {
      const { choice } = levels[costs.indexOf(Number(picked))];
      const choices = held?.chosen.slice(0, choice?.count ?? 0);
      edit({ traits: withEntry(build.traits, place, { cost: Number(picked), choices }) });
    }
    const shown = costs.map(
      (each) => /** @type {[string, string]} */ ([String(each), each < 0 ? signed(each) : String(each)]),
    );
    return {
      ...option,
      id: trait,
      text: abilityText(option),
      taken: Boolean(held),
      toggle: held?.drop ?? (() => edit({ traits: [...build.traits, { trait, cost }] })),
      needs: levels[0].needs,
      beside: costTag(held ? [cost] : costs),
      questions: [
        costs.length > 1 &&
          h(
            "div.row",
            null,
            note(t("Cost")),
            segments(t("The cost of {name}", { name }), shown, String(cost), setCost),
          ),
        question(held),
      ],
    };
  }
  /** @param {number} sign */
  const costing = (sign) =>
    options.traits.filter(({ levels }) => Math.sign(levels[0].cost) === sign).map(offer);
  return [
    note(t("Traits are optional. Drawbacks give the points that advantages cost.")),
    pickedSoFar(picks),
    offerList(key, "traits", t("Search the traits"), [
      [t("Drawbacks"), costing(-1)],
      [t("Mixed blessings"), costing(0)],
      [t("Advantages"), costing(1)],
    ]),
  ];
}
