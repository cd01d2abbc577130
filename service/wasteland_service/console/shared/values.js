// JSON values are never changed in place, so that undo can keep the old ones.

/** @param {Json} value @returns {boolean} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {Json} one @param {Json} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * A copy with one part replaced. `undefined` removes the part.
 * @param {Json} whole @param {(string | number)[]} path @param {Json} value @returns {Json}
 */
export function withPart(whole, [step, ...rest], value) {
  const part = rest.length ? withPart(whole?.[step], rest, value) : value;
  if (typeof step === "number")
    return (whole ?? []).toSpliced(step, 1, ...(part === undefined ? [] : [part]));
  const copy = { ...whole, [step]: part };
  if (part === undefined) delete copy[step];
  return copy;
}

export class Conflict extends Error {}

/** @param {Json} value */
const isListByRef = (value) => Array.isArray(value) && value.every((item) => typeof item?.ref === "string");

/**
 * Two changes to one value, put together field by field, and character by character. Throws a `Conflict` if both
 * change the same field.
 * @param {Json} base @param {Json} mine @param {Json} theirs @returns {Json}
 */
export function merged(base, mine, theirs) {
  if (base === theirs || same(base, theirs)) return mine;
  if (same(base, mine) || same(mine, theirs)) return theirs;
  const all = [base, mine, theirs];
  if (all.every(isObject)) {
    const names = Object.keys({ ...mine, ...theirs });
    const fields = names.map((name) => [name, merged(base[name], mine[name], theirs[name])]);
    return Object.fromEntries(fields.filter(([, part]) => part !== undefined));
  }
  if (!all.every(isListByRef)) throw new Conflict();
  /** @type {Map<string, Json>[]} */
  const [was, ours, others] = all.map(
    (list) => new Map(list.map((/** @type {Json} */ item) => [item.ref, item])),
  );
  const refs = new Set([...ours.keys(), ...others.keys()]);
  return [...refs].map((ref) => merged(was.get(ref), ours.get(ref), others.get(ref))).filter(Boolean);
}
