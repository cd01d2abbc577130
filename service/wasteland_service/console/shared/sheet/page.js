// What each tab of the sheet is drawn from, and its controls. Read-only, a control is just its value.

import { button, checkbox, field, select, textBox } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h, redraw } from "../dom.js";
import { draft } from "../drafts.js";
import { t } from "../language.js";
import { refusalOf } from "../refusal.js";
import { sum } from "../rules.js";
import { Edits } from "./edits.js";
import { valueAt } from "./paths.js";

/** @import { Option } from "../controls.js" */
/** @import { Change, Edit, SheetProps, Step, Subject } from "./types.js" */

/**
 * @typedef {object} Control
 * @property {string} label
 * @property {Step[]} path
 * @property {string} [caption] Shown in place of a `label` that also names the thing that it belongs to.
 * @property {Json} [usual] Shown while the field is left out.
 * @property {string | number | null} [hint] Shown in grey while the box is empty.
 * @property {boolean} [text] It is no number.
 * @property {boolean} [long] It may have many lines.
 * @property {boolean} [signed] It may be negative, so a phone's keypad will not do.
 * @property {Option[]} [options]
 * @property {string} [clears]
 */

/** Which parts are unfolded. It is worth nothing, and another window has its own. @type {Set<string>} */
const unfolded = new Set();

/** A figure, which opens its working. @param {string} name @param {{value: number, parts: Schema.SheetPart[]}} figure */
export const worked = (name, { value, parts }) =>
  button(value, () => openDialog(name, () => sum(parts, undefined, [t("Total"), value])), {
    class: "link sheet-figure",
    "aria-haspopup": "dialog",
    "aria-label": t("{name} {value}: show the working", { name, value }),
  });

export class Page {
  /** @param {SheetProps} props @param {Result<"characterSheet">} sheet @param {Schema.Problem[]} problems */
  constructor(props, sheet, problems) {
    this.props = props;
    this.character = props.character;
    this.others = props.others ?? [];
    this.sheet = sheet;
    this.problems = problems;
    this.edits = props.change && !props.readOnly ? new Edits(props.character.ref, props.change) : undefined;
    this.editable = Boolean(this.edits);
    /** The edits whose refusal has been drawn. @type {Set<Edit>} */
    this.explained = new Set();
  }

  /** @param {string} name */
  #cause(name) {
    return `sheet/${name}/${this.character.ref}`;
  }

  /** @param {string} name Of the place that shows its refusal. @param {Parameters<Change>[1]} revise @param {() => void} [made] */
  act(name, revise, made) {
    return this.props.change?.(this.#cause(name), revise, made);
  }

  /** @param {string} name */
  refusal(name) {
    return refusalOf(this.#cause(name));
  }

  /** A small button that changes the character. @param {string} text @param {string | undefined} label @param {string} name @param {Parameters<Change>[1]} revise @param {() => void} [made] */
  action(text, label, name, revise, made) {
    return (
      this.editable &&
      button(text, () => this.act(name, revise, made), { class: "small", "aria-label": label })
    );
  }

  /**
   * A menu of things to add, with its button once one is picked.
   * @param {string} name @param {string} prompt @param {Option[]} options
   * @param {(character: Character, picked: string) => Character} adding
   */
  adder(name, prompt, options, adding) {
    const [{ picked }, keep] = draft(this.#cause(name), { picked: "" });
    const option = options.find(([value]) => value === picked);
    const clear = () => keep({ picked: undefined });
    return [
      h(
        "div.row.sheet-adder",
        null,
        select([["", prompt], ...options], option?.[0], (value) => keep({ picked: value || undefined }), {
          "aria-label": prompt,
        }),
        option &&
          this.action(
            t("Add"),
            t("Add {thing}", { thing: option[1] }),
            name,
            (now) => adding(now, picked),
            clear,
          ),
      ),
      this.refusal(name),
    ];
  }

  /** @param {string} part */
  isOpen(part) {
    return this.editable && unfolded.has(this.#cause(part));
  }

  /** @param {string} part @param {boolean} open */
  unfold(part, open) {
    unfolded[open ? "add" : "delete"](this.#cause(part));
    redraw();
  }

  /** @param {string} part @param {string} text @param {string} [label] */
  toggle(part, text, label) {
    const open = this.isOpen(part);
    const props = { class: "small sheet-toggle", "aria-expanded": open, "aria-label": label };
    return this.editable && button(text, () => this.unfold(part, !open), props);
  }

  /** The name of a line, which the host may let be dragged. @param {Subject} subject @param {View[]} name */
  handle(subject, ...name) {
    const { onDrag } = this.props;
    const ondragstart = (/** @type {DragEvent} */ event) => onDrag?.(subject, event);
    return h("span.sheet-name", onDrag && { draggable: "true", ondragstart }, name);
  }

  /** @param {Subject} subject */
  buttons(subject) {
    return this.props.buttons?.(subject);
  }

  /** A box or a menu. @param {Control} control */
  control({ label, path, usual, hint, text, long, signed, options, clears }) {
    const { edits } = this;
    const edit = edits?.at(path);
    const value = edit ? edit.value : (valueAt(this.character, path) ?? usual);
    if (!edits) {
      const shown = options ? options.find(([each]) => each === (value ?? ""))?.[1] : value;
      return h("span.sheet-value", null, shown ?? hint ?? "—");
    }
    const type = (typed = "") =>
      edits.type({ label, path, value: typed, numeric: !(text || options), clears });
    const commit = () => edits.commit(path);
    // Without a key it would be known by its class, and be replaced at the first keystroke.
    const props = {
      key: "control",
      "aria-label": label,
      "aria-invalid": edit?.refused && true,
      class: edit && "sheet-draft",
    };
    if (options) {
      const pick = (/** @type {string} */ picked) => {
        type(picked);
        commit();
      };
      return select(options, value, pick, props);
    }
    /** @param {KeyboardEvent} event */
    function onkeydown({ key, isComposing }) {
      if (key === "Enter" && !long && !isComposing) commit();
    }
    // A box keeps the focus when only its window loses it, and what is in it may then be half typed.
    const onblur = (/** @type {Json} */ { target }) =>
      void (target !== target.getRootNode().activeElement && commit());
    const box = { ...props, placeholder: hint, onblur, onkeydown };
    const oninput = (/** @type {Json} */ { target }) => type(target.value);
    if (long) return h("textarea", { ...box, value, rows: 8, oninput });
    const inputmode = !text && !signed && "decimal";
    return textBox(value === undefined ? "" : String(value), type, { ...box, inputmode });
  }

  /** Why a field's edit was refused. @param {Step[]} path */
  complaint(path) {
    const edit = this.edits?.at(path);
    const refused = edit?.refused;
    if (refused) this.explained.add(edit);
    return (
      refused &&
      h(
        "div.refusal",
        { role: "alert" },
        refused.map((line) => h("p", null, line)),
        button(t("Put it back"), () => this.edits?.drop(path), { class: "link" }),
      )
    );
  }

  /** A control with its label and its refusal. @param {Control} control */
  field(control) {
    return field(control.caption ?? control.label, this.control(control), this.complaint(control.path));
  }

  /** @param {Control} control */
  tick({ label, path, caption, usual }) {
    const { edits } = this;
    /** @param {boolean} value */
    function toggle(value) {
      edits?.type({ label, path, value });
      edits?.commit(path);
    }
    const checked = edits?.at(path)?.value ?? valueAt(this.character, path) ?? usual;
    const box = checkbox(caption ?? label, checked, toggle, { "aria-label": label, disabled: !edits });
    return [box, this.complaint(path)];
  }
}
