// One result, explained: the verdict, the dice, the sums, the events and what changed.

import { charactersIn, operationNamed } from "../api/description.js";
import { lookUp } from "../shared/lookups.js";
import { h, redraw } from "../shared/dom.js";
import { inWords, nameOf, signed, title, words } from "../shared/words.js";
import { changesView } from "./changes.js";
import { button, folded, note, tag } from "../shared/controls.js";
import { refusal } from "../shared/refusal.js";
import { ruleLink, sum } from "../shared/rules.js";
import { shareButtons } from "./share.js";

const MOST_DICE_SHOWN = 60;
const ENVELOPE = new Set(["summary", "rulesVersion", "seed", "nextSeed", "outcome", "success", "total"]);

/** The calls that the reader has asked to see under today's rules. @type {WeakSet<Call>} */
const unpinned = new WeakSet();

/** A logged call is explained by making it again, which gives the same result. @param {Call} made @returns {View} */
export function outcomeView(made) {
  const { value: result, problem, pending } = lookUp(made.operation, made.input);
  const verdict =
    result?.outcome ?? (typeof result?.success === "boolean" && (result.success ? "SUCCESS" : "FAILURE"));
  return h(
    "article.outcome",
    { "aria-busy": pending },
    h(
      "header",
      null,
      verdict
        ? tag(words(verdict), /HIT|SUCCESS/.test(verdict) ? "good" : "bad")
        : tag(title(made.operation)),
      h("p.summary", null, result?.summary ?? made.summary),
    ),
    refusal(problem),
    problem?.details.correction && underTodaysRules(made),
    result && explanation(made, result),
  );
}

/** A call that a correction bears on cannot be replayed, but its dice can be played again. @param {Call} made */
function underTodaysRules(made) {
  function show() {
    unpinned.add(made);
    redraw();
  }
  return unpinned.has(made)
    ? [
        note("Under today's rules, the same dice give this. Nothing on the table has changed."),
        outcomeView({ ...made, input: { ...made.input, rulesVersion: undefined }, summary: "" }),
      ]
    : h("p", null, button("Show it under today's rules", show));
}

/** @param {Call} made @param {Json} result */
function explanation(made, result) {
  const cast = charactersIn(operationNamed(made.operation).input, made.input).map(
    ({ character }) => character,
  );
  /** @param {string | null} subject */
  const named = (subject) =>
    subject ? nameOf(cast.find(({ ref }) => ref === subject) ?? { ref: subject }) : "";
  const plain = Object.entries(result).filter(
    ([name, value]) => !ENVELOPE.has(name) && typeof value !== "object",
  );
  /** @type {Json[][]} */
  const sums = [
    ...Map.groupBy(
      result.modifiers,
      (/** @type {Json} */ each) => `${each.appliesTo} ${each.subject}`,
    ).values(),
  ];
  const chief = sums.filter(([{ appliesTo }], place) => place === 0 || appliesTo === "damage");
  /** @param {Json[]} parts */
  const heading = ([{ appliesTo, subject }]) =>
    words(appliesTo) + (subject && subject !== sums[0][0].subject ? ` · ${named(subject)}` : "");
  return [
    diceView(result, named),
    h(
      "div.columns",
      null,
      chief.length > 0 &&
        h(
          "div.stack",
          null,
          chief.map((parts) => sumView(heading(parts), parts, result)),
        ),
      result.events.length > 0 &&
        h(
          "section.events",
          null,
          h("h3", null, "What happened"),
          h(
            "ol",
            null,
            result.events.map((/** @type {Json} */ { rule, text }) => h("li", null, ruleLink(rule, text))),
          ),
        ),
      changesView(made, result),
    ),
    sums.length > chief.length &&
      h(
        "ul.lesser",
        null,
        sums
          .filter((parts) => !chief.includes(parts))
          .map((parts) =>
            h(
              "li",
              null,
              h("span.caption", null, heading(parts)),
              parts.map(({ rule, label, value }) => ruleLink(rule, `${label} ${signed(value)}`)),
            ),
          ),
      ),
    result.assumptions?.length > 0 &&
      note(
        "The sheet is silent here, so this rests on our assumptions: ",
        result.assumptions.map((/** @type {string} */ rule, /** @type {number} */ place) => [
          place > 0 && ", ",
          ruleLink(rule, words(rule.replace("astate-assumed-", "")).toLowerCase()),
        ]),
      ),
    h(
      "footer",
      null,
      folded(
        "The whole result",
        plain.length > 0 &&
          note(plain.map(([name, value]) => `${words(name)}: ${inWords(value)}`).join(" · ")),
        h("pre.code", { tabindex: 0 }, JSON.stringify(result, null, 2)),
      ),
      shareButtons({ ...made, input: { ...made.input, rulesVersion: result.rulesVersion } }),
    ),
  ];
}

/** @param {{rolls: Json[], dropped?: number[], exploded?: number[]}} result @param {(subject: string | null) => string} named */
function diceView({ rolls, dropped = [], exploded = [] }, named) {
  /** @param {Json} die */
  function dieView(die) {
    const place = rolls.indexOf(die);
    const fates = Object.entries({ exploded, dropped }).flatMap(([fate, places]) =>
      places.includes(place) ? fate : [],
    );
    return h(
      "b.die",
      { class: [die.supplied && "own", ...fates].filter(Boolean).join(" ") },
      die.face,
      fates.length > 0 && h("span.unseen", null, ` (${fates.join(", ")})`),
    );
  }
  const throws = [
    ...Map.groupBy(rolls, ({ purpose, subject, sides }) => `${purpose} ${sides} ${subject}`).values(),
  ];
  return (
    throws.length > 0 &&
    h(
      "ul.throws",
      { "aria-label": "Dice" },
      throws.map((dice) => {
        const [{ purpose, sides, subject, supplied }] = dice;
        const roller =
          throws.some(([other]) => other.purpose === purpose && other.subject !== subject) ||
          subject !== rolls[0].subject;
        const caption = [`${words(purpose)} d${sides}`, roller && named(subject), supplied && "yours"];
        return h(
          "li",
          null,
          h("span.caption", null, caption.filter(Boolean).join(" · ")),
          h(
            "span.dice",
            null,
            dice.slice(0, MOST_DICE_SHOWN).map(dieView),
            dice.length > MOST_DICE_SHOWN && `and ${dice.length - MOST_DICE_SHOWN} more`,
          ),
        );
      }),
    )
  );
}

/**
 * Modifiers that go into one figure. Dice and a total are shown only where they come to the result's own figure:
 * how anything else is combined is the service's to say.
 * @param {string} heading @param {Json[]} parts @param {Json} result
 */
function sumView(heading, parts, result) {
  const [{ appliesTo }] = parts;
  /** @type {Json[]} */
  const rolled = result.rolls.filter((/** @type {Json} */ { purpose }) => purpose === appliesTo);
  const dice = appliesTo === "damage" ? rolled : rolled.slice(0, 1);
  const faces = dice.reduce((total, { face }) => total + face, 0);
  const total = parts.reduce((sofar, { value }) => sofar + value, faces);
  const stated = ["damage", "target"].includes(appliesTo) ? result[appliesTo] : result.total;
  /** @type {[string, number] | undefined} */
  const first = dice.length ? [dice.length > 1 ? "The dice" : `The d${dice[0].sides}`, faces] : undefined;
  return h(
    "section",
    null,
    h("h3", null, appliesTo === "hit" ? "To hit" : heading),
    total === stated ? sum(parts, first, ["Total", total]) : sum(parts),
  );
}
