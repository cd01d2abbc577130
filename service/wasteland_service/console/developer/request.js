// The request that a form stands for. A form holds a ref wherever the request has a character or a vehicle.

import { CASTS } from "../client/shapes.js";
import { fightOf } from "../table/fight.js";
import { fieldsOf, innermost, resolve } from "./description.js";

/** The console fills these in itself. */
const AUTOMATIC = ["askFor", "dice", "rulesVersion", "language", "packs", "snapshot"];

/** @type {Record<string, Cast>} */
const HELD_IN = {
  CharacterInput: "characters",
  AstateCharacterInput: "astateCharacters",
  AstateVehicleInput: "astateVehicles",
};

/** The fields of an input, or of a part of one, that a form offers. @param {Json} type */
export const offeredFields = (type) =>
  Object.keys(type.properties).filter((name) => !AUTOMATIC.includes(name));

/** Those of an operation. Fallout's optional rules are the table's. @param {import("./description.js").Described} operation */
export const formFields = ({ name, input }) =>
  offeredFields(input).filter(
    (field) => fieldsOf(name).includes(field) && (field !== "rules" || name.startsWith("astate")),
  );

/**
 * Whom a field picks from, if it holds characters or vehicles, or their refs.
 * @param {Table} table @param {Json} owner The type that has the field. @param {string} field
 * @returns {{members: {ref: string, name?: string}[], whole: boolean} | undefined}
 */
export function pickedFrom(table, owner, field) {
  const schema = owner.properties[field];
  const inner = innermost(schema);
  if (HELD_IN[inner.name]) return { members: table[HELD_IN[inner.name]], whole: true };
  if (inner.type !== "string") return undefined;
  const step = owner.name
    ?.replace(/^./, (/** @type {string} */ first) => first.toLowerCase())
    .replace(/StepInput$/, "");
  const cast = /** @type {Json} */ (CASTS)[step]?.input[field];
  if (!cast && !/\brefs?\b/.test(schema.description ?? "")) return undefined;
  const usual = owner.name?.startsWith("Astate") ? "astateCharacters" : "characters";
  return { members: table[/** @type {Cast} */ (cast ?? usual)], whole: false };
}

/**
 * A form's values as an input. Whoever has left the table is left out, as the form shows.
 * @param {Table} table @param {Json} type @param {Json} values @returns {Json}
 */
export function requestOf(table, type, values) {
  /** @param {string} field @param {Json} value */
  function filled(field, value) {
    const [inner, picks] = [innermost(type.properties[field]), pickedFrom(table, type, field)];
    if (inner.name === "FightInput") return fightOf(table);
    /** @param {Json} item */
    function one(item) {
      const member = picks?.members.find(({ ref }) => ref === item);
      if (picks) return picks.whole ? member : member?.ref;
      return inner.properties ? requestOf(table, inner, item) : item;
    }
    if (value === undefined) return undefined;
    return resolve(type.properties[field]).type === "array"
      ? value.map(one).filter((/** @type {Json} */ item) => item !== undefined)
      : one(value);
  }
  const fields = offeredFields(type).map((field) => [field, filled(field, values[field])]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
