// One result, explained: the verdict, the dice, the sums, the events and what changed.

import { button, note, tag } from "../controls.js";
import { h, redraw } from "../dom.js";
import { t, tn } from "../language.js";
import { replayOf } from "../lookups.js";
import { rowOf } from "../reference.js";
import { refusal } from "../refusal.js";
import { ruleLink } from "../rules.js";
import { capitalized } from "../words.js";
import { namerOf } from "./cast.js";
import { changesView } from "./changes.js";
import { diceView } from "./dice.js";
import { chiefOf, headlineOf, partsOf } from "./steps.js";
import { sumsOf, sumView } from "./sums.js";
import { verdictTag } from "./verdict.js";

/** @import { Namer } from "./cast.js" */
/** @import { Part } from "./steps.js" */

const LAST_FEW_PARTS = 8;
const FIRST_FEW_EVENTS = 12;

/** The calls, results and lists that the reader has asked to see more of. @type {WeakSet<object>} */
const opened = new WeakSet();

/** @param {object} thing @param {boolean} [isOpen] */
function open(thing, isOpen = true) {
  if (isOpen) opened.add(thing);
  else opened.delete(thing);
  redraw();
}

/**
 * A logged call is explained by making it again, which gives the same result.
 * @param {Call} made
 * @param {{footer?: View | ((made: Call, result: Json) => View), brief?: boolean}} [options] `brief` gives the verdict
 *   and a line or two, for a phone.
 * @returns {View}
 */
export function resultCard(made, { footer, brief } = {}) {
  const { value: result, problem, pending } = replayOf(made);
  if (brief)
    return h(
      "p.result-brief",
      null,
      result ? [verdictTag(chiefOf(partsOf(result)).result ?? {}), headlineOf(result)] : made.summary,
    );
  const foot = result && (typeof footer === "function" ? footer(made, result) : footer);
  return h(
    "article.result-card",
    { "aria-busy": pending },
    result
      ? explanation(made.operation, made.input, result)
      : made.summary && h("p.summary", null, made.summary),
    refusal(problem),
    problem?.details.correction && underTodaysRules(made, footer),
    foot && h("footer", null, foot),
  );
}

/** A call that a correction bears on cannot be replayed, but its dice can be played again. @param {Call} made @param {Json} footer */
const underTodaysRules = (made, footer) =>
  opened.has(made)
    ? [
        note(t("Under today's rules, the same dice give this. Nothing on the table has changed.")),
        resultCard({ ...made, input: { ...made.input, rulesVersion: undefined }, summary: "" }, { footer }),
      ]
    : h(
        "p",
        null,
        button(t("Show it under today's rules"), () => open(made)),
      );

/** The same, from a result in hand. @param {Operation} operation @param {Json} input @param {Json} result */
export function explanation(operation, input, result) {
  const [parts, named] = [partsOf(result), namerOf(operation, input, result)];
  const [chief, changes] = [chiefOf(parts), changesView(operation, input, result)];
  if (parts.length === 1 && chief.result) return h("div.result-body", null, inFull(chief, named, changes));
  const first = opened.has(result)
    ? 0
    : Math.min(Math.max(parts.length - LAST_FEW_PARTS, 0), parts.indexOf(chief));
  /** @param {Part} part */
  const partView = (part) =>
    part === chief && part.result ? h("li.result-chief", null, inFull(part, named)) : inALine(part, named);
  return h(
    "div.result-body",
    null,
    first > 0 &&
      button(tn("Show {n} earlier step", "Show {n} earlier steps", first), () => open(result), {
        class: "small",
      }),
    h("ol.result-steps", null, parts.slice(first).map(partView)),
    changes,
  );
}

/**
 * One step's result for a chat log: its verdict, dice and changes, with the working folded away.
 * @param {Json} result It needs no characters. @param {Namer} named @param {View} [changes]
 */
export function foldedResult(result, named, changes) {
  const ontoggle = (/** @type {Json} */ { target }) => open(result, target.open);
  return h(
    "div.result-body",
    null,
    h("header", null, verdictTag(result), h("p.summary", null, result.summary)),
    diceView(result, named),
    changes,
    result.modifiers.length + result.events.length > 0 &&
      h(
        "details",
        { open: opened.has(result), ontoggle },
        h("summary", null, t("The working")),
        opened.has(result) && h("div.stack", null, sumsView(result, named)),
      ),
  );
}

/** @param {Part} part @param {Namer} named @param {View} [changes] */
const inFull = ({ result, reason, isRoutine }, named, changes) => [
  h("header", null, verdictTag(result), h("p.summary", null, result.summary)),
  reasonView(reason),
  isRoutine ? changes : workingView(result, named, changes),
];

/** A fight may have hundreds of steps, so each is worked out only once it is opened. @param {Part} part @param {Namer} named */
function inALine({ result, refusal: refused, reason, isRoutine }, named) {
  if (!result)
    return h("li.result-line", null, tag(t("Skipped"), "bad"), " ", capitalized(refused?.detail ?? ""));
  const ontoggle = (/** @type {Json} */ { target }) => open(result, target.open);
  return h(
    "li.result-line",
    { class: isRoutine && "result-routine" },
    h(
      "details",
      { open: opened.has(result), ontoggle },
      h("summary", null, result.summary),
      opened.has(result) && h("div.stack", null, reasonView(reason), workingView(result, named)),
    ),
  );
}

/** @param {string} [reason] */
const reasonView = (reason) => reason && note(t("Why: {reason}", { reason }));

/** @param {Json} result @param {Namer} named @param {View} [changes] */
const workingView = (result, named, changes) => [diceView(result, named), sumsView(result, named, changes)];

/** @param {Json} result @param {Namer} named @param {View} [changes] */
function sumsView(result, named, changes) {
  const { chief, rest } = sumsOf(result);
  const all = [...chief, ...rest];
  /** @param {import("./sums.js").Sum} shown */
  function view(shown) {
    const isPlainWhose =
      shown.appliesTo !== "damage" &&
      all.every(({ appliesTo, subject }) => appliesTo === "damage" || !subject || subject === shown.subject);
    return sumView(shown, isPlainWhose ? undefined : named(shown.subject));
  }
  const columns = [...chief.map(view), eventsView(result.events), changes];
  return [
    columns.some(Boolean) && h("div.result-columns", null, columns),
    rest.length > 0 &&
      h(
        "details.result-rest",
        null,
        h("summary", null, t("The rest of the working")),
        h("div.result-columns", null, rest.map(view)),
      ),
    result.assumptions?.length > 0 &&
      h(
        "details.result-assumed",
        null,
        h("summary", null, t("Where the rules are silent, this rests on our assumptions")),
        h(
          "ul",
          null,
          result.assumptions.map((/** @type {string} */ rule) =>
            h("li", null, ruleLink(rule, rowOf("rules", rule)?.title ?? t("See the rule"))),
          ),
        ),
      ),
  ];
}

/** @param {Schema.Event[]} events */
function eventsView(events) {
  const shown = opened.has(events) ? events : events.slice(0, FIRST_FEW_EVENTS);
  return (
    events.length > 0 &&
    h(
      "section.result-events",
      null,
      h("h3", null, t("What happened")),
      h(
        "ol",
        null,
        shown.map(({ rule, text }) => h("li", null, ruleLink(rule, text))),
      ),
      shown.length < events.length &&
        button(t("Show all {count}", { count: events.length }), () => open(events), { class: "small" }),
    )
  );
}
