// The sheet's skills: those that the character knows first.

import { note, panel, tag } from "../controls.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { worked } from "./page.js";
import { valueAt, withValue } from "./paths.js";

/** @import { Page } from "./page.js" */

/** @param {Page} page */
export function skillsTab(page) {
  const { skills } = page.sheet;
  const isEditing = page.isOpen("skills");
  // While they are edited they keep one order, so that no line moves from under the pointer.
  /** @type {[string, Schema.SheetSkill[]][]} */
  const groups = isEditing
    ? [["", skills]]
    : [
        [t("Known"), skills.filter(({ known }) => known)],
        [t("Untrained"), skills.filter(({ known }) => !known)],
      ];
  return panel(
    "sheet-skills",
    t("Skills"),
    page.toggle("skills", t("Edit"), t("Edit the skills")),
    isEditing &&
      note(
        t(
          "A number typed here is pinned, as a skill is once it is raised: editing an attribute or its tag does not move it. Empty its box to release it.",
        ),
      ),
    groups.map(
      ([heading, members]) =>
        members.length > 0 && [
          heading && h("h3", null, heading),
          h(
            "ul.sheet-lines",
            { class: isEditing && "wide" },
            members.map((skill) => line(page, skill)),
          ),
        ],
    ),
  );
}

/** @param {Page} page @param {Schema.SheetSkill} figure */
function line(page, figure) {
  const { skill, name, known, tagged } = figure;
  const entry = ["skills", { entry: { skill }, make: true }];
  const [value, isTagged] = [
    [...entry, "value"],
    [...entry, "tagged"],
  ];
  const subject = /** @type {const} */ ({ kind: "skill", skill: figure });
  const isEditing = page.isOpen("skills");
  const hasBox = isEditing || page.edits?.at(value);
  const isPinned = !page.character.creature && valueAt(page.character, value) !== undefined;
  const learn = () =>
    page.action(t("Learn"), t("Learn {skill}", { skill: name }), skill, (character) =>
      withValue(character, isTagged, false),
    );
  const forget = () =>
    page.action(t("Forget"), t("Forget {skill}", { skill: name }), skill, (character) =>
      withValue(character, entry, undefined),
    );
  return h(
    "li",
    { key: skill },
    h(
      "span",
      null,
      page.handle(subject, name),
      !isEditing && tagged && tag(t("tagged"), "good"),
      !hasBox && isPinned && page.editable && tag(t("pinned")),
    ),
    isEditing
      ? [
          page.tick({
            label: t("{skill} is tagged", { skill: name }),
            caption: t("Tag"),
            path: isTagged,
            usual: tagged,
          }),
          known ? forget() : learn(),
        ]
      : page.buttons(subject),
    hasBox && page.control({ label: name, path: value, hint: t("auto"), signed: true }),
    worked(name, figure),
    page.complaint(value),
    page.refusal(skill),
  );
}
