// What an action changed: each character that went in, beside the one that came back.

import { h } from "../dom.js";
import { t } from "../language.js";
import { replayOf } from "../lookups.js";
import { same } from "../values.js";
import { nameOf, signed } from "../words.js";
import { membersOf } from "./cast.js";
import { astateFacts, characterFacts, vehicleFacts } from "./facts.js";

/** @import { Fact } from "./facts.js" */

/** @type {Record<string, (sheet: Json) => Fact[]>} */
const FACTS = { characters: characterFacts, astateCharacters: astateFacts, astateVehicles: vehicleFacts };
const WORKED_OUT = ["hitPoints", "actionPoints", "level", "experience"];

/** @param {Operation} operation @param {Json} input @param {Json} result */
export function changesView(operation, input, result) {
  const sent = new Map(membersOf(operation, "input", input).map(({ id, sheet }) => [id, sheet]));
  const returned = new Map(membersOf(operation, "result", result).map((member) => [member.id, member]));
  const lines = [...returned.values()].flatMap(({ id, cast, sheet: after }) => {
    const before = sent.get(id);
    if (!before || same(before, after)) return [];
    const known = cast === "characters" ? filledIn(before, after, input.packs) : before;
    return changeLines(nameOf(after), known, after, cast);
  });
  return changeList(lines);
}

/**
 * The same, for a host that keeps only the fields that changed.
 * @param {{name: string, before: Json, after: Json}[]} changes
 */
export const keptChangesView = (changes) =>
  changeList(changes.flatMap(({ name, before, after }) => changeLines(name, before, after, "characters")));

/** @param {string} name @param {Json} before @param {Json} after @param {string} cast */
function changeLines(name, before, after, cast) {
  const changes = differences(FACTS[cast](before), FACTS[cast](after));
  return changes.length ? [h("div", null, h("dt", null, name), changes)] : [];
}

/** @param {View[]} lines */
function changeList(lines) {
  return (
    lines.length > 0 &&
    h("section.result-changes", null, h("h3", null, t("What changed")), h("dl", null, lines))
  );
}

/**
 * A result spells out what its input left to the rules, such as full hit points. The sheet says what that was.
 * @param {Json} before @param {Json} after @param {Schema.PackInput[]} [packs]
 */
function filledIn(before, after, packs) {
  if (WORKED_OUT.every((name) => before[name] !== undefined || after[name] === undefined)) return before;
  const character = { ...before, position: undefined };
  const sheet = replayOf({ operation: "characterSheet", input: { packs, character } }).value;
  if (!sheet) return before;
  const { level, experience, state } = sheet;
  return { level, experience, hitPoints: state.hitPoints, actionPoints: state.actionPoints, ...before };
}

/** @param {string | number} value */
const shown = (value) => (typeof value === "number" && value < 0 ? signed(value) : value);

/** @param {Fact[]} before @param {Fact[]} after */
function differences(before, after) {
  const [old, now] = [before, after].map((facts) => new Map(facts.map((fact) => [fact[0], fact])));
  return [...new Map([...now, ...old]).values()].flatMap(([key, label, , absent]) => {
    const [was, is] = [old, now].map((facts) => facts.get(key)?.[2] ?? absent);
    if (was === is || was === undefined || is === undefined) return [];
    return h(
      "dd",
      null,
      h("span", null, label),
      h("span", null, `${shown(was)} → `, h("b", null, shown(is))),
    );
  });
}
