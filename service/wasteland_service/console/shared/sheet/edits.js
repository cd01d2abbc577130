// What has been typed on a sheet, field by field, from the first keystroke until the service has accepted it.

import { complaints } from "../complaints.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { draft, dropDraft } from "../drafts.js";
import { listing, t, tn } from "../language.js";
import { retryLookups } from "../lookups.js";
import { Problem } from "../problem.js";
import { dismiss, problemOf } from "../tasks.js";
import { same, withPart } from "../values.js";
import { withValue } from "./paths.js";

/** @import { Change, Edit, Step } from "./types.js" */

/** The edits that this page is typing or sending. Any other was left by a reload or another tab. @type {Set<string>} */
const inHand = new Set();
/** @type {Map<string, Promise<void>>} */
const sending = new Map();

/** A number as people type it: "1,200", "−3", full-width digits, or a sum such as "50-7". @param {string} typed */
function readNumber(typed) {
  const text = typed
    .normalize("NFKC")
    .replace(/[−–]/g, "-")
    .replace(/(?<=\d)[, ](?=\d{3}(?!\d))/g, "")
    .replace(/\s*([+-])\s*/g, "$1")
    .trim();
  if (!text) return undefined;
  const terms = text.split(/(?=[+-])/);
  if (!terms.every((each) => /^[+-]?(\d+\.?\d*|\.\d+)$/.test(each)))
    throw new Problem(t("“{text}” is not a number.", { text: typed }));
  return terms.reduce((total, each) => total + Number(each), 0);
}

/** @param {Character} character @param {Edit} edit @returns {Character} */
function edited(character, { path, value, numeric, clears }) {
  const typed = typeof value === "string" ? value.trim() : value;
  // One with no name would be called by its ref.
  if (same(path, ["name"]) && !typed) throw new Problem(t("Give it a name."));
  const written = withValue(character, path, numeric ? readNumber(value) : typed === "" ? undefined : typed);
  return clears ? withPart(written, [clears], undefined) : written;
}

/** One character's edits. */
export class Edits {
  /** @param {string} ref @param {Change} change */
  constructor(ref, change) {
    this.key = `sheet/edits/${ref}`;
    this.change = change;
  }

  /** As they are now, and not as they were drawn. @returns {Record<string, Edit | undefined>} */
  get #all() {
    return draft(this.key, {})[0];
  }

  /** @param {string} name @param {Edit | undefined} edit */
  #keep(name, edit) {
    draft(this.key, {})[1]({ [name]: edit });
  }

  /** @param {Step[]} path */
  at(path) {
    return this.#all[JSON.stringify(path)];
  }

  /** A refusal stays until the field is sent again. @param {Edit} edit */
  type(edit) {
    const name = JSON.stringify(edit.path);
    inHand.add(this.key + name);
    this.#keep(name, { ...this.#all[name], ...edit });
  }

  /** @param {Step[]} path */
  drop(path) {
    this.#keep(JSON.stringify(path), undefined);
  }

  /** For a belonging that has moved or gone, as another like it may now answer to its id. @param {string} id */
  dropThing(id) {
    for (const [name, edit] of Object.entries(this.#all))
      if (same(edit?.path[0], { thing: id })) this.#keep(name, undefined);
  }

  /** Send one field, after any that only lacked a server. @param {Step[]} path */
  commit(path) {
    const own = JSON.stringify(path);
    if (!this.#all[own]) return;
    for (const [name, edit] of Object.entries(this.#all)) if (name !== own && edit?.stalled) this.#send(name);
    this.#send(own);
  }

  /** Each is a change of its own, so that one refusal holds up no other. @param {string} name */
  #send(name) {
    const edit = this.#all[name];
    if (!edit) return undefined;
    const isLatest = () => this.#all[name]?.value === edit.value;
    const cause = `${this.key} ${name} ${edit.value}`;
    const send = async () => {
      const made = () => isLatest() && this.#keep(name, undefined);
      await this.change(cause, (character) => edited(character, edit), made);
      sending.delete(cause);
      // The draft holds the reason from here on, as it must outlast other changes and a reload.
      const problem = problemOf(cause);
      dismiss(cause);
      const kept = this.#all[name];
      if (!problem || !kept) return;
      const [stalled, refused] = problem.passing ? [problem.message] : [undefined, complaints(problem)];
      this.#keep(name, { ...kept, stalled, refused });
    };
    // Enter and then Tab would send it twice.
    if (!sending.has(cause)) sending.set(cause, send());
    return sending.get(cause);
  }

  /** Says what is not on the sheet yet, whichever tab it is under. @param {Set<Edit>} explained Those whose refusal is in view. */
  notice(explained) {
    const waiting = Object.entries(this.#all).flatMap(([name, edit]) =>
      edit && !explained.has(edit) && (edit.refused || edit.stalled || !inHand.has(this.key + name))
        ? [edit]
        : [],
    );
    if (!waiting.length) return null;
    const stalled = waiting.find((edit) => edit.stalled)?.stalled;
    const fields = listing(waiting.map(({ label }) => label));
    const sendAll = () => {
      retryLookups();
      return Promise.all(Object.keys(this.#all).map((name) => this.#send(name)));
    };
    return h(
      "div.warning.row.sheet-unsent",
      { role: "status" },
      h(
        "p",
        null,
        tn(
          "This edit is not saved yet: {fields}.",
          "These edits are not saved yet: {fields}.",
          waiting.length,
          {
            fields,
          },
        ),
        stalled && [" ", stalled],
      ),
      button(waiting.some((edit) => edit.stalled || edit.refused) ? t("Try again") : t("Save now"), sendAll, {
        class: "small strong",
      }),
      button(t("Discard"), () => dropDraft(this.key), { class: "small" }),
    );
  }
}
