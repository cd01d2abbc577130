// A sheet's conditions: injuries, fire, acid and the rest. The service imposes and lifts them.

import { conditionFields } from "../actions/condition.js";
import { form, note, panel } from "../controls.js";
import { h } from "../dom.js";
import { dropDraft } from "../drafts.js";
import { t } from "../language.js";
import { conditionText } from "../prose.js";
import { capitalized, choicesOf } from "../words.js";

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

/** @param {Page} page */
function imposing(page) {
  const key = `sheet/condition/${page.character.ref}`;
  const { view, input } = conditionFields(key, page.others);
  return form(
    () =>
      input &&
      page.act(
        "impose",
        (character, run) => run("setCondition", { ...input, character }),
        () => dropDraft(key),
      ),
    view,
    input && h("button.small.strong", null, t("Add the condition")),
    page.refusal("impose"),
  );
}
