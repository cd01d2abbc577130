// The small parts that every view is made of.

import { h } from "./dom.js";
import { words } from "./words.js";

/** @typedef {[value: string, label: string, group?: string]} Option */

/** The buttons and forms whose action is under way. @type {WeakSet<EventTarget>} */
const acting = new WeakSet();

/** Run an action, unless its control's last one has yet to finish. @param {Event} event @param {() => unknown} action */
async function once({ currentTarget }, action) {
  const control = /** @type {Element} */ (currentTarget);
  if (acting.has(control) || control.getAttribute("aria-disabled") === "true") return;
  acting.add(control);
  try {
    await action();
  } finally {
    acting.delete(control);
  }
}

/**
 * Make one click act once. The second half of a double click is dropped, as is a key that is held down, for either
 * may land on whatever has taken the button's place. A control with `data-repeats`, such as a stepper, gets them all.
 * @param {Document | ShadowRoot} root
 */
export function ignoreRepeats(root) {
  /** @param {Json} event */
  function drop(event) {
    const isRepeat = event.type === "click" ? event.detail > 1 : event.repeat && event.key === "Enter";
    if (!isRepeat || event.target.closest("[data-repeats], textarea")) return;
    event.preventDefault();
    event.stopPropagation();
  }
  for (const type of ["click", "keydown"]) root.addEventListener(type, drop, { capture: true });
}

/** Return the action's promise, and the button is deaf until it settles. @param {View} label @param {() => unknown} action @param {Json} [props] */
export const button = (label, action, props) =>
  h(
    "button",
    { type: "button", onclick: (/** @type {Event} */ event) => void once(event, action), ...props },
    label,
  );

/** @param {string} label @param {View} control @param {View} [after] A hint or a refusal. */
export const field = (label, control, after) =>
  h("div.field", { key: label }, h("label", null, h("span", null, label), control), after);

/** @param {Option[]} options @param {string | null | undefined} value @param {(value: string) => unknown} pick @param {Json} [props] */
export function select(options, value, pick, props) {
  const known = !value || options.some(([each]) => each === value);
  const groups = Map.groupBy(known ? options : [...options, [value, words(value)]], ([, , group]) => group);
  return h(
    "select",
    { value: value ?? "", onchange: (/** @type {Json} */ { target }) => void pick(target.value), ...props },
    [...groups].map(([group, members]) => {
      const items = members.map(([each, label]) => h("option", { key: each, value: each }, label));
      return group ? h("optgroup", { label: group }, items) : items;
    }),
  );
}

/** A browser passes "50-7" in a number box off as empty, which would mean the default. @param {HTMLInputElement} box */
function readable(box) {
  if (!box.validity.badInput) return true;
  box.closest("details")?.setAttribute("open", "");
  return box.reportValidity();
}

/**
 * Each keystroke is passed on, to be kept in a draft. An empty box gives `undefined`.
 * @param {string | undefined} value @param {(value: string | undefined) => unknown} take @param {Json} [props]
 */
export function textBox(value, take, props) {
  const oninput = (/** @type {Json} */ { target }) => void take(target.value || undefined);
  return h("input", { type: "text", autocomplete: "off", value, oninput, ...props });
}

/** @param {number | undefined} value @param {(value: number | undefined) => unknown} take @param {Json} [props] */
export const numberBox = (value, take, props) =>
  textBox(undefined, (text) => take(text ? Number(text) : undefined), { type: "number", value, ...props });

/** @param {View} label @param {boolean | undefined} checked @param {(checked: boolean) => unknown} toggle @param {Json} [props] */
export function checkbox(label, checked, toggle, props) {
  const onchange = (/** @type {Json} */ { target }) => void toggle(target.checked);
  return h(
    "label.check",
    null,
    h("input", { type: "checkbox", checked: Boolean(checked), onchange, ...props }),
    label,
  );
}

/** Radio buttons, drawn as one bar. @param {string} name @param {Option[]} options @param {string} value @param {(value: string) => unknown} pick */
export const segments = (name, options, value, pick) =>
  h(
    "div.segments",
    { key: name, role: "radiogroup", "aria-label": name },
    options.map(([each, label]) =>
      h(
        "label",
        { key: each },
        h("input", { type: "radio", name, checked: each === value, onchange: () => void pick(each) }),
        h("span", null, label),
      ),
    ),
  );

/** @param {(fields: Json) => unknown} submit Is given the form's named fields. @param {View[]} children */
export function form(submit, ...children) {
  const onsubmit = (/** @type {Json} */ event) => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.target));
    if ([...event.target.elements].every(readable)) once(event, () => submit(fields));
  };
  return h("form.stack", { novalidate: true, onsubmit }, children);
}

/** @param {string} name Its class. @param {string} heading @param {View} tools Beside the heading. @param {View[]} children */
export const panel = (name, heading, tools, ...children) =>
  h(
    `section.panel.${name}`,
    { key: name, "aria-label": heading },
    h("header", null, h("h2", null, heading), tools),
    children,
  );

/** @param {string} summary @param {View[]} children */
export const folded = (summary, ...children) =>
  h(
    "details",
    { key: summary.replace(/\d+/g, "") },
    h("summary", null, summary),
    h("div.stack", null, children),
  );

/** A fold whose summary says what is set inside, and which stays open as that changes. @param {string} summary @param {View[]} children */
export const settingsPanel = (summary, ...children) => ({
  ...folded(summary, children),
  props: { key: "settings" },
});

/** @param {View[]} text */
export const note = (...text) => h("p.note", null, text);

/** @param {View} text @param {string} [tone] */
export const tag = (text, tone) => h("span.tag", { class: tone }, text);

/** @param {[label: string, value: View][]} pairs */
export const figures = (pairs) =>
  h(
    "dl.figures",
    null,
    pairs.map(([label, value]) => h("div", null, h("dt", null, label), h("dd", null, value))),
  );

/** A table that scrolls by itself, by keyboard too. @param {string} label @param {View[]} headings @param {View} rows */
export const dataTable = (label, headings, rows) =>
  h(
    "div.scroller",
    { tabindex: 0, role: "group", "aria-label": label },
    h(
      "table",
      null,
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          headings.map((heading) => h("th", { scope: "col" }, heading)),
        ),
      ),
      h("tbody", null, rows),
    ),
  );
