// What an action changed: each character that went in, beside the one that came back.

import { charactersIn, operationNamed } from "../api/description.js";
import { lookUp } from "../shared/lookups.js";
import { h } from "../shared/dom.js";
import { isObject } from "../shared/values.js";
import { inWords, nameOf, words } from "../shared/words.js";

/** @typedef {[label: string, before: string, after: string]} Change */

/** The field that tells a list's items apart. @type {Record<string, string>} */
const LIST_KEYS = { skills: "skill", perks: "perk", conditions: "kind", chems: "chem", addictions: "chem" };
const BOOKKEEPING = new Set(["turn", "roundsRested"]);

/** @param {Call} made @param {Json} result */
export function changesView({ operation, input }, result) {
  const described = operationNamed(operation);
  const sent = charactersIn(described.input, input);
  const lines = charactersIn(described.result, result).flatMap(({ field, cast, character }) => {
    const before = sent.find((each) =>
      character.ref ? each.character.ref === character.ref : each.field === field,
    );
    const changes = before ? differences("", filledIn(cast, before.character, character), character) : [];
    return changes.length ? [h("dt", null, nameOf(character) ?? words(field)), changes.map(changeView)] : [];
  });
  return lines.length > 0 && h("section.changed", null, h("h3", null, "What changed"), h("dl", null, lines));
}

/** @param {Change} change */
const changeView = ([label, before, after]) =>
  h(
    "dd",
    null,
    h("span", null, label),
    h("span", null, before && `${before} → `, h("b", null, after || "none")),
  );

/**
 * A result spells out what its input left to the defaults, and that is no change.
 * @param {Cast} cast @param {Character} before @param {Character} after
 */
function filledIn(cast, before, after) {
  if (cast !== "characters") return { resilience: after.resilience, ...before };
  const sheet = lookUp("characterSheet", { character: { ...before, position: undefined } }).value;
  if (!sheet) return after;
  const { race, level, experience, unspentSkillPoints, state } = sheet;
  const attributes = { ...after.attributes, ...before.attributes };
  const { hitPoints, actionPoints } = state;
  const stance = after.stance === "STANDING" ? after.stance : undefined;
  const earned = after.experience !== undefined && { experience };
  return {
    race,
    level,
    unspentSkillPoints,
    hitPoints,
    actionPoints,
    stance,
    ...earned,
    ...before,
    attributes,
  };
}

/** @param {string} label @param {Json} before @param {Json} after @returns {Change[]} */
function differences(label, before, after) {
  if (isObject(before) && isObject(after) && !("x" in after)) {
    return Object.keys({ ...before, ...after }).flatMap((name) => {
      if (BOOKKEEPING.has(name)) return [];
      if (!label && Object.hasOwn(LIST_KEYS, name))
        return listDifferences(LIST_KEYS[name], before[name], after[name]);
      return differences(
        label ? `${label} ${words(name).toLowerCase()}` : words(name),
        before[name],
        after[name],
      );
    });
  }
  const [was, is] = [before, after].map((value) => (value?.x === undefined ? inWords(value) : place(value)));
  const spelledOut = before === undefined && !after;
  return was === is || spelledOut ? [] : [[label, was, is]];
}

/** @param {Point} point */
const place = ({ x, y }) => `(${inWords(x)}, ${inWords(y)})`;

/** @param {string} key @param {Json[]} [before] @param {Json[]} [after] @returns {Change[]} */
function listDifferences(key, before = [], after = []) {
  return [...new Set([...before, ...after].map((item) => item[key]))].flatMap((name) => {
    const [was, is] = [before, after].map((list) => list.findLast((item) => item[key] === name));
    if (was && is) return differences(words(name), { rank: is.rank && 1, ...was }, is);
    return [[words(name), "", is ? inWords({ ...is, [key]: null }) || "gained" : "ended"]];
  });
}
