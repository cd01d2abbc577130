// A journey, which stops for whatever is met on the road.

import { chips, fieldRow, menuField, numberField, pickList, submitButton } from "../shared/actions/fields.js";
import { form, note, panel } from "../shared/controls.js";
import { draft } from "../shared/drafts.js";
import { t, tn } from "../shared/language.js";
import { rowOf, rowsOf } from "../shared/reference.js";
import { dotted } from "../shared/sheet/gear-facts.js";
import { term } from "../shared/words.js";
import { encounterPanel, rollEncounter } from "./encounter.js";
import { livingParty, perilWarning } from "./party.js";
import { afterRoll, columns, nobodyAlive, notInAFight, playAndShow, radiation } from "./screen.js";

/** @import { Typed } from "../shared/actions/fields.js" */
/** @import { Play } from "../table/play.js" */

const CAUSE = "camp/travel";

/** @param {Row<"paces">} pace */
const paceFacts = ({ hours, kilometers, healingRates, damage }) =>
  dotted([
    t("{kilometers} km in {hours} hours a day", { kilometers, hours }),
    healingRates && t("heals {n} × the healing rate", { n: healingRates }),
    damage && tn("costs {n} hit point", "costs {n} hit points", damage),
  ]);

/** @param {Pick<Input<"travel">, "days" | "kilometers">} input @param {Row<"paces">} pace */
const journeyLength = ({ days = 1, kilometers }, pace) => kilometers ?? days * pace.kilometers;

/**
 * Roll the next encounter, and walk as far as that, or to the journey's end if that comes first. Resolves to the
 * kilometres that are still to go.
 * @param {Play} playing @param {Input<"travel"> & {characters: Character[]}} input @param {Row<"paces">} pace
 */
async function travelUntilMet(playing, input, pace) {
  const { encounter } = await rollEncounter(playing, input.characters);
  // It is logged after the walk to it, and not at all if the party stops short of it.
  const met = playing.calls.splice(0);
  const toEncounter = (encounter.hours * pace.kilometers) / pace.hours;
  const beyond = journeyLength(input, pace) - toEncounter;
  const leg = beyond < 0 ? input : { ...input, days: undefined, kilometers: toEncounter };
  const { kilometers } = /** @type {Result<"travel">} */ (
    await playing.perform({ operation: "travel", input: leg })
  );
  if (beyond < 0 || kilometers < Math.floor(toEncounter)) return 0;
  playing.calls.push(...met);
  return Math.round(beyond * 1000) / 1000;
}

function travelForm() {
  const [characters, who] = chips("camp/travel/who", t("Who goes"), livingParty());
  const [picked, keep] = draft(CAUSE, {
    pace: "NORMAL",
    amount: /** @type {Typed} */ (1),
    unit: /** @type {"days" | "kilometers"} */ ("days"),
    encounters: /** @type {"stop" | "list" | "none"} */ ("stop"),
    left: 0,
  });
  const { amount, unit, encounters } = picked;
  const pace = rowOf("paces", picked.pace) ?? rowsOf("paces")[0];
  const [radiationZone, zoneField, zoneNote] = radiation();
  const input = { characters, pace: pace.pace, [unit]: amount ?? undefined, radiationZone };
  const kilometers = journeyLength({ [unit]: amount ?? 0 }, pace);
  const isResumed = picked.left > 0 && picked.left === amount && unit === "kilometers";
  let left = 0;
  /** @param {Play} playing */
  async function journey(playing) {
    if (encounters === "stop") left = await travelUntilMet(playing, input, pace);
    else
      await playing.perform({ operation: "travel", input: { ...input, encounters: encounters === "list" } });
  }
  /** What is left of a journey that was broken off is the next one. */
  function stopped() {
    if (left) keep({ amount: left, unit: "kilometers", left });
    else if (isResumed) keep({ amount: undefined, unit: undefined, left: undefined });
  }
  return form(
    () => playAndShow(CAUSE, journey, stopped),
    who,
    pickList(
      t("Pace"),
      rowsOf("paces").map((row) => ({
        value: row.pace,
        label: term("Pace", row.pace),
        facts: paceFacts(row),
      })),
      pace.pace,
      (value) => keep({ pace: value }),
    ),
    fieldRow(
      numberField(t("How far"), amount, (typed) => keep({ amount: typed }), { min: 0, step: "any" }),
      menuField(
        t("Counted in"),
        [
          ["days", t("Days")],
          ["kilometers", t("Kilometres")],
        ],
        unit,
        (value) => keep({ unit: value }),
      ),
      zoneField,
      menuField(
        t("Encounters"),
        [
          ["stop", t("Stop for one")],
          ["list", t("List them")],
          ["none", t("Roll none")],
        ],
        encounters,
        (value) => keep({ encounters: value }),
      ),
    ),
    zoneNote,
    isResumed && note(t("An encounter broke off the last journey, and this is what was left of it.")),
    kilometers % pace.kilometers > 0 &&
      note(t("A part of a day takes only its hours on the road. Rest for the night after it.")),
    perilWarning(characters),
    submitButton(t("Travel {n} km", { n: kilometers }), !amount || !characters.length),
    afterRoll(CAUSE),
  );
}

export function travelScreen() {
  const barred = notInAFight() || nobodyAlive();
  return columns(
    [panel("camp-form", t("Travel"), null, barred || travelForm()), !barred && encounterPanel()],
    ["travel", "encounter"],
  );
}
