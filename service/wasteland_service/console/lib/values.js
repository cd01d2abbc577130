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
