// The simulated chances, as a chart whose every bar has its figure beside it.

import { sideName } from "../fight/sides.js";
import { button, dataTable, note, panel, tag } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { language, t, tn } from "../shared/language.js";
import { rowOf } from "../shared/reference.js";
import { nameOf, percent } from "../shared/words.js";
import { teamClass } from "../table/characters.js";
import { isFighting, onMap } from "../table/fight.js";
import { store } from "../table/store.js";
import { goOn, groundLine, isStale, setupFor, simulate, simulating, simulation } from "./simulation.js";

/** @import { Simulation } from "./simulation.js" */
/** @typedef {{characters: Character[], party: string}} Cast */

const RUNS = 100;

/** @param {number} value */
const share = (value) => percent({ value });
/** @param {number} value */
const width = (value) => `${value * 100}%`;
/** @param {number} value */
const mean = (value) => value.toLocaleString(language(), { maximumFractionDigits: 1 });

/** @param {View[]} shapes */
const bar = (...shapes) =>
  h("svg.prepare-bar", { "aria-hidden": true }, h("rect.track", { width: "100%", height: "100%" }), shapes);

/** @param {Cast} cast @param {Schema.SimulateFightResult} result */
function winChart(cast, { teams, draws, runs }) {
  /** @param {Schema.SimulatedTeam} side */
  function line({ team, winChance: { value, low, high } }) {
    const member = cast.characters.find((each) => (each.team ?? each.ref) === team);
    return h(
      "li",
      { key: team, class: teamClass(cast, member ?? {}) },
      h("span", null, sideName(cast, team)),
      h("b", null, share(value)),
      h("span.note", null, t("likely {low} to {high}", { low: share(low), high: share(high) })),
      bar(
        h("rect.won", { width: width(value), height: "100%" }),
        h("line", { x1: width(low), x2: width(high), y1: "50%", y2: "50%" }),
        [low, high].map((end) => h("line", { x1: width(end), x2: width(end), y1: "15%", y2: "85%" })),
      ),
    );
  }
  return h(
    "ul.prepare-wins",
    { "aria-label": t("The chance to win") },
    teams.map(line),
    draws > 0 && h("li", null, h("span", null, t("A draw")), h("b", null, share(draws / runs))),
  );
}

/** @param {Cast} cast @param {Schema.SimulateFightResult} result */
function risks(cast, { characters }) {
  /** @param {Schema.SimulatedCharacter} fared */
  function row({ ref, dead, down, fled, ammunition }) {
    const character = cast.characters.find((each) => each.ref === ref) ?? {};
    return h(
      "tr",
      { key: ref, class: teamClass(cast, character) },
      h(
        "th",
        { scope: "row" },
        nameOf(character),
        bar(
          h("rect.down", { width: width(dead.share + down.share), height: "100%" }),
          h("rect.dead", { width: width(dead.share), height: "100%" }),
        ),
      ),
      [dead, down, fled].map((often) => h("td.number", null, often.runs ? share(often.share) : "—")),
      h("td.number", null, ammunition.most ? mean(ammunition.mean) : "—"),
    );
  }
  const headings = [t("Who"), t("Dies"), t("Ends down"), t("Flees"), t("Shots used")];
  return h("div.prepare-risks", null, dataTable(t("Each character's risk"), headings, characters.map(row)));
}

/** @param {Simulation} made @param {Schema.SimulateFightResult} result */
function chart(made, result) {
  const cast = { characters: setupFor(made).characters, party: made.scene.party };
  const { rating, rounds } = result;
  // More runs could put another in the place of the one being watched.
  const onclick = () => simulating.stop();
  // The reference is in the language of the moment, and a kept result may not be.
  const { name = rating.name, text = rating.text } = rowOf("fight-difficulties", rating.difficulty) ?? {};
  return h(
    "div.stack",
    { key: "chart" },
    h(
      "div.prepare-rating",
      null,
      h("p", null, t("{difficulty} for {team}", { difficulty: name, team: sideName(cast, rating.team) })),
      note(text),
    ),
    h("h3", { "aria-hidden": true }, t("The chance to win")),
    winChart(cast, result),
    h(
      "p",
      null,
      t("Rounds: {mean} on average, from {least} to {most}.", {
        mean: mean(rounds.mean),
        least: rounds.least,
        most: rounds.most,
      }),
    ),
    h(
      "p.row.prepare-runs",
      null,
      h("a", { href: "#prepare/watch/typical", onclick }, t("Watch a typical run")),
      h("a", { href: "#prepare/watch/worst", onclick }, t("Watch the worst run")),
    ),
    risks(cast, result),
    note(
      t(
        "Shots are the average for a run. Everyone plays by simple tactics, so players with a plan may do better.",
      ),
    ),
  );
}

/** One button throughout, so that it keeps the focus. @param {Simulation | undefined} made @param {boolean} isFresh */
function mainButton(made, isFresh) {
  const done = made?.result?.runs ?? 0;
  if (simulating.isRunning) return button(t("Stop"), () => simulating.stop());
  if (!made || !isFresh) return button(t("Work out the chances"), () => simulate(RUNS), { class: "strong" });
  if (done < made.wanted) return button(t("Go on"), () => goOn(made, made.wanted));
  return button(t("Play {n} more runs", { n: RUNS }), () => goOn(made, done + RUNS));
}

export function chancesPanel() {
  const { table } = store;
  const made = simulation();
  const isFresh = Boolean(made && !isStale(made, table));
  const done = made?.result?.runs ?? 0;
  const hasSides = new Set(onMap(table).map(({ team, ref }) => team ?? ref)).size > 1;
  const progress = made &&
    isFresh && [
      done < made.wanted && h("progress", { max: made.wanted, value: done, "aria-label": t("Runs played") }),
      h(
        "span.note",
        null,
        done < made.wanted
          ? t("{done} of {n} runs", { done, n: made.wanted })
          : tn("{n} run", "{n} runs", done),
      ),
    ];
  const isOld = made?.result && !isFresh;
  return panel(
    "prepare-chances",
    t("Chances"),
    isOld && tag(t("Out of date"), "bad"),
    hasSides
      ? [
          h("div.row", null, mainButton(made, isFresh), progress),
          note(
            isFighting(table)
              ? t("The fight is played afresh, from where everyone now stands.")
              : t("The fight is played many times over, and nothing at the table changes."),
            " ",
            groundLine(table),
          ),
        ]
      : note(t("Put two sides on the map, and their chances can be worked out here.")),
    simulating.refusal(),
    isOld && h("p.warning", null, t("The table has changed since these were worked out.")),
    made?.result && h("div.prepare-chart", { class: isOld && "stale" }, chart(made, made.result)),
    h("p.unseen", { role: "status" }, isFresh && !simulating.isRunning && made?.result?.summary),
  );
}
