// A trap in the party's way: noticing it, disarming it, getting past it, and setting it off.

import {
  fieldRow,
  isRefused,
  menuField,
  modifierField,
  numberField,
  submitButton,
} from "../shared/actions/fields.js";
import { chanceIn, oddsView, rehearse } from "../shared/actions/odds.js";
import { checkbox, form, note } from "../shared/controls.js";
import { draft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { rowOf, rowsOf } from "../shared/reference.js";
import { refusal } from "../shared/refusal.js";
import { dotted, gearFacts } from "../shared/sheet/gear-facts.js";
import { capitalized, choicesOf } from "../shared/words.js";
import { chips } from "./party.js";

/** @import { Typed } from "../shared/actions/fields.js" */
/** @import { Scene } from "./checks.js" */

const PURPOSE = "trap-check";

/** @param {Scene} scene */
export function trapForm({ key, character, others, inCombat, lighting, submit, before, after }) {
  const [picked, keep] = draft(key, {
    trap: "spike-pit",
    operation: /** @type {"noticeTrap" | "disarmTrap" | "avoidTrap" | "triggerTrap"} */ ("disarmTrap"),
    gas: /** @type {Schema.Gas} */ ("TEAR"),
    points: /** @type {Typed} */ (3),
    modifier: /** @type {Typed} */ (null),
    lighting: /** @type {Schema.Lighting} */ ("FULL"),
    searching: false,
    hidden: false,
  });
  const { operation, searching, hidden } = picked;
  const row = rowOf("traps", picked.trap) ?? rowsOf("traps")[0];
  const trap = {
    catalogId: row.catalogId,
    gas: row.gasRadius ? picked.gas : undefined,
    poison: row.deliversPoison ? { points: picked.points ?? 0 } : undefined,
  };
  const deeds = {
    noticeTrap: t("Notice it"),
    disarmTrap: t("Disarm it"),
    avoidTrap: t("Get past it"),
    triggerTrap: t("Set it off"),
  };
  const isLooking = operation === "noticeTrap";
  const isChecked = operation !== "triggerTrap";
  const [characters, who] = chips(`${key}/who`, t("Who looks"), [character, ...others]);
  const modifier = isChecked ? (picked.modifier ?? undefined) : undefined;
  const input = isLooking
    ? { trap, characters, searching, hidden, modifier, lighting: lighting ?? picked.lighting }
    : { trap, character, modifier, inCombat };
  const rehearsal =
    characters.length || !isLooking ? rehearse(operation, input, `${key} ${operation}`, PURPOSE) : undefined;
  return form(
    () => submit(/** @type {Json} */ ({ operation, input })),
    fieldRow(
      menuField(
        t("Trap"),
        rowsOf("traps").map(({ catalogId, name }) => [catalogId, name]),
        row.catalogId,
        (value) => keep({ trap: value }),
      ),
      trap.gas &&
        menuField(
          t("Kind of gas"),
          rowsOf("gases").map(({ gas, name }) => [gas, capitalized(name)]),
          trap.gas,
          (gas) => keep({ gas }),
        ),
      trap.poison &&
        numberField(t("Points of poison"), picked.points, (points) => keep({ points }), { min: 0 }),
      menuField(t("What is tried"), Object.entries(deeds), operation, (value) => keep({ operation: value })),
      !isLooking && before,
      isLooking &&
        !lighting &&
        menuField(t("Light"), choicesOf("Lighting"), picked.lighting, (value) => keep({ lighting: value })),
      isChecked && modifierField(picked.modifier, keep),
    ),
    note(dotted([gearFacts(row, "traps"), row.gmNotes])),
    isLooking && [
      who,
      checkbox(t("They are searching for traps"), searching, (checked) => keep({ searching: checked })),
      checkbox(t("It is buried, or on a door or lock"), hidden, (checked) => keep({ hidden: checked })),
    ],
    rehearsal && isChecked && !isLooking
      ? oddsView(chanceIn(rehearsal, character, PURPOSE, `${key} odds`))
      : refusal(rehearsal?.problem),
    !isLooking && !inCombat && note(t("If it goes off, everyone else is taken to be out of its reach.")),
    submitButton(deeds[operation], !rehearsal || isRefused(rehearsal)),
    after,
  );
}
