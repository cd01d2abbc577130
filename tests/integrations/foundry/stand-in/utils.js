/** The object, but reading anything that it lacks is an error: the system may use only what is modelled here. */
export function strict(name, object) {
  return new Proxy(object, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || key === "then" || key === "toJSON")
        return Reflect.get(target, key, receiver);
      throw new Error(`The stand-in does not model ${name}.${key}`);
    },
  });
}

export function expectKeys(what, object, known) {
  const unknown = Object.keys(object).filter((key) => !known.includes(key));
  if (unknown.length) throw new Error(`The stand-in does not model ${unknown} in ${what}`);
}

/** What arrives when a value is sent over Foundry's socket. */
export const wire = (value) => JSON.parse(JSON.stringify(value ?? null));
export const later = () => new Promise((resolve) => setTimeout(resolve, 1));
export const randomID = () => Array.from({ length: 16 }, () => Math.floor(Math.random() * 36).toString(36)).join("");
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Objects are merged, and never lose a key. Anything else is replaced. */
export function merge(base, change) {
  const merged = { ...base };
  for (const [key, value] of Object.entries(change)) {
    merged[key] = isObject(value) && isObject(base[key]) ? merge(base[key], value) : value;
  }
  return merged;
}

/** The part of an update that differs from what is stored, which is all that Foundry sends. */
export function diff(base, change) {
  const differences = Object.entries(change).flatMap(([key, value]) => {
    if (!isObject(value) || !isObject(base[key]))
      return JSON.stringify(value) === JSON.stringify(base[key]) ? [] : [[key, value]];
    const inner = diff(base[key], value);
    return Object.keys(inner).length ? [[key, inner]] : [];
  });
  return Object.fromEntries(differences);
}

export function collectionOf(contents) {
  const get = (wanted) => contents.find(({ id }) => id === wanted);
  const [filter, find] = [(test) => contents.filter(test), (test) => contents.find(test)];
  return strict("a collection", { contents, get, filter, find });
}
