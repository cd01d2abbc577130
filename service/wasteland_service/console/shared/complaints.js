// What the service found wrong, as a player reads it. The service words it for a programmer.

import { fieldName } from "./field-names.js";
import { refusedInputs } from "./host.js";
import { t } from "./language.js";
import { gearName, rowOf } from "./reference.js";
import { capitalized, nameOf, words } from "./words.js";

/** @import { Problem } from "./problem.js" */

/** "(the limit 'level')" at the end, in any language. It names a setting of the server. */
const LIMIT = /\s*[(（][^(（]*'[a-z-]+'[)）]$/;
const FIELD = /`(\w+)`/g;
const KEY = /'([\w:.-]+)'/g;

/** Each value along a pointer, outermost first. @param {Json} input @param {string} pointer @returns {Json[]} */
function valuesAlong(input, pointer) {
  let value = input;
  return pointer
    .split("/")
    .slice(1)
    .map((step) => (value = value?.[step]));
}

/** @param {string} key */
const rowName = (key) =>
  gearName({ catalogId: key }) ?? rowOf("conditions", key)?.state ?? rowOf("perks", key)?.name;

/** A condition's detail that is missing, or of no use. @param {string} pointer */
const aboutDetail = (pointer) =>
  ({
    source: t("Choose who caused it."),
    amount: t("Type its amount."),
    damage: t("Type its damage dice."),
    rounds: t("It never wears off, so leave the rounds empty."),
  })[pointer.slice(pointer.lastIndexOf("/") + 1)];

/** @param {Schema.Problem} error @param {Problem["details"]} details */
function complaint({ pointer, message, cause }, details) {
  if (details.code !== "BAD_USER_INPUT") return message;
  const detail = message.includes("`kind`") && aboutDetail(pointer);
  if (detail) return detail;
  const values = valuesAlong(refusedInputs.get(details), pointer);
  const [pack] = cause === "missing-pack" ? (message.match(/(?<=')[^':]+(?=:)/) ?? []) : [];
  // What was typed is quoted back as it was, with any spelling that is suggested for it.
  const isTyped = message.includes(`'${values.at(-1)}'`);
  const text = pack
    ? t("It needs the homebrew “{pack}”, which is not at this table.", { pack })
    : (details.limit ? message.replace(LIMIT, "") : message)
        .replace(FIELD, (_, name) => t("“{rule}”", { rule: fieldName(name) ?? words(name) }))
        .replace(KEY, (quoted, key) => ((!isTyped || rowName(values.at(-1))) && rowName(key)) || quoted);
  // An operation's `character` is the one whose sheet or form is in view.
  const owner = !pointer.startsWith("/character/") && values.findLast((value) => value?.ref);
  const field = [owner && nameOf(owner), fieldName(pointer)].filter(Boolean).join(" · ");
  return field ? t("{field}: {complaint}", { field, complaint: text }) : text;
}

/** One line for each thing that is wrong, with whose it is and its field. @param {Problem} problem */
export function complaints({ message, details }) {
  if (details.code === "PACK_NOT_FOUND")
    return [t("It was played with homebrew that is no longer at this table.")];
  const lines = (details.errors ?? []).map((error) => complaint(error, details));
  return [...new Set(lines.length ? lines : [message])].map(capitalized);
}
