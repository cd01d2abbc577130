// Reading and writing one field of a character, by a path that still means the same field after a list has changed.

import { t } from "../language.js";
import { Problem } from "../problem.js";
import { withPart } from "../values.js";
import { belongings, PLACE_FIELDS } from "./belongings.js";

/** @import { Step } from "./types.js" */

/** The belongings, each with an `id` that outlasts a new name or condition, if it is from the catalogue. @param {Schema.CharacterInput} character */
export function things(character) {
  const all = belongings(character);
  const stems = all.map(({ place, catalogId, thing }) => {
    const gear = thing.weapon ?? thing.armor;
    return `${place} ${catalogId ?? thing.name ?? gear?.name}`;
  });
  return all.map((each, at) => ({
    ...each,
    id: `${stems[at]} ${stems.slice(0, at).filter((stem) => stem === stems[at]).length}`,
  }));
}

/** @typedef {ReturnType<typeof things>[number]} Thing */

/** @param {Schema.CharacterInput} character @param {string} id */
export function thingIn(character, id) {
  const thing = things(character).find((each) => each.id === id);
  if (!thing) throw gone();
  return thing;
}

const gone = () => new Problem(t("That is no longer on the sheet."));

/** @param {Json} list @param {Record<string, string>} fields @returns {number} */
const placeIn = (list, fields) =>
  (list ?? []).findIndex((/** @type {Json} */ each) =>
    Object.entries(fields).every(([name, value]) => (each[name] ?? "") === value),
  );

/** The fields and indices that a step stands for, if what it names is there. @param {Json} whole @param {Step} step @returns {(string | number)[] | undefined} */
function stepsOf(whole, step) {
  if (typeof step === "string") return [step];
  if ("field" in step) return [step.field];
  if ("entry" in step) {
    const index = placeIn(whole, step.entry);
    return index < 0 ? undefined : [index];
  }
  const thing = things(whole).find(({ id }) => id === step.thing);
  if (!thing) return undefined;
  return thing.place === "INVENTORY" ? ["inventory", thing.choice.index ?? 0] : [PLACE_FIELDS[thing.place]];
}

/** @param {Json} whole @param {(string | number)[] | undefined} steps */
const partOf = (whole, steps) => steps?.reduce((part, step) => part?.[step], whole);

/** @param {Json} whole @param {Step[]} path @returns {Json} */
export const valueAt = (whole, path) => path.reduce((part, step) => partOf(part, stepsOf(part, step)), whole);

/** A copy with one field replaced. `undefined` removes it. @param {Json} whole @param {Step[]} path @param {Json} value @returns {Json} */
export function withValue(whole, [step, ...rest], value) {
  const steps = stepsOf(whole, step);
  const part = partOf(whole, steps) ?? (typeof step === "object" && "fresh" in step ? step.fresh : undefined);
  if (steps) return withPart(whole, steps, rest.length ? withValue(part, rest, value) : value);
  if (typeof step === "string" || !("entry" in step) || !step.make) throw gone();
  return value === undefined ? whole : [...(whole ?? []), withValue(step.entry, rest, value)];
}
