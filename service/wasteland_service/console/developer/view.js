// A form for every operation that the API describes.

import { note, panel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { refusal } from "../shared/refusal.js";
import { logPanel, resultPanel } from "../ui/log.js";
import { descriptionAnswer } from "./description.js";
import { operationForm } from "./form.js";
import { indexOf } from "./index.js";
import { title } from "./words.js";

/** @param {string} [wanted] */
export function operationsView(wanted = "check") {
  const { value: operations, problem } = descriptionAnswer();
  if (!operations) return problem ? refusal(problem) : note(t("Reading the API's description…"));
  const offered = [...operations.values()].toSorted((one, other) => one.area.localeCompare(other.area));
  const operation = operations.get(wanted) ?? offered[0];
  const invitation = t(
    "Each form is built from the API's description, and plays on the characters at the table.",
  );
  return h(
    "div.with-index.developer",
    null,
    indexOf(
      t("Operations"),
      offered.map(({ name, area }) => [name, title(name), area]),
      operation.name,
      "#operations/",
    ),
    h(
      "div.halves",
      null,
      panel(
        "form",
        title(operation.name),
        h("code.note", null, `POST /${operation.path}`),
        operationForm(operation),
      ),
      h(
        "div.stack",
        null,
        resultPanel(() => true, invitation),
        logPanel(() => true),
      ),
    ),
  );
}
