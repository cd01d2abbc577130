// Climbing and swimming, which both go by what is carried.

import { stateOf } from "../fight/sides.js";
import {
  fieldRow,
  isRefused,
  modifierField,
  numberField,
  pickList,
  submitButton,
} from "../shared/actions/fields.js";
import { chanceIn, oddsView, rehearse } from "../shared/actions/odds.js";
import { checkbox, form, note } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { rowOf, rowsOf } from "../shared/reference.js";
import { capitalized } from "../shared/words.js";
import { notInAFight } from "./screen.js";

/** @import { Typed } from "../shared/actions/fields.js" */
/** @import { Scene } from "./checks.js" */

/** The load and the modifier, as controls and as input. A load that is typed is one character's own. @param {Scene} scene @returns {[View, {load?: number, modifier?: number}]} */
function burden({ key, character }) {
  const none = /** @type {Typed} */ (null);
  const [{ load, modifier }, keep] = draft(`${key}/${character.ref}`, { load: none, modifier: none });
  const carried = { min: 0, placeholder: stateOf(character)?.carriedWeight };
  return [
    [
      numberField(t("Load in lb"), load, (typed) => keep({ load: typed }), carried),
      modifierField(modifier, keep),
    ],
    { load: load ?? undefined, modifier: modifier ?? undefined },
  ];
}

/** @param {Scene} scene */
export function climbForm(scene) {
  const { key, character, submit, before, after } = scene;
  const [picked, keep] = draft(key, {
    surface: /** @type {Schema.Surface} */ ("ROUGH_WALL"),
    facingWall: false,
    corner: false,
  });
  const [fields, carried] = burden(scene);
  const input = { character, ...picked, ...carried };
  const rehearsal = rehearse("climb", input, key, "climb", 20);
  return form(
    () => submit({ operation: "climb", input }),
    fieldRow(before, fields),
    pickList(
      t("Surface"),
      rowsOf("surfaces").map(({ surface, text, dc }) => ({
        value: surface,
        label: capitalized(text),
        facts: t("DC {dc}", { dc }),
      })),
      picked.surface,
      (surface) => keep({ surface: /** @type {Schema.Surface} */ (surface) }),
    ),
    checkbox(t("Another wall faces it, within 1 m"), picked.facingWall, (facingWall) => keep({ facingWall })),
    checkbox(t("In a corner"), picked.corner, (corner) => keep({ corner })),
    oddsView(chanceIn(rehearsal, character, "climb", `${key} odds`)),
    submitButton(t("Roll to climb"), isRefused(rehearsal)),
    after,
  );
}

/** @param {Scene} scene */
export function swimForm(scene) {
  const { key, character, inCombat, submit, before, after } = scene;
  const [{ distance }, keep] = draft(key, { distance: /** @type {Typed} */ (200) });
  if (inCombat) return [fieldRow(before), notInAFight()];
  const [fields, carried] = burden(scene);
  const input = { character, distance: distance ?? 0, ...carried };
  const rehearsal = distance === null ? undefined : rehearse("swim", input, key, "swim", 20);
  return form(
    () => submit({ operation: "swim", input }),
    fieldRow(
      before,
      numberField(t("Distance (m)"), distance, (typed) => keep({ distance: typed }), { min: 1 }),
      fields,
    ),
    note(rowOf("rules", "swimming")?.text),
    // Sinking takes no roll, so to tell of it gives nothing away.
    rehearsal?.value?.outcome === "SANK" &&
      h("p.warning", null, t("If it is tried: {outcome}", { outcome: rehearsal.value.summary })),
    rehearsal && oddsView(chanceIn(rehearsal, character, "swim", `${key} odds`)),
    submitButton(t("Swim {n} m", { n: distance ?? 0 }), !rehearsal || isRefused(rehearsal)),
    after,
  );
}
