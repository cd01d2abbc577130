// A condition to put someone under, with the details that its kind takes.

import { field, note, select, textBox } from "../controls.js";
import { draft, dropDraft } from "../drafts.js";
import { t, tc } from "../language.js";
import { conditionText } from "../prose.js";
import { rowOf, rowsOf } from "../reference.js";
import { capitalized, nameOf } from "../words.js";
import { fieldRow, firstOf, menuField, numberField } from "./fields.js";

/** @import { Option } from "../controls.js" */

const UNTIMED = ["dead", "mortally-wounded"];

/** @returns {Option[]} */
function kinds() {
  /** @param {Row<"conditions">} row */
  function groupOf({ kind, endsWithFight }) {
    if (rowOf("injuries", kind)) return 0;
    if (kind === "burning" || rowsOf("acids").some(({ condition }) => condition === kind)) return 1;
    return endsWithFight ? 2 : 3;
  }
  const groups = [t("Injuries"), t("Fire and acid"), t("Until the fight ends"), t("Other conditions")];
  return rowsOf("conditions")
    .toSorted((one, other) => groupOf(one) - groupOf(other))
    .map((row) => [row.kind, capitalized(row.state), groups[groupOf(row)]]);
}

/** What a kind's `amount` counts, if it has one. @param {Row<"conditions">} row @returns {string | false} */
function amountLabel({ kind, effects }) {
  if (kind === "burning") return t("Number of d6");
  if (kind === "stuck") return t("Metres of glue");
  if (kind === "defending") return t("Armour class gained");
  return effects.some(({ percentOf }) => percentOf === "condition-amount") && t("Amount");
}

/**
 * The controls, and once a kind is picked, all of `setCondition`'s input but its character.
 * @param {string} key Of the draft. @param {Character[]} others Whoever could have caused it.
 * @returns {{view: View, input?: Omit<Input<"setCondition">, "character">}}
 */
export function conditionFields(key, others) {
  const [asked, keep] = draft(key, /** @type {Partial<Schema.ConditionInput>} */ ({}));
  const row = rowOf("conditions", asked.kind);
  /** One kind's details do not pass to the next. @param {string} kind */
  function pick(kind) {
    dropDraft(key);
    keep({ kind: kind || undefined });
  }
  const menu = select([["", t("Add a condition…")], ...kinds()], row?.kind, pick, {
    "aria-label": t("A condition to add"),
  });
  if (!row) return { view: menu };
  const { kind, text } = row;
  const source = firstOf(others, asked.source)?.ref;
  /** @type {Option[]} */
  const people = others.map((each) => [each.ref, nameOf(each)]);
  /** @param {string} label @param {"rounds" | "amount"} name @param {string} [placeholder] */
  const number = (label, name, placeholder) =>
    numberField(label, asked[name] ?? null, (typed) => keep({ [name]: typed ?? undefined }), {
      min: 1,
      placeholder,
    });
  const amount = amountLabel(row);
  const details = [
    !UNTIMED.includes(kind) && number(tc("time", "Rounds"), "rounds", t("Until lifted")),
    amount && number(amount, "amount"),
    text.includes("`damage`") &&
      field(
        t("Damage each round"),
        textBox(asked.damage, (damage) => keep({ damage }), { placeholder: "1d10" }),
      ),
    text.includes("`source`") &&
      menuField(t("Caused by"), [["", t("Nobody")], ...people], source, (ref) =>
        keep({ source: ref || undefined }),
      ),
  ];
  return {
    view: [menu, note(conditionText(text, asked, others)), details.some(Boolean) && fieldRow(details)],
    input: { kind, rounds: asked.rounds, amount: asked.amount, damage: asked.damage, source },
  };
}
