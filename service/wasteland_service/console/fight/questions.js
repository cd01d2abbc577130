// The short forms of the Fight view: a few questions, and one button.

import { fieldRow } from "../shared/actions/fields.js";
import { checkbox, field, form, note, numberBox, select, textBox } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft } from "../shared/drafts.js";
import { nameOf } from "../shared/words.js";

/** @import { Option } from "../shared/controls.js" */

/**
 * Each asks a question, which joins the form, and gives its answer so far. So only what is in view can be sent.
 * @typedef {object} Ask
 * @property {(name: string, label: string, options: Option[]) => Json} menu A pick that is no longer offered gives way to the first.
 * @property {(name: string, label: string, characters: Character[]) => Character} who
 * @property {(name: string, label: string, props?: Json) => number | undefined} number
 * @property {(name: string, label: string, props?: Json) => string | undefined} text
 * @property {(name: string, label: string) => boolean} flag
 * @property {<T>(fieldsIn: (key: string) => [View, T]) => T} part For controls that other forms have too.
 */

/** @typedef {{label: string, submit: () => unknown, about?: string, ready?: boolean, after?: View}} Deed `about` goes over the button, and `after` under it. */

/** @param {string} key Of its draft. @param {(ask: Ask) => Deed} questions */
export function shortForm(key, questions) {
  const [answers, keep] = draft(key, /** @type {Json} */ ({}));
  const into = (/** @type {string} */ name) => (/** @type {Json} */ value) => keep({ [name]: value });
  /** @type {[fields: View[], flags: View[]]} */
  const [fields, flags] = [[], []];
  /** @type {Ask} */
  const ask = {
    menu(name, label, options) {
      const value = (options.find(([each]) => each === answers[name]) ?? options.at(0))?.[0];
      fields.push(field(label, select(options, value, into(name))));
      return value;
    },
    who(name, label, characters) {
      const ref = ask.menu(
        name,
        label,
        characters.map((each) => [each.ref, nameOf(each)]),
      );
      return characters.find((each) => each.ref === ref) ?? characters[0];
    },
    number(name, label, props) {
      fields.push(field(label, numberBox(answers[name], into(name), props)));
      return answers[name];
    },
    text(name, label, props) {
      fields.push(field(label, textBox(answers[name], into(name), props)));
      return answers[name]?.trim() || undefined;
    },
    flag(name, label) {
      flags.push(checkbox(label, answers[name], into(name)));
      return Boolean(answers[name]);
    },
    part(fieldsIn) {
      const [view, answer] = fieldsIn(key);
      fields.push(view);
      return answer;
    },
  };
  const { label, submit, about, after, ready = true } = questions(ask);
  return form(
    () => ready && submit(),
    fields.length > 0 && fieldRow(fields),
    flags.length > 0 && h("div.checks", null, flags),
    about && note(about),
    h("button.primary", { "aria-disabled": !ready }, label),
    after,
  );
}
