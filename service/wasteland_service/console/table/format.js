// The saved table, in a file and in localStorage alike. Every version that was ever written must still open:
// a new one adds a step to `readTable`, and a fixture to the tests.

import { call } from "../api/client.js";
import { Problem } from "../api/problem.js";
import { isObject } from "../lib/values.js";

const FORMAT = "wasteland-table";
const VERSION = 1;
const SITUATION = ["lighting", "cover", "modifier", "rules"];

/** @param {Table} table @param {number} [indent] */
export const writeTable = (table, indent) =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...table }, null, indent);

/** @param {Json} value */
const isText = (value) => typeof value === "string";
/** @param {Json} value */
const isRef = (value) => value === null || isText(value);
/** @param {(item: Json) => boolean} test @returns {(value: Json) => boolean} */
const listOf = (test) => (value) =>
  Array.isArray(value) && value.every((item) => isObject(item) && test(item));
/** @param {Json} list */
const hasRefs = (list) =>
  listOf(({ ref }) => isText(ref))(list) &&
  new Set(list.map((/** @type {Json} */ { ref }) => ref)).size === list.length;

/** Each field's default, its test, and what the test wants. @type {Record<keyof Table, [Json, (value: Json) => boolean, string]>} */
const FIELDS = {
  characters: [
    undefined,
    (list) =>
      hasRefs(list) &&
      listOf(({ position }) => Number.isFinite(position?.x) && Number.isFinite(position?.y))(list),
    "a list of characters, each with a position and a ref of its own",
  ],
  astateCharacters: [[], hasRefs, "a list of characters, each with a ref of its own"],
  order: [
    [],
    (list) => hasRefs(list) && listOf(({ initiative }) => Number.isInteger(initiative))(list),
    "a list of refs, each with its initiative",
  ],
  turn: [null, isRef, "a ref or null"],
  round: [0, Number.isInteger, "a whole number"],
  situation: [
    {},
    (value) => isObject(value) && Object.keys(value).every((name) => SITUATION.includes(name)),
    `an object with no fields but ${SITUATION.join(", ")}`,
  ],
  attacker: [null, isRef, "a ref or null"],
  target: [null, isRef, "a ref or null"],
  log: [
    [],
    listOf(({ calls }) => calls?.length > 0 && listOf((made) => isCall(made) && isText(made.summary))(calls)),
    "a list of actions, each with its calls",
  ],
};

/** @param {Json} value */
export const isCall = (value) => isText(value?.operation) && isObject(value.input);

/** As in the API, a null field is one left out. @this {Json} @param {string} _ @param {Json} value */
function withoutNullFields(_, value) {
  return Array.isArray(this) ? value : (value ?? undefined);
}

/** The table in some text, or a `Problem` that says what is wrong with it. @param {string} text @returns {Promise<Table>} */
export async function readTable(text) {
  let saved;
  try {
    saved = JSON.parse(text, withoutNullFields);
  } catch {
    throw new Problem("it is not JSON");
  }
  if (saved?.format !== FORMAT) throw new Problem("it is not a saved table");
  if (saved.version !== VERSION) {
    const version = JSON.stringify(saved.version) ?? "missing";
    throw new Problem(`its version is ${version}, and this console reads version ${VERSION}`);
  }
  /** @type {Json} */
  const table = {};
  for (const [name, [fallback, passes, wanted]] of Object.entries(FIELDS)) {
    table[name] = saved[name] ?? fallback;
    if (!passes(table[name])) throw new Problem(`“${name}” must be ${wanted}`);
  }
  const casts = /** @type {Cast[]} */ (["characters", "astateCharacters"]);
  await Promise.all([
    ...casts.flatMap((cast) =>
      /** @type {Character[]} */ (table[cast]).map((character) =>
        blaming(`“${character.ref}”`, checkCharacter(cast, character)),
      ),
    ),
    blaming("“situation”", checkSituation(table.situation)),
  ]);
  return table;
}

/** @param {string} part @param {Promise<void>} check */
const blaming = (part, check) =>
  check.catch((problem) => {
    throw problem.passing ? problem : new Problem(`in ${part}, ${problem.message}`);
  });

/** Only the service knows what is well formed. That the rules would refuse it is no matter here. @param {string} operation @param {Json} input */
async function checkInput(operation, input) {
  await call(operation, input).catch((problem) => {
    if (problem.details?.status !== 409) throw problem;
  });
}

/** @param {Cast} cast @param {Character} character */
export const checkCharacter = (cast, character) =>
  cast === "characters"
    ? checkInput("characterSheet", { character })
    : checkInput("astateCheckOdds", { character, skill: 0 });

/** @param {Json} situation */
export const checkSituation = (situation) =>
  checkInput("attackOdds", { ...situation, attacker: {}, target: {} });
