// What a character gains outside a fight: XP, karma and fame.

import {
  chips,
  fieldRow,
  isRefused,
  menuField,
  numberField,
  oneOf,
  submitButton,
} from "../shared/actions/fields.js";
import { checkbox, form, note, settingsPanel } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft, dropDraft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { lookUp } from "../shared/lookups.js";
import { rowsOf } from "../shared/reference.js";
import { refusal, refusalOf } from "../shared/refusal.js";
import { dotted } from "../shared/sheet/gear-facts.js";
import { nameOf, signed, term } from "../shared/words.js";
import { readingForm, writingForm } from "./books.js";
import { livingParty } from "./party.js";
import { nobodyAlive, notInAFight, perform, playAndShow, runForEach, screen } from "./screen.js";

/** @import { Typed } from "../shared/actions/fields.js" */

const CAUSE = "camp/experience";

/** @param {[Character, View][]} lines */
const preview = (lines) =>
  h(
    "ul.sum",
    null,
    lines.map(([character, gain]) =>
      h("li", { key: character.ref }, h("span", null, nameOf(character)), gain),
    ),
  );

/** @param {Character[]} characters */
function awardForm(characters) {
  const key = `${CAUSE}/award`;
  const [picked, keep] = draft(key, {
    amount: /** @type {Typed} */ (null),
    grades: /** @type {Record<string, Schema.ReportGrade | "">} */ ({}),
    finishesPart: false,
  });
  const { amount, grades, finishesPart } = picked;
  const authors = characters.filter(({ ref }) => grades[ref]);
  const reports = authors.map(({ ref }) => ({
    author: ref,
    grade: /** @type {Schema.ReportGrade} */ (grades[ref]),
    finishesPart,
  }));
  const input = { characters, missionExperience: amount ?? undefined, reports };
  const awarded =
    characters.length && (amount || reports.length) ? lookUp("awardExperience", input, key) : undefined;
  const gradeOptions = rowsOf("report-grades").map(
    ({ grade }) => /** @type {[string, string]} */ ([grade, term("ReportGrade", grade)]),
  );
  const finishing = t("They finish a part of the story");
  return form(
    () => perform(CAUSE, { operation: "awardExperience", input }, () => dropDraft(key)),
    fieldRow(numberField(t("XP to share"), amount, (typed) => keep({ amount: typed }), { min: 0 })),
    settingsPanel(
      dotted([
        t("Players' reports"),
        ...reports.map(({ grade }, place) => `${nameOf(authors[place])}: ${term("ReportGrade", grade)}`),
        reports.length && finishesPart && finishing,
      ]),
      fieldRow(
        characters.map((each) =>
          menuField(
            t("{name}'s report", { name: nameOf(each) }),
            [["", t("Not graded")], ...gradeOptions],
            grades[each.ref],
            (grade) => keep({ grades: { ...grades, [each.ref]: grade } }),
          ),
        ),
      ),
      checkbox(finishing, finishesPart, (checked) => keep({ finishesPart: checked })),
    ),
    awarded?.value
      ? preview(
          characters.map((each) => {
            const gained = awarded.value?.awards.find(({ ref }) => ref === each.ref)?.experience ?? 0;
            return [each, h("b", null, t("{amount} XP", { amount: signed(gained) }))];
          }),
        )
      : note(t("For a mission or good play. A fight pays its own XP when it ends.")),
    refusal(awarded?.problem),
    submitButton(t("Award experience"), !awarded || isRefused(awarded)),
    refusalOf(CAUSE),
  );
}

/** @param {Character[]} characters */
function reputationForm(characters) {
  const key = `${CAUSE}/reputation`;
  const [{ karma, fame }, keep] = draft(key, {
    karma: /** @type {Typed} */ (null),
    fame: /** @type {Typed} */ (null),
  });
  const input = { karmaChange: karma ?? 0, fameChange: fame ?? 0 };
  const answers = characters.map((character) =>
    lookUp("changeReputation", { ...input, character }, `${key} ${character.ref}`),
  );
  return form(
    () =>
      playAndShow(
        CAUSE,
        (playing) => runForEach(playing, characters, "changeReputation", input),
        () => dropDraft(key),
      ),
    fieldRow(
      numberField(t("Karma gained or lost"), karma, (typed) => keep({ karma: typed }), { placeholder: "0" }),
      numberField(t("Fame gained or lost"), fame, (typed) => keep({ fame: typed }), { placeholder: "0" }),
    ),
    preview(
      answers.map(({ value }, place) => [
        characters[place],
        value &&
          note(
            t("{karmaRank} (karma {karma}), {fameRank} (fame {fame})", {
              karmaRank: value.karmaRank.name,
              karma: value.character.karma ?? 0,
              fameRank: value.fameRank.name,
              fame: value.character.fame ?? 0,
            }),
          ),
      ]),
    ),
    refusal(answers.find(({ problem }) => problem)?.problem),
    submitButton(
      t("Change their reputation"),
      !characters.length || !(karma || fame) || answers.some(isRefused),
    ),
    refusalOf(CAUSE),
  );
}

export function experienceScreen() {
  const [characters, who] = chips(`${CAUSE}/who`, t("Who"), livingParty());
  return screen(
    t("Experience"),
    ["awardExperience", "changeReputation", "readBook", "writeBook"],
    notInAFight() ||
      nobodyAlive() ||
      oneOf(CAUSE, [
        ["award", t("Award XP"), () => [who, awardForm(characters)]],
        ["reputation", t("Karma and fame"), () => [who, reputationForm(characters)]],
        ["book", t("Read a book"), () => readingForm(CAUSE)],
        ["writing", t("Write a book"), () => writingForm(CAUSE)],
      ]),
  );
}
