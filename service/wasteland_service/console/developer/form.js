// A form for any operation, played on the table. It starts empty, and sends only what it shows.

import { button, folded, form, note, tag } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft, dropDraft, hasDraft } from "../shared/drafts.js";
import { withHouseRules } from "../shared/host.js";
import { listing, t } from "../shared/language.js";
import { Problem } from "../shared/problem.js";
import { refusalOf } from "../shared/refusal.js";
import { problemOf } from "../shared/tasks.js";
import { withPart } from "../shared/values.js";
import { words } from "../shared/words.js";
import { isFighting } from "../table/fight.js";
import { play } from "../table/play.js";
import { store } from "../table/store.js";
import { revealResult } from "../ui/log.js";
import { ownDiceSwitch } from "../ui/toolbar.js";
import { resolve } from "./description.js";
import { schemaFields } from "./fields.js";
import { formFields, pickedFrom, requestOf } from "./request.js";
import { title } from "./words.js";

/** @import { Described } from "./description.js" */

/** Left out, these get a stand-in from the service, whose wounds would reach nobody at the table. */
const VICTIMS = ["defender", "character"];

/** @param {Described} operation */
export function operationForm(operation) {
  const { name, description, example, input: type } = operation;
  const key = `operations/${name}`;
  const [values, keep] = draft(key, /** @type {Json} */ ({}));
  const names = formFields(operation);
  const isPicked = (/** @type {string} */ field) => pickedFrom(store.table, type, field)?.whole;
  const leading = names.filter(
    (field) =>
      field !== "seed" &&
      (type.required?.includes(field) || field in example || (isPicked(field) && field !== "bystanders")),
  );
  const further = names.filter((field) => !leading.includes(field));
  const request = requestOf(store.table, type, values);
  /** @type {import("./fields.js").Editor} */
  const editor = {
    put: (path, value) => keep({ [path[0]]: withPart(values, path, value)[path[0]] }),
    complaintAt: (path) =>
      problemOf(key)?.details.errors?.find(({ pointer }) => pointer === `/${path.join("/")}`)?.message,
  };
  function fillIn() {
    const shown = leading.filter(
      (field) => !isPicked(field) && resolve(type.properties[field]).name !== "FightInput",
    );
    keep(Object.fromEntries(shown.map((field) => [field, example[field]])));
  }
  const submit = () =>
    play(
      key,
      (playing) => playing.run(name, checked(operation, requestOf(playing.table, type, values))),
      revealResult,
    );
  return h(
    "div",
    { key: name },
    form(
      submit,
      note(`${description.replaceAll("`", "")}.`),
      schemaFields(type, leading, values, editor),
      further.length > 0 &&
        h(
          "details",
          null,
          h(
            "summary",
            null,
            t("More options"),
            further.filter((field) => field in request).map((field) => tag(words(field))),
          ),
          schemaFields(type, further, values, editor),
        ),
      folded(
        t("The request"),
        h("pre.code", { tabindex: 0 }, JSON.stringify(withHouseRules(name, request), null, 2)),
      ),
      isFighting(store.table) &&
        operation.area !== "Fights" &&
        h(
          "p.warning",
          null,
          t(
            "A fight is under way, and this takes no notice of its turns, map or light. A step of “Act” does.",
          ),
        ),
      h("button.primary", null, title(name)),
      refusalOf(key),
      h(
        "div.row.spread",
        null,
        ownDiceSwitch(),
        h(
          "div.row",
          null,
          button(t("Fill in the example"), fillIn, { class: "small" }),
          button(t("Clear"), () => dropDraft(key), { class: "small", "aria-disabled": !hasDraft(key) }),
        ),
      ),
    ),
  );
}

/** @param {Described} operation @param {Json} request */
function checked({ input, result }, request) {
  const missing = VICTIMS.filter(
    (field) => field in input.properties && field in result.properties && !request[field],
  );
  if (missing.length)
    throw new Problem(t("Choose someone for “{field}”.", { field: listing(missing.map(words)) }));
  return request;
}
