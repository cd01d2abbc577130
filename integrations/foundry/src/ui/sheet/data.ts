// The whole character as JSON, for whatever has no control of its own, and for bringing one in from elsewhere.
import type { Edit } from "../../gm/edits.js";
import type { Fields } from "../../storage/card.js";
import { reasonOf } from "../../system.js";
import { button, h, problem, textArea } from "../dom.js";
import type { Child } from "../dom.js";
import type { View } from "./view.js";

export function dataPage({ actor, character, scratch }: View): Child {
  // A draft outlasts a redraw, and is compared with what was on show when it was begun.
  const shown: Fields = scratch.draft?.shown ?? { ...character, ref: undefined, name: undefined };
  const text = textArea("Character JSON", scratch.draft?.text ?? JSON.stringify(shown, null, 2));
  text.addEventListener("input", () => (scratch.draft = { shown, text: text.value }));
  const trouble = h("div", {});
  const save = async () => {
    try {
      const { draft } = scratch;
      const edits = editsBetween(shown, JSON.parse(text.value));
      scratch.draft = undefined;
      if (!(await actor.edit(...edits))) scratch.draft = draft;
    } catch (error) {
      trouble.replaceChildren(problem(reasonOf(error)));
    }
  };
  return [
    h("p.note", {}, "The character as the server's API has it. Only the fields that you change are saved."),
    text,
    trouble,
    button("Save", save, { "data-confirm": true }),
  ];
}

function editsBetween(shown: Fields, typed: Fields): Edit[] {
  if (typeof typed !== "object" || !typed || Array.isArray(typed))
    throw new Error("A character is a JSON object, in { and }.");
  const changed = Object.keys({ ...shown, ...typed }).filter(
    (key) => JSON.stringify(shown[key]) !== JSON.stringify(typed[key]),
  );
  return changed.map((key) => ({ path: [key], value: typed[key] ?? null }));
}
