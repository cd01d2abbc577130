// A form for every operation that the API describes.

import { chosen } from "../table/chosen.js";
import { operations } from "../api/description.js";
import { h } from "../shared/dom.js";
import { title } from "../shared/words.js";

import { store } from "../table/store.js";
import { panel } from "../shared/controls.js";
import { ownDiceSwitch } from "../ui/toolbar.js";
import { indexOf } from "../ui/index.js";
import { isAstate, resultPanel, revealResult } from "../ui/log.js";
import { exampleForm } from "../ui/operation-form.js";

// A batch is for programs, and the order of turns belongs to the fight. a|state has a page of its own.
// A form picks from the table only the characters at the top of an input, and not those of a fight or a contest.
const ELSEWHERE = ["batch", "initiative", "delayTurn", "opposedCheck"];

/** @type {Map<string, import("../ui/operation-form.js").OperationForm>} */
const forms = new Map();

/** @param {string} [wanted] */
export function operationsView(wanted = "check") {
  const offered = [...operations.values()]
    .filter(({ name, area }) => !ELSEWHERE.includes(name) && area !== "Fights" && !name.startsWith("astate"))
    .toSorted((one, other) => one.area.localeCompare(other.area));
  const { name, path } = offered.find((each) => each.name === wanted) ?? offered[0];
  const { attacker, target } = chosen(store.table);
  const refs = new Set([attacker, target, ...store.table.characters].flatMap((each) => each?.ref ?? []));
  const form = forms.get(name) ?? exampleForm(name, [...refs]);
  forms.set(name, form);
  return h(
    "div.with-index",
    null,
    indexOf(
      "Operations",
      offered.map((each) => [each.name, title(each.name), each.area]),
      name,
      "#operations/",
    ),
    h(
      "div.halves",
      null,
      panel(
        "form",
        title(name),
        h("code.note", null, `POST /${path}`),
        form.view(revealResult),
        ownDiceSwitch(),
      ),
      resultPanel(
        (action) => !isAstate(action),
        "Each form is built from the API's description, and plays on the characters at the table.",
      ),
    ),
  );
}
