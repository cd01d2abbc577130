// A dialog that edits some fields of a character, a vehicle or the rules. Only the fields that were touched are saved.

import { fieldRow } from "../shared/actions/fields.js";
import { button, checkbox, field, form, numberBox, select, textBox } from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { h } from "../shared/dom.js";
import { draft, dropDraft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { refusalOf } from "../shared/refusal.js";
import { withPart } from "../shared/values.js";
import { change, store } from "../table/store.js";

/** @typedef {(string | number)[]} Path */

/** The controls of an editor. Each shows, and changes, the value at a path. */
export class Editor {
  /** @param {Json} value With the draft laid over it. @param {(changes: Json) => void} keep */
  constructor(value, keep) {
    this.value = value;
    this.keep = keep;
  }

  /** @param {Path} path @returns {Json} */
  at(path) {
    return path.reduce((whole, step) => whole?.[step], this.value) ?? undefined;
  }

  /** A field that is emptied is null in the draft, as `undefined` would bring back its old value. @param {Path} path @param {Json} part */
  put(path, part) {
    this.keep({ [path[0]]: withPart(this.value, path, part)[path[0]] ?? null });
  }

  /** @param {string} label @param {Path} path */
  text(label, ...path) {
    return field(
      label,
      textBox(this.at(path), (typed) => this.put(path, typed)),
    );
  }

  /** @param {string} label @param {Path} path */
  number(label, ...path) {
    return field(
      label,
      numberBox(this.at(path), (typed) => this.put(path, typed)),
    );
  }

  /** @param {string} label @param {import("../shared/controls.js").Option[]} options @param {Path} path */
  menu(label, options, ...path) {
    return field(
      label,
      select(options, this.at(path) ?? options[0][0], (picked) => this.put(path, picked || undefined)),
    );
  }

  /** @param {string} label @param {Path} path */
  flag(label, ...path) {
    return checkbox(label, this.at(path), (ticked) => this.put(path, ticked));
  }

  /** A tick for each thing that a list may hold. @param {import("../shared/controls.js").Option[]} options @param {string[]} held @param {Path} path */
  ticks(options, held, ...path) {
    /** @param {string} value @param {boolean} ticked */
    const toggle = (value, ticked) =>
      this.put(path, ticked ? [...held, value] : held.filter((each) => each !== value));
    return h(
      "div.checks",
      null,
      options.map(([value, label]) =>
        checkbox(label, held.includes(value), (ticked) => toggle(value, ticked)),
      ),
    );
  }

  /** @param {string} legend @param {string} name @param {string} adding @param {Json} blank @param {(...path: Path) => View} row */
  list(legend, name, adding, blank, row) {
    /** @type {Json[]} */
    const items = this.at([name]) ?? [];
    const remove = (/** @type {number} */ place) =>
      button(t("Remove"), () => this.put([name, place], undefined), { class: "small" });
    return h(
      "fieldset.astate-list",
      { key: name },
      h("legend", null, legend),
      items.map((_, place) => fieldRow(row(name, place), remove(place))),
      button(adding, () => this.put([name], [...items, blank]), { class: "small" }),
    );
  }
}

/** @param {Json} value @param {Json} changes */
const overlaid = (value, changes) =>
  Object.fromEntries(Object.entries({ ...value, ...changes }).filter(([, part]) => part !== null));

/**
 * @param {object} options
 * @param {string} options.key The draft's. @param {string} options.heading
 * @param {(table: Table) => Json} options.read @param {(editor: Editor) => View} options.fields
 * @param {(table: Table, edited: Json) => Promise<Partial<Table>>} options.save
 */
export const openEditor = ({ key, heading, read, fields, save }) =>
  openDialog(heading, (close) => {
    const [changes, keep] = draft(key, {});
    function finish() {
      dropDraft(key);
      close();
    }
    return form(
      // The draft is read when its turn comes, for a later try must take any edits since.
      () => change(key, (table) => save(table, overlaid(read(table), draft(key, {})[0])), finish),
      fields(new Editor(overlaid(read(store.table), changes), keep)),
      h(
        "div.stack.sticky",
        null,
        refusalOf(key),
        h(
          "div.row",
          null,
          h("button.primary", null, t("Save changes")),
          button(t("Discard changes"), finish),
        ),
      ),
    );
  });
