// Traps: noticing one, disarming it, getting past it, setting it off, and setting one's own.

import {
  chips,
  fieldRow,
  isRefused,
  menuField,
  modifierField,
  submitButton,
} from "../shared/actions/fields.js";
import { chanceIn, oddsView, rehearse } from "../shared/actions/odds.js";
import { trapFields } from "../shared/actions/trap.js";
import { checkbox, form, note } from "../shared/controls.js";
import { draft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { rowOf, rowsOf } from "../shared/reference.js";
import { refusal } from "../shared/refusal.js";
import { dotted, gearFacts } from "../shared/sheet/gear-facts.js";
import { choicesOf } from "../shared/words.js";

/** @import { Typed } from "../shared/actions/fields.js" */
/** @import { Scene } from "./checks.js" */

const PURPOSE = "trap-check";

/** @param {Scene} scene */
export function trapForm({ key, character, others, inCombat, lighting, submit, before, after }) {
  const [picked, keep] = draft(key, {
    trap: "",
    operation: /** @type {"noticeTrap" | "disarmTrap" | "avoidTrap" | "triggerTrap" | "setTrap"} */ (
      "disarmTrap"
    ),
    modifier: /** @type {Typed} */ (null),
    lighting: /** @type {Schema.Lighting} */ ("FULL"),
    searching: false,
    hidden: false,
  });
  const { operation, searching, hidden } = picked;
  const isSetting = operation === "setTrap";
  const carried = rowsOf("traps").filter(({ catalogId }) =>
    character.inventory?.some((item) => item.catalogId === catalogId && item.quantity !== 0),
  );
  const usual = (isSetting && carried[0]) || rowOf("traps", "spike-pit");
  const row = rowOf("traps", picked.trap) ?? usual ?? rowsOf("traps")[0];
  const [loading, loaded] = trapFields(`${key}/load`, row, isSetting);
  const deeds = {
    noticeTrap: t("Notice it"),
    disarmTrap: t("Disarm it"),
    avoidTrap: t("Get past it"),
    triggerTrap: t("Set it off"),
    setTrap: t("Lay it"),
  };
  const isLooking = operation === "noticeTrap";
  const isChecked = operation !== "triggerTrap";
  const [characters, who] = chips(`${key}/who`, t("Who looks"), [character, ...others]);
  const modifier = isChecked ? (picked.modifier ?? undefined) : undefined;
  const input = isLooking
    ? { ...loaded, characters, searching, hidden, modifier, lighting: lighting ?? picked.lighting }
    : { ...loaded, character, modifier, inCombat };
  const rehearsal =
    characters.length || !isLooking ? rehearse(operation, input, `${key} ${operation}`, PURPOSE) : undefined;
  return form(
    () => {
      // When the last one has been laid, the next click must not lay another kind.
      keep({ trap: row.catalogId });
      return submit(/** @type {Json} */ ({ operation, input }));
    },
    fieldRow(
      menuField(
        t("Trap"),
        rowsOf("traps").map(({ catalogId, name }) => [catalogId, name]),
        row.catalogId,
        (value) => keep({ trap: value }),
      ),
      loading,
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
    isSetting && note(t("The map does not keep traps: note where it is.")),
    submitButton(deeds[operation], !rehearsal || isRefused(rehearsal)),
    after,
  );
}
