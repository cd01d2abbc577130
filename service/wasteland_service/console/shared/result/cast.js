// The characters and vehicles that a call was about.

import { CASTS } from "../../client/shapes.js";
import { nameOf } from "../words.js";

/** One of them. Without a ref, it is known by the field that holds it. @typedef {{id: string, cast: string, sheet: Json}} Member */

/** @param {Operation} operation @param {"input" | "result"} side @param {Json} value @returns {Member[]} */
export function membersOf(operation, side, value) {
  /** @type {[field: string, cast: string, held: Json][]} */
  const fields = Object.entries(CASTS[operation][side]).map(([field, cast]) => [field, cast, value[field]]);
  fields.push(["characters", "characters", value.fight?.characters]);
  if (operation === "opposedCheck")
    for (const part of ["actor", "opponent"]) fields.push([part, "characters", value[part]?.character]);
  return fields.flatMap(([field, cast, held]) =>
    [held ?? []].flat().map((sheet, place) => ({
      id: sheet.ref ?? (Array.isArray(held) ? `${field}-${place}` : field),
      cast,
      sheet,
    })),
  );
}

/** @typedef {(subject: string | null | undefined) => string | undefined} Namer */

/** The name of whoever a roll, a modifier or an event is about. @param {Operation} operation @param {Json} input @param {Json} result @returns {Namer} */
export function namerOf(operation, input, result) {
  const members = [...membersOf(operation, "input", input), ...membersOf(operation, "result", result)];
  const names = new Map(members.map(({ id, sheet }) => [id, nameOf(sheet)]));
  return (subject) => names.get(subject ?? "");
}
