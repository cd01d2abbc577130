// Controls for any input, built from its JSON Schema. A control left empty sends nothing.

import { resolve } from "../api/description.js";
import { rowsOf } from "../shared/reference.js";
import { h } from "../shared/dom.js";
import { nameOf, words } from "../shared/words.js";
import { store } from "../table/store.js";
import { button, checkbox, field, numberBox, optionsOf, select, textBox } from "../shared/controls.js";

/**
 * @typedef {(string | number)[]} Path
 * @typedef {object} Editor
 * @property {(path: Path, value: Json) => void} put
 * @property {(path: Path) => string | undefined} complaintAt
 */

/** Lists of a|state characters' refs, which are ticked by name. @type {Record<string, string>} */
const ABOARD = { crewRefs: "Characters who crew it", passengerRefs: "Characters who ride in it" };

/** The service's complaint about each field. @param {import("../api/problem.js").Problem | undefined} problem @param {string} [root] */
export function complaintsOf(problem, root = "") {
  /** @type {Json[]} */
  const errors = problem?.details.errors ?? [];
  return (/** @type {Path} */ path) =>
    errors.find(({ pointer }) => pointer === `${root}/${path.join("/")}`)?.message;
}

/** @param {Json} type @param {string[]} names @param {Json} value @param {Editor} editor @param {Path} [path] @returns {View} */
export function schemaFields(type, names, value, editor, path = []) {
  return h(
    "div.fields",
    null,
    names.map((name) =>
      control(ABOARD[name] ?? words(name), resolve(type.properties[name]), value?.[name], editor, [
        ...path,
        name,
      ]),
    ),
  );
}

/** @param {string} label @param {Json} type @param {Json} value @param {Editor} editor @param {Path} path @returns {View} */
function control(label, type, value, editor, path) {
  const complaint = editor.complaintAt(path);
  const refused = complaint && h("p.refusal", null, complaint);
  if (type.type === "array") return group(label, type, refused, list(label, type, value ?? [], editor, path));
  if (!type.properties) {
    const props = {
      title: type.description,
      class: path.at(-1) === "expression" && "wide",
      "aria-invalid": Boolean(complaint),
    };
    return field(
      label,
      scalar(type, value, (part) => editor.put(path, part), props),
      refused,
    );
  }
  if (!value) {
    const add = button(`+ ${label}`, () => editor.put(path, {}), { class: "small", title: type.description });
    return h("div.group.absent", { key: label }, add, refused);
  }
  const names = Object.keys(type.properties).filter((name) => name !== "snapshot");
  return group(label, type, refused, [
    schemaFields(type, names, value, editor, path),
    button(`Remove ${label.toLowerCase()}`, () => editor.put(path, undefined), { class: "small" }),
  ]);
}

/** @param {string} label @param {Json} type @param {View} refused @param {View} body */
const group = (label, type, refused, body) =>
  h("fieldset.group", { key: label }, h("legend", { title: type.description }, label), body, refused);

/** @param {string} label @param {Json} type @param {Json[]} items @param {Editor} editor @param {Path} path */
function list(label, type, items, editor, path) {
  const item = resolve(type.items);
  /** @type {import("../shared/controls.js").Option[] | undefined} */
  const options = ABOARD[path[path.length - 1]] ? castOptions(items) : item.enum && optionsOf(item.enum);
  if (options) {
    return h(
      "div.checks",
      null,
      options.map(([value, text]) =>
        checkbox(text, items.includes(value), (on) =>
          editor.put(path, on ? [...items, value] : items.filter((each) => each !== value)),
        ),
      ),
    );
  }
  const blank = item.properties ? {} : item.type === "string" ? "" : 0;
  return [
    items.map((value, place) => control(`${label} ${place + 1}`, item, value, editor, [...path, place])),
    button(`Add to ${label.toLowerCase()}`, () => editor.put(path, [...items, blank]), { class: "small" }),
  ];
}

/**
 * The a|state characters, and any of these refs that has left the table, so that it can be unticked.
 * @param {string[]} refs @returns {import("../shared/controls.js").Option[]}
 */
function castOptions(refs) {
  const names = new Map(store.table.astateCharacters.map((each) => [each.ref, nameOf(each)]));
  return [...new Set([...names.keys(), ...refs])].map((ref) => [ref, names.get(ref) ?? ref]);
}

/** @param {Json} type @param {Json} value @param {(value: Json) => void} put @param {Json} props */
function scalar(type, value, put, props) {
  const fallback = /Default: [`"]?([\w.-]+?)[`"]?\.?$/.exec(type.description ?? "")?.[1];
  /** @param {import("../shared/controls.js").Option[]} options @param {(text: string) => Json} read */
  function choice(options, read) {
    const usual = options.find(([each]) => each === fallback)?.[1];
    const pick = (/** @type {string} */ text) => put(text ? read(text) : undefined);
    return select([["", usual ? `${usual} (default)` : "—"], ...options], value?.toString(), pick, props);
  }
  if (type.enum) return choice(optionsOf(type.enum), String);
  if (type.type === "boolean")
    return choice(
      [
        ["true", "Yes"],
        ["false", "No"],
      ],
      (text) => text === "true",
    );
  if (type.type !== "string")
    return numberBox(value, put, { ...props, step: "any", placeholder: fallback }, "oninput");
  const table = /reference table `([\w-]+)`\./.exec(type.description ?? "")?.[1];
  if (!table) return textBox(value, put, props, "oninput");
  return choice(keysOf(table), String);
}

/** A reference table's keys, with their names. @param {string} table @returns {import("../shared/controls.js").Option[]} */
export function keysOf(table) {
  return rowsOf(table).map((row) => {
    const key = String(Object.values(row)[0]);
    return [key, row.name ?? words(key)];
  });
}
