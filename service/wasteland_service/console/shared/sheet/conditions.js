// A sheet's conditions: injuries, fire, acid and the rest. The service imposes and lifts them.

import { field, form, note, numberBox, panel, select, textBox } from "../controls.js";
import { h } from "../dom.js";
import { draft, dropDraft } from "../drafts.js";
import { t } from "../language.js";
import { conditionText } from "../prose.js";
import { rowOf, rowsOf } from "../reference.js";
import { capitalized, choicesOf, nameOf } from "../words.js";

/** @import { Option } from "../controls.js" */
/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function conditionsPanel(page) {
  const { character, sheet, others } = page;
  /** @param {Schema.SheetCondition} condition */
  function line({ kind, name, text, rounds }) {
    const held = character.conditions?.find((each) => each.kind === kind);
    const values = { condition: capitalized(name) };
    const path = ["conditions", { entry: { kind } }, "rounds"];
    return h(
      "li",
      { key: kind },
      h("div", null, h("b", null, values.condition), note(conditionText(text, held, others))),
      h(
        "div.row",
        null,
        held && rounds && roundsBox(page, t("Rounds left of {thing}", { thing: values.condition }), path),
        page.action(t("Lift"), t("Lift: {condition}", values), `lift ${kind}`, (now, run) =>
          run("setCondition", { character: now, kind, remove: true }),
        ),
      ),
      page.complaint(path),
      page.refusal(`lift ${kind}`),
    );
  }
  const { conditions, refusal } = sheet.state;
  return panel(
    "sheet-conditions",
    t("Conditions and injuries"),
    null,
    refusal && h("p.sheet-why", null, capitalized(refusal.detail)),
    conditions.length
      ? h("ul.things", null, conditions.map(line))
      : !refusal && note(t("No injury, fire, acid or other condition.")),
    page.editable && imposing(page),
    h(
      "div.fields",
      null,
      page.field({ label: t("Stance"), path: ["stance"], options: choicesOf("Stance"), usual: "STANDING" }),
    ),
  );
}

/** @param {Page} page @param {string} label @param {import("./types.js").Step[]} path */
export const roundsBox = (page, label, path) =>
  h("span.sheet-count", null, t("Rounds left"), page.control({ label, path }));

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

/** @param {Page} page */
function imposing(page) {
  const key = `sheet/condition/${page.character.ref}`;
  const [asked, keep] = draft(key, /** @type {Partial<Schema.ConditionInput>} */ ({}));
  const row = rowOf("conditions", asked.kind);
  const takes = (/** @type {string} */ detail) => row?.text.includes(`\`${detail}\``);
  const source = page.others.find(({ ref }) => ref === asked.source)?.ref;
  /** @type {Option[]} */
  const people = page.others.map((each) => [each.ref, nameOf(each)]);
  /** @param {string} kind */
  function pick(kind) {
    dropDraft(key);
    keep({ kind: kind || undefined });
  }
  const submit = () =>
    row &&
    page.act(
      "impose",
      (character, run) => run("setCondition", { ...asked, character, kind: row.kind, source }),
      () => dropDraft(key),
    );
  return form(
    submit,
    select([["", t("Add a condition…")], ...kinds()], row?.kind, pick, {
      "aria-label": t("A condition to add"),
    }),
    row && [
      note(conditionText(row.text, asked, page.others)),
      h(
        "div.fields",
        null,
        field(
          t("Rounds"),
          numberBox(asked.rounds, (rounds) => keep({ rounds }), { min: 1, placeholder: t("Until lifted") }),
        ),
        takes("amount") &&
          field(
            t("Amount"),
            numberBox(asked.amount, (amount) => keep({ amount }), { min: 1 }),
          ),
        takes("damage") &&
          field(
            t("Damage dice"),
            textBox(asked.damage, (damage) => keep({ damage }), { placeholder: "1d6" }),
          ),
        takes("source") &&
          field(
            t("Caused by"),
            select([["", t("Nobody")], ...people], source, (ref) => keep({ source: ref || undefined })),
          ),
      ),
      h("button.small.strong", null, t("Add the condition")),
    ],
    page.refusal("impose"),
  );
}
