// A sheet's conditions: injuries, fire, acid and the rest. The service imposes and lifts them.

import { field, form, note, numberBox, panel, select, textBox } from "../controls.js";
import { h } from "../dom.js";
import { draft, dropDraft } from "../drafts.js";
import { t, tc } from "../language.js";
import { asProblem, Problem } from "../problem.js";
import { rowOf, rowsOf } from "../reference.js";
import { capitalized, choicesOf, nameOf } from "../words.js";

/** @import { Option } from "../controls.js" */
/** @import { Page } from "./page.js" */

// A condition's text names each detail that it takes, as code: "Runs from `source`".
const DETAIL = /`(amount|source|damage)`/g;

/** @param {string} text @param {Partial<Schema.ConditionInput> | undefined} held @param {Character[]} others */
function explained(text, held, others) {
  // Its own text speaks of a field that is left out.
  if (held?.kind === "burning")
    return held.amount || held.damage
      ? t("Takes {dice} at the end of each turn.", { dice: held.damage ?? `${held.amount}d6` })
      : t("Takes fire damage at the end of each turn.");
  const source = others.find(({ ref }) => ref === held?.source);
  /** @type {Record<string, string | number>} */
  const details = {
    amount: held?.amount ?? tc("an unknown amount", "some"),
    source: source ? nameOf(source) : t("someone"),
    damage: held?.damage ?? t("its damage"),
  };
  return text.replace(DETAIL, (_, name) => String(details[name]));
}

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
      h("div", null, h("b", null, values.condition), note(explained(text, held, others))),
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

/** The service speaks of a missing or useless detail by the API's names. @param {Problem} problem @param {Partial<Schema.ConditionInput>} asked */
function inPlainWords(problem, { source, amount, damage, rounds = 0 }) {
  const [{ pointer = "", message = "" } = {}] = problem.details.errors ?? [];
  const plain = {
    source: !source && t("Choose who caused it."),
    amount: !amount && t("Type its amount."),
    damage: !damage && t("Type its damage dice."),
    rounds: rounds > 0 && message.includes("`kind`") && t("It never wears off, so leave the rounds empty."),
  }[pointer.split("/").at(-1) ?? ""];
  return plain ? new Problem(plain) : problem;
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
      (character, run) =>
        run("setCondition", { ...asked, character, kind: row.kind, source }).catch((error) => {
          throw inPlainWords(asProblem(error), { ...asked, source });
        }),
      () => dropDraft(key),
    );
  return form(
    submit,
    select([["", t("Add a condition…")], ...kinds()], row?.kind, pick, {
      "aria-label": t("A condition to add"),
    }),
    row && [
      note(explained(row.text, asked, page.others)),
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
