// Staying put: resting, letting time pass, and foraging.

import {
  chips,
  fieldRow,
  menuField,
  modifierField,
  numberField,
  oneOf,
  submitButton,
} from "../shared/actions/fields.js";
import { form, note } from "../shared/controls.js";
import { draft } from "../shared/drafts.js";
import { t, tc, tn } from "../shared/language.js";
import { livingParty, perilWarning } from "./party.js";
import {
  afterRoll,
  nobodyAlive,
  notInAFight,
  perform,
  playAndShow,
  radiation,
  runForEach,
  screen,
} from "./screen.js";

/** @import { Typed } from "../shared/actions/fields.js" */
/** @typedef {"rounds" | "minutes" | "hours" | "days"} Unit */

const CAUSE = "camp/rest";

/** @param {number} n @param {Unit} unit */
const spanInWords = (n, unit) =>
  ({
    rounds: tn("{n} round", "{n} rounds", n),
    minutes: tn("{n} minute", "{n} minutes", n),
    hours: tn("{n} hour", "{n} hours", n),
    days: tn("{n} day", "{n} days", n),
  })[unit];

/** Whole days are counted as days. @param {number} hours */
export const hoursInWords = (hours) =>
  hours && hours % 24 === 0 ? spanInWords(hours / 24, "days") : spanInWords(hours, "hours");

/** One number and its unit, so that all the time that will pass is in view. @param {Character[]} characters @param {boolean} resting */
function timeForm(characters, resting) {
  const [{ amount, unit }, keep] = draft(resting ? "camp/rest/sleep" : "camp/rest/wait", {
    amount: /** @type {Typed} */ (resting ? 8 : 1),
    unit: /** @type {Unit} */ ("hours"),
  });
  const [radiationZone, zoneField, zoneNote] = radiation();
  const input = { [unit]: amount, radiationZone };
  const time = spanInWords(amount ?? 0, unit);
  return form(
    () =>
      resting
        ? perform(CAUSE, { operation: "restParty", input: { ...input, characters } })
        : playAndShow(CAUSE, (playing) => runForEach(playing, characters, "passTime", input)),
    fieldRow(
      numberField(t("How long"), amount, (typed) => keep({ amount: typed }), { min: 1 }),
      menuField(
        t("Counted in"),
        [
          ["rounds", tc("time", "Rounds")],
          ["minutes", t("Minutes")],
          ["hours", t("Hours")],
          ["days", t("Days")],
        ],
        unit,
        (picked) => keep({ unit: picked }),
      ),
      zoneField,
    ),
    zoneNote,
    !resting && note(t("Poison, chems and radiation run their course. Nobody heals.")),
    perilWarning(characters),
    submitButton(
      resting ? t("Rest for {time}", { time }) : t("Let {time} pass", { time }),
      !amount || !characters.length,
    ),
    afterRoll(CAUSE),
  );
}

/** @param {Character[]} characters */
function forageForm(characters) {
  const [{ modifier }, keep] = draft("camp/rest/forage", { modifier: /** @type {Typed} */ (null) });
  const [radiationZone, zoneField, zoneNote] = radiation();
  const input = { characters, radiationZone, modifier: modifier ?? undefined };
  return form(
    () => perform(CAUSE, { operation: "forage", input }),
    fieldRow(modifierField(modifier, keep), zoneField),
    zoneNote,
    note(t("Each makes an Outdoorsman check. The day is no rest.")),
    perilWarning(characters),
    submitButton(t("Forage for a day"), !characters.length),
    afterRoll(CAUSE),
  );
}

export function restScreen() {
  const [characters, who] = chips("camp/rest/who", t("Who"), livingParty());
  return screen(
    t("Rest and time"),
    ["restParty", "rest", "passTime", "forage"],
    notInAFight() ||
      nobodyAlive() ||
      oneOf("camp/rest", [
        ["rest", tc("screen", "Rest"), () => [who, timeForm(characters, true)]],
        ["wait", t("Pass time"), () => [who, timeForm(characters, false)]],
        ["forage", t("Forage"), () => [who, forageForm(characters)]],
      ]),
  );
}
