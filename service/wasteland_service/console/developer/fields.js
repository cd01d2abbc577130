// Controls for any input, built from its JSON Schema. A control left empty sends nothing.

import { button, checkbox, field, note, numberBox, select, textBox } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { rowsOf } from "../shared/reference.js";
import { nameOf, words } from "../shared/words.js";
import { store } from "../table/store.js";
import { resolve } from "./description.js";
import { offeredFields, pickedFrom } from "./request.js";

/** @import { Option } from "../shared/controls.js" */

/**
 * @typedef {(string | number)[]} Path
 * @typedef {object} Editor
 * @property {(path: Path, value: Json) => void} put
 * @property {(path: Path) => string | undefined} complaintAt
 */

/** @param {Json} type @param {string[]} names @param {Json} value @param {Editor} editor @param {Path} [path] @returns {View} */
export function schemaFields(type, names, value, editor, path = []) {
  /** @param {string} name */
  function view(name) {
    const [own, picks] = [resolve(type.properties[name]), pickedFrom(store.table, type, name)];
    /** @type {Option[] | undefined} */
    const members = picks?.members.map((each) => [each.ref, nameOf(each)]);
    return control(words(name), { ...own, members }, value?.[name], editor, [...path, name]);
  }
  return h("div.fields", null, names.map(view));
}

/** @param {string} label @param {Json} type With the `members` to pick from, if any. @param {Json} value @param {Editor} editor @param {Path} path @returns {View} */
function control(label, type, value, editor, path) {
  const complaint = editor.complaintAt(path);
  const refused = complaint && h("p.refusal", null, complaint);
  /** @param {View} body */
  const group = (body) =>
    h("fieldset.group", { key: label }, h("legend", { title: type.description }, label), body, refused);
  /** @param {Json} part */
  const put = (part) => editor.put(path, part);
  if (type.name === "FightInput")
    return group(note(t("The table's own: everyone on the map, as things stand.")));
  if (type.type === "array") return group(list(label, type, value ?? [], editor, path));
  if (type.members || !type.properties) {
    const props = {
      title: type.description,
      class: label === "Expression" && "wide",
      "aria-invalid": Boolean(complaint),
    };
    return field(label, scalar(type, value, put, props), refused);
  }
  if (!value) {
    const add = button(`+ ${label}`, () => put({}), { class: "small", title: type.description });
    return h("div.group.absent", { key: label }, add, refused);
  }
  const isStep = type.name === "BatchStepInput";
  return group([
    isStep && stepPicker(type, value, put),
    schemaFields(type, isStep ? Object.keys(value) : offeredFields(type), value, editor, path),
    button(t("Remove “{field}”", { field: label }), () => put(undefined), { class: "small" }),
  ]);
}

/** A step has one field for each operation, and sets just one. @param {Json} type @param {Json} step @param {(step: Json) => void} put */
function stepPicker(type, step, put) {
  /** @type {Option[]} */
  const operations = offeredFields(type)
    .toSorted()
    .map((name) => [name, words(name)]);
  return field(
    t("Operation"),
    select([["", "—"], ...operations], Object.keys(step)[0], (name) => put(name ? { [name]: {} } : {})),
  );
}

/** @param {string[]} values @returns {Option[]} */
const optionsOf = (values) => values.map((value) => [value, words(value)]);

/** @param {string} label @param {Json} type @param {Json[]} items @param {Editor} editor @param {Path} path */
function list(label, type, items, editor, path) {
  const item = resolve(type.items);
  /** @type {Option[] | undefined} */
  const options = type.members ?? (item.enum && optionsOf(item.enum));
  if (options) {
    /** @param {Option} option */
    function box([value, text]) {
      const others = items.filter((each) => each !== value);
      return checkbox(text, items.includes(value), (on) =>
        editor.put(path, on ? [...others, value] : others.length ? others : undefined),
      );
    }
    return options.length ? h("div.checks", null, options.map(box)) : note(t("The table has none."));
  }
  const blank = item.properties ? {} : item.type === "string" ? "" : 0;
  return [
    items.map((value, place) => control(`${label} ${place + 1}`, item, value, editor, [...path, place])),
    button(t("Add to “{field}”", { field: label }), () => editor.put(path, [...items, blank]), {
      class: "small",
    }),
  ];
}

/** @param {Json} type @param {Json} value @param {(value: Json) => void} put @param {Json} props */
function scalar(type, value, put, props) {
  const fallback = /Default: [`"]?([\w.-]+?)[`"]?\.?$/.exec(type.description ?? "")?.[1];
  /** @param {Option[]} options @param {(text: string) => Json} read @param {string} [unset] */
  function choice(options, read, unset = "—") {
    const usual = options.find(([each]) => each === fallback)?.[1];
    const picked = options.find(([each]) => each === String(value))?.[0];
    const pick = (/** @type {string} */ text) => put(text ? read(text) : undefined);
    return select(
      [["", usual ? t("{value} (default)", { value: usual }) : unset], ...options],
      picked,
      pick,
      props,
    );
  }
  if (type.members) return choice(type.members, String, t("Nobody"));
  if (type.enum) return choice(optionsOf(type.enum), String);
  if (type.type === "boolean") return choice(optionsOf(["true", "false"]), (text) => text === "true");
  if (type.type !== "string") return numberBox(value, put, { ...props, step: "any", placeholder: fallback });
  const table = /reference table `([\w-]+)`\./.exec(type.description ?? "")?.[1];
  return table ? choice(keysOf(table), String) : textBox(value, put, { ...props, placeholder: fallback });
}

/** A reference table's keys, with their names. @param {Json} table @returns {Option[]} */
const keysOf = (table) =>
  rowsOf(table).map((/** @type {Json} */ row) => {
    const key = String(Object.values(row)[0]);
    return [key, row.name ?? words(key)];
  });
