// Text for people. The English stands where it is used, as a literal, and scripts/generate_catalogs.py lists it in the
// gettext catalogues. Call these while drawing, never as a module loads: the language can change.

/**
 * A language's words, as the server and the builds make them from its catalogue.
 * @typedef {object} Catalog
 * @property {string} language
 * @property {number[]} plurals Which form each count below 200 takes. Higher ones go by their last two digits.
 * @property {Record<string, string[]>} messages By English, after any context and U+0004.
 */

/** @typedef {Record<string, string | number>} Values */

/** @type {Catalog} */
export const ENGLISH = { language: "en", plurals: [], messages: {} };
let catalog = ENGLISH;

/** @param {Catalog} wanted */
export function useCatalog(wanted) {
  catalog = wanted;
}

export const language = () => catalog.language;

/** @param {string} key @returns {string[]} */
const forms = (key) => (Object.hasOwn(catalog.messages, key) ? catalog.messages[key] : []);

/** @param {string} template @param {Values} [values] */
const filled = (template, values) =>
  values ? template.replace(/\{(\w+)\}/g, (_, name) => String(values[name])) : template;

/** `t("{name} is dead.", { name })`. @param {string} english @param {Values} [values] */
export const t = (english, values) => filled(forms(english)[0] ?? english, values);

/** `tn("{n} round", "{n} rounds", 3)`. @param {string} one @param {string} many @param {number} n @param {Values} [values] */
export function tn(one, many, n, values) {
  const size = Math.abs(Math.round(n));
  const form = forms(one)[catalog.plurals[size < 200 ? size : 100 + (size % 100)]];
  return filled(form ?? (n === 1 ? one : many), { n, ...values });
}

/** English that means something else in another place: `tc("ammunition", "Rounds")`. @param {string} context @param {string} english @param {Values} [values] */
export const tc = (context, english, values) => filled(inContext(context, english), values);

/** The same, for words that the engine lists. @param {string} context @param {string} english */
export const inContext = (context, english) => forms(`${context}\u0004${english}`)[0] ?? english;

/** "a, b and c". @param {string[]} texts */
export const listing = (texts) =>
  new Intl.ListFormat(catalog === ENGLISH ? "en-GB" : catalog.language).format(texts);
