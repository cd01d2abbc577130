// Watching one simulated run, step by step. The table is never touched.

import { mapPicture } from "../fight/picture.js";
import { sideName } from "../fight/sides.js";
import { pointOf } from "../fight/terrain.js";
import { button, note, panel } from "../shared/controls.js";
import { h, set } from "../shared/dom.js";
import { draft } from "../shared/drafts.js";
import { t, tc } from "../shared/language.js";
import { refusal } from "../shared/refusal.js";
import { explanation } from "../shared/result/card.js";
import { vitals } from "../shared/sheet/vitals.js";
import { nameOf } from "../shared/words.js";
import { teamClass } from "../table/characters.js";
import { store } from "../table/store.js";

import { apart } from "./placing.js";
import { runOf } from "./run.js";
import { isStale, setupFor, simulation } from "./simulation.js";

/** @import { Frame } from "./run.js" */

const TICK_MS = 600;
// A step with dice has more to read than a move.
const TICKS_FOR_A_ROLL = 3;
const FARTHEST_SHOWN = 8;

/** `advance` is renewed by each drawing, so the timer always steps from what is on show. @type {{timer?: ReturnType<typeof setInterval>, advance?: () => void, ticks: number}} */
const player = { ticks: 0 };

function pause() {
  clearInterval(player.timer);
  set(player, { timer: undefined });
}

function playOn() {
  const address = location.hash;
  set(player, {
    timer: setInterval(() => (location.hash === address ? player.advance?.() : pause()), TICK_MS),
  });
}

/** @param {Frame[]} frames @param {boolean} isWhole @param {number} at @param {(place: number) => void} show */
function controls(frames, isWhole, at, show) {
  const last = frames.length - 1;
  const due = frames[at].steps[0]?.result.rolls.length ? TICKS_FOR_A_ROLL : 1;
  player.advance = () => {
    player.ticks += 1;
    if (player.ticks < due) return;
    player.ticks = 0;
    if (at < last) show(at + 1);
    else if (isWhole) pause();
  };
  /** @param {number} place */
  function jump(place) {
    pause();
    show(place);
  }
  function start() {
    if (at < last || isWhole) show(at < last ? at + 1 : 0);
    playOn();
  }
  /** @param {string} sign @param {string} label @param {number} place */
  const stepper = (sign, label, place) =>
    button(sign, () => jump(place), {
      "aria-label": label,
      title: label,
      "aria-disabled": !frames[place],
      "data-repeats": true,
    });
  const where = t("Round {round}, step {step} of {steps}", {
    round: frames[at].round,
    step: at,
    steps: isWhole ? last : `${last}…`,
  });
  return h(
    "div.prepare-player",
    null,
    button(player.timer ? t("Pause") : t("Play"), player.timer ? pause : start, { class: "strong" }),
    stepper("‹", t("The step before"), at - 1),
    stepper("›", t("The next step"), at + 1),
    h("input", {
      type: "range",
      min: 0,
      max: last,
      value: at,
      "aria-label": t("Step"),
      "aria-valuetext": where,
      oninput: (/** @type {Json} */ { target }) => jump(Number(target.value)),
    }),
    h("span.note", null, where),
  );
}

/** @param {Character[]} characters @param {Schema.SampleRun} sample @param {string} rated The team whose losses count. */
function ending(characters, { winner, rounds: n, dead, down }, rated) {
  const values = { n, dead, down, team: sideName({ characters }, rated) };
  return winner === null
    ? t("A draw in round {n}, with {dead} dead and {down} down for {team}.", values)
    : t("Won by {winner} in round {n}, with {dead} dead and {down} down for {team}.", {
        ...values,
        winner: sideName({ characters }, winner),
      });
}

/** Those who have run far off are left out, or the map would shrink the fight to hold them. @param {Character[]} characters */
function inSight(characters) {
  const staying = characters.filter(
    ({ conditions = [] }) => !conditions.some(({ kind }) => kind === "fleeing"),
  );
  const placeOf = (/** @type {Character} */ { position }) => pointOf(position ?? {});
  return characters.filter(
    (each) =>
      !staying.length || staying.some((other) => apart(placeOf(each), placeOf(other)) <= FARTHEST_SHOWN),
  );
}

/** @param {string} wanted `typical`, `worst` or `best`. */
export function watchView(wanted) {
  const back = h("a", { href: "#prepare" }, t("Back to preparing"));
  const made = simulation();
  const samples = made?.result?.samples ?? [];
  const sample = samples.find(({ kind }) => kind.toLowerCase() === wanted) ?? samples[0];
  if (!made?.result || !sample)
    return panel(
      "prepare-watch",
      t("A simulated run"),
      back,
      note(t("There is no run to watch until the chances have been worked out.")),
    );
  const setup = setupFor(made);
  const { value: frames = [], pending, problem } = runOf(setup, sample);
  const [place, keep] = draft("prepare/watch", { seed: "", at: 0 });
  const at = place.seed === sample.seed ? Math.max(0, Math.min(place.at, frames.length - 1)) : 0;
  const frame = frames.at(at);
  const shown = inSight(frame?.characters ?? []);
  const { party } = made.scene;
  const names = { TYPICAL: tc("run", "Typical"), WORST: tc("run", "Worst"), BEST: tc("run", "Best") };
  const tabs = samples.map(({ kind }) =>
    h(
      "a",
      { href: `#prepare/watch/${kind.toLowerCase()}`, "aria-current": kind === sample.kind },
      names[kind],
    ),
  );
  // The map stays still for a round at a time.
  const holding = frames
    .filter(({ round }, index) => index === 0 || round === frame?.round)
    .flatMap(({ characters }) => inSight(characters).map(({ position }) => pointOf(position ?? {})));
  /** @param {Character} character */
  const card = (character) =>
    h(
      "li.card",
      { key: character.ref, class: teamClass({ characters: setup.characters, party }, character) },
      h("b", null, nameOf(character)),
      vitals(character),
    );
  return h(
    "div.prepare-columns.watching",
    null,
    panel(
      "prepare-watch",
      t("A simulated run"),
      back,
      h("nav.tabs", { "aria-label": t("Runs") }, tabs),
      note(
        ending(setup.characters, sample, made.result.rating.team),
        " ",
        t("Nothing at the table changes."),
      ),
      isStale(made, store.table) &&
        h("p.warning", null, t("This is the table as it was when the chances were worked out.")),
      refusal(problem),
      frame
        ? [
            mapPicture({
              ...frame,
              characters: frame.characters.map((each) =>
                shown.includes(each) ? each : { ...each, position: undefined },
              ),
              map: setup.map,
              party,
              holding,
            }),
            controls(frames, !pending, at, (next) => keep({ seed: sample.seed, at: next })),
          ]
        : pending && note(t("Playing the run…")),
    ),
    frame &&
      h(
        "div.column",
        null,
        panel("prepare-step", t("This step"), null, explanation(frame.operation, frame.input, frame.result)),
        panel("prepare-cast", t("How they fare"), null, h("ul.cards", null, frame.characters.map(card))),
      ),
  );
}
