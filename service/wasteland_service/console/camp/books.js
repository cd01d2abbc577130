// Books that teach a skill: reading one, and writing one.

import {
  fieldRow,
  firstOf,
  isRefused,
  menuField,
  numberField,
  offered,
  submitButton,
  whoField,
} from "../shared/actions/fields.js";
import { oddsFigures } from "../shared/actions/odds.js";
import { checkbox, form, note } from "../shared/controls.js";
import { draft } from "../shared/drafts.js";
import { t } from "../shared/language.js";
import { lookUp, sheetOf } from "../shared/lookups.js";
import { refusal, refusalOf } from "../shared/refusal.js";
import { choicesOf } from "../shared/words.js";
import { livingParty, perilWarning } from "./party.js";
import { hoursInWords } from "./rest.js";
import { perform, playAndShow, runForEach } from "./screen.js";

/** @import { Typed } from "../shared/actions/fields.js" */

const READING = "camp/experience/book";
const WRITING = "camp/experience/writing";

/** @param {string} cause */
export function readingForm(cause) {
  const [picked, keep] = draft(READING, {
    reader: "",
    skill: /** @type {Schema.Skill} */ ("SMALL_GUNS"),
    points: /** @type {Typed} */ (null),
    upTo: /** @type {Typed} */ (null),
  });
  const party = livingParty();
  const character = firstOf(party, picked.reader) ?? party[0];
  const { skill, points, upTo } = picked;
  const input = { character, skill, points: points ?? 0, upTo: upTo ?? undefined };
  const read = points === null ? undefined : lookUp("readBook", input, READING);
  return form(
    () => perform(cause, { operation: "readBook", input }, () => keep({ points: undefined })),
    fieldRow(
      whoField(t("Reader"), party, character, (reader) => keep({ reader })),
      menuField(t("It teaches"), choicesOf("Skill"), skill, (value) => keep({ skill: value })),
      numberField(t("Skill points in it"), points, (typed) => keep({ points: typed }), { min: 1 }),
      numberField(t("No higher than"), upTo, (typed) => keep({ upTo: typed }), {
        min: 0,
        placeholder: t("Any height"),
      }),
    ),
    read?.value && note(t("If it is read: {outcome}", { outcome: read.value.summary })),
    refusal(read?.problem),
    submitButton(t("Read the book"), !read || isRefused(read)),
    refusalOf(cause),
  );
}

/** The service asks for the gift before it looks at the skill. @param {Character} character */
const isWriter = (character) =>
  lookUp("writeBook", { character, skill: "SCIENCE" }).problem?.details.cause !== "no-writer";

/** @param {string} cause */
export function writingForm(cause) {
  const [picked, keep] = draft(WRITING, {
    writer: "",
    skill: "",
    points: /** @type {Typed} */ (null),
    waits: false,
  });
  const party = livingParty();
  const character = firstOf(party, picked.writer) ?? party.find(isWriter) ?? party[0];
  const known = sheetOf(character).value?.skills.filter((each) => each.known) ?? [];
  /** @type {import("../shared/controls.js").Option[]} */
  const skills = known.length
    ? known
        .toSorted((one, other) => other.lasting - one.lasting)
        .map(({ skill, name, lasting }) => [skill, `${name} ${lasting}`])
    : choicesOf("Skill");
  const input = { character, skill: offered(skills, picked.skill), points: picked.points ?? undefined };
  const written = lookUp("writeBook", input, WRITING);
  const book = written.value;
  const time = hoursInWords(book?.hours ?? 0);
  function submit() {
    /** @type {Result<"writeBook">} */
    let made;
    return playAndShow(
      cause,
      async (playing) => {
        made = /** @type {Result<"writeBook">} */ (await playing.perform({ operation: "writeBook", input }));
        if (picked.waits) await runForEach(playing, party, "passTime", { hours: made.hours });
      },
      () => draft(READING, {})[1]({ skill: made.skill, points: made.points, upTo: made.upTo }),
    );
  }
  return form(
    submit,
    fieldRow(
      whoField(t("Writer"), party, character, (writer) => keep({ writer })),
      menuField(t("It teaches"), skills, input.skill, (skill) => keep({ skill })),
      numberField(t("Skill points in it"), picked.points, (points) => keep({ points }), {
        min: 1,
        placeholder: t("The most"),
      }),
    ),
    book && [
      oddsFigures(written, [
        [t("Skill points"), book.points],
        [t("No higher than"), book.upTo],
        [t("Value"), book.value],
      ]),
      note(t("The book goes into no inventory. Its figures are filled in under “Read a book”.")),
      checkbox(t("Let {time} pass for the party", { time }), picked.waits, (waits) => keep({ waits })),
      picked.waits && perilWarning(party),
    ],
    refusal(written.problem),
    submitButton(t("Write the book"), !book),
    refusalOf(cause),
  );
}
