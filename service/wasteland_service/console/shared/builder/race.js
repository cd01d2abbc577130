// The first step: a name and a race, or a ready-made character to change.

import { button, field, folded, note, select, textBox } from "../controls.js";
import { h } from "../dom.js";
import { t, tn } from "../language.js";
import { rowOf, rowsOf } from "../reference.js";
import { dotted } from "../sheet/gear-facts.js";
import { capitalized, nameOf, signed, term } from "../words.js";
import { offerLine } from "./options.js";

/** @import { Build, Work } from "./build.js" */

const LONGEST_NAME = 200;

/** @param {Schema.Race} race */
function raceFacts(race) {
  const row = rowOf("races", race);
  if (!row?.creation) return undefined;
  const { points, knownSkills } = row.creation;
  const { levelsPerPerk, thresholds, poisonResistance, radiationResistance } = row;
  return dotted([
    t("{n} attribute points", { n: points }),
    tn("{n} skill", "{n} skills", knownSkills),
    levelsPerPerk && tn("a perk every level", "a perk every {n} levels", levelsPerPerk),
    row.hitPoints && t("{amount} hit points", { amount: signed(row.hitPoints) }),
    thresholds.normal && t("DT {n}", { n: thresholds.normal }),
    poisonResistance && t("{n} more poison resistance", { n: poisonResistance }),
    radiationResistance && t("{n} more radiation resistance", { n: radiationResistance }),
    !row.usesTools && t("uses no tools"),
  ]);
}

/** @param {Work} work @param {Schema.RaceOption} option */
function variantQuestion({ build, edit }, { variants }) {
  const usual = variants.find((each) => each.usual);
  const picked = variants.find(({ variant }) => variant === build.variant) ?? usual;
  /** @type {[string, string][]} */
  const none = usual ? [] : [["", t("The usual kind")]];
  const menu = select(
    [...none, ...variants.map(({ variant, name }) => /** @type {[string, string]} */ ([variant, name]))],
    picked?.variant,
    (variant) => edit({ variant: variant || undefined }),
  );
  return variants.length > 0 && field(t("Tribe or model"), menu, picked && note(picked.text));
}

/** @param {(build: Build) => unknown} startFrom */
function readyMade(startFrom) {
  /** @param {Row<"ready-made-characters">} row */
  function line({ key, text, build }) {
    const name = nameOf(build);
    const { race, variant, attributes, backgrounds, traits, skills, perks, advances, purchases } = build;
    const copy = { name, race, variant, attributes, backgrounds, traits, skills, perks, advances, purchases };
    return h(
      "li",
      { key },
      h("div", null, h("b", null, name), note(dotted([term("Race", race), text]))),
      h(
        "div.row",
        null,
        button(t("Start from {name}", { name }), () => startFrom(copy), { class: "small" }),
      ),
    );
  }
  return folded(
    t("Or start from a ready-made character"),
    h("ul.things", null, rowsOf("ready-made-characters").map(line)),
  );
}

/** @param {Work} work */
export const nameField = ({ build, edit }) =>
  field(
    t("Name"),
    textBox(build.name, (name) => edit({ name }), { maxlength: LONGEST_NAME }),
  );

/** @param {Work} work @param {(build: Build) => unknown} startFrom */
export function raceStep(work, startFrom) {
  const { key, build, options, edit } = work;
  /** @param {Schema.RaceOption} option */
  const line = (option) =>
    offerLine(
      {
        ...option,
        id: option.race,
        name: capitalized(option.name),
        text: raceFacts(option.race),
        taken: option.race === (build.race ?? "HUMAN"),
        toggle: () => edit({ race: option.race, variant: undefined }),
        questions: variantQuestion(work, option),
      },
      `${key}/race`,
    );
  return [
    nameField(work),
    readyMade(startFrom),
    h("h3", null, t("Race")),
    h("ul.builder-offers", null, options.races.map(line)),
  ];
}
