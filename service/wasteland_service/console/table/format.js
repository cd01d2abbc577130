// The saved table, in a file and in localStorage alike. Every version that was ever written must still open:
// a new one adds a step to `readTable`, and a fixture to the tests.

import { listing, t } from "../shared/language.js";
import { Problem } from "../shared/problem.js";
import { isObject } from "../shared/values.js";

const FORMAT = "wasteland-table";
const VERSION = 2;

/** @returns {Table} */
export const emptyTable = () => ({
  characters: [],
  party: t("Party"),
  astateCharacters: [],
  astateVehicles: [],
  astateRules: {},
  map: {},
  order: [],
  turn: null,
  round: 0,
  progress: {},
  situation: {},
  packs: [],
  attacker: null,
  target: null,
  settings: {},
  log: [],
});

/** @param {Table & {drafts?: Json}} table @param {number} [indent] */
export const writeTable = (table, indent) =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...table }, null, indent);

/** @param {Json} value */
const isText = (value) => typeof value === "string";
/** @param {Json} value */
const isRef = (value) => value === null || isText(value);
/** @param {(item: Json) => boolean} test @returns {(value: Json) => boolean} */
const listOf = (test) => (value) =>
  Array.isArray(value) && value.every((item) => isObject(item) && test(item));
/** @param {(item: Json) => boolean} test @returns {(value: Json) => boolean} */
const byRef = (test) => (list) =>
  listOf((item) => isText(item.ref) && test(item))(list) &&
  new Set(list.map((/** @type {Json} */ { ref }) => ref)).size === list.length;
/** @param {Json} value */
const isPoint = (value) => Number.isFinite(value?.x) && Number.isFinite(value?.y);
const isStretches = listOf(({ from, to }) => isPoint(from) && isPoint(to));
/** @param {Json} value */
export const isCall = (value) => isText(value?.operation) && isObject(value.input);

/** @typedef {[test: (value: Json) => boolean, wanted: string]} Check */

/** @param {string[]} names @returns {Check} */
const objectOf = (...names) => [
  (value) => isObject(value) && Object.keys(value).every((name) => names.includes(name)),
  t("an object with no fields but {names}", { names: listing(names) }),
];

/** What the console itself relies on. The service judges the rest. @returns {Record<keyof Table | "drafts", Check>} */
function checks() {
  /** @type {Check} */
  const cast = [byRef(() => true), t("a list of objects, each with a ref of its own")];
  /** @type {Check} */
  const ref = [isRef, t("a ref or null")];
  return {
    characters: [
      byRef(({ position }) => !position || isPoint(position)),
      t("a list of characters, each with a ref of its own, and both x and y in any position"),
    ],
    party: [isText, t("the name of a team")],
    astateCharacters: cast,
    astateVehicles: cast,
    astateRules: [isObject, t("an object")],
    map: [
      (map) => isObject(map) && Object.values(map).every(isStretches),
      t("an object with lists of walls and ground, each from one point to another"),
    ],
    order: [
      byRef(({ initiative }) => Number.isInteger(initiative)),
      t("a list of refs, each with its initiative"),
    ],
    turn: ref,
    round: [Number.isInteger, t("a whole number")],
    progress: objectOf("over", "winner", "delayed", "unfinished", "quietSince"),
    situation: objectOf("lighting", "cover", "modifier", "rules"),
    packs: [
      listOf(({ name, hash, content, rows }) => [name, hash, content].every(isText) && Array.isArray(rows)),
      t("a list of packs, each with its name, hash, content and rows"),
    ],
    attacker: ref,
    target: ref,
    settings: [isObject, t("an object")],
    log: [
      listOf(
        ({ calls }) => calls?.length > 0 && listOf((made) => isCall(made) && isText(made.summary))(calls),
      ),
      t("a list of actions, each with its calls"),
    ],
    drafts: [(value) => isObject(value) && Object.values(value).every(isObject), t("an object of objects")],
  };
}

/** As in the API, a null field is one left out. @this {Json} @param {string} _ @param {Json} value */
function withoutNullFields(_, value) {
  return Array.isArray(this) ? value : (value ?? undefined);
}

/**
 * The table in some text, or a `Problem` that says what is wrong with it.
 * @param {string} text @returns {{table: Table, drafts: Record<string, Json>}}
 */
export function readTable(text) {
  let saved;
  try {
    saved = JSON.parse(text, withoutNullFields);
  } catch {
    throw new Problem(t("it is not JSON"));
  }
  if (saved?.format !== FORMAT) throw new Problem(t("it is not a saved table"));
  const { version } = saved;
  if (![1, VERSION].includes(version)) {
    const found = JSON.stringify(version) ?? t("missing");
    throw new Problem(
      t("its version is {found}, and this console reads 1 to {newest}", { found, newest: VERSION }),
    );
  }
  const known = checks();
  const unknown = Object.keys(saved).find(
    (name) => !["format", "version", ...Object.keys(known)].includes(name),
  );
  if (unknown) throw new Problem(t("a table has no field “{name}”", { name: unknown }));
  // Version 1 had no party, and listed the players' team first.
  const defaults = { ...emptyTable(), characters: undefined, drafts: {} };
  if (version === 1) defaults.party = saved.characters?.[0]?.team ?? defaults.party;
  /** @type {Json} */
  const fields = {};
  for (const [name, [passes, wanted]] of Object.entries(known)) {
    fields[name] = saved[name] ?? defaults[/** @type {keyof Table} */ (name)];
    if (!passes(fields[name])) throw new Problem(t("“{name}” must be {wanted}", { name, wanted }));
  }
  const { drafts, ...table } = fields;
  return { table, drafts };
}
