// Who a character is, how far it has come, and its notes.

import { note, panel } from "../controls.js";
import { h } from "../dom.js";
import { t, tc } from "../language.js";
import { rowOf, rowsOf } from "../reference.js";
import { choicesOf, nameOf } from "../words.js";
import { unlisted } from "./belongings.js";
import { pinnedMaximum } from "./stats.js";

/** @import { Option } from "../controls.js" */
/** @import { Page } from "./page.js" */

/** @param {Page} page */
export const aboutTab = (page) =>
  h(
    "div.sheet-columns",
    null,
    h("div.stack", null, identityPanel(page), progressPanel(page)),
    panel(
      "sheet-notes",
      t("Notes"),
      null,
      page.control({ label: t("Notes"), path: ["notes"], text: true, long: true }),
      page.complaint(["notes"]),
    ),
  );

/** @param {string} temperament */
export const temperamentName = (temperament) =>
  ({
    soldier: t("Soldier"),
    beast: t("Beast"),
    coward: tc("temperament", "Coward"),
    berserker: t("Berserker"),
    machine: t("Machine"),
  })[temperament] ?? unlisted(temperament);

/** @param {Page} page */
function identityPanel(page) {
  const { character, sheet, others } = page;
  const teams = new Set(others.flatMap(({ team }) => (team && team !== character.team ? [team] : [])));
  /** @type {Option[]} */
  const variants = rowsOf("race-variants").flatMap(({ variant, race, name }) =>
    race === sheet.race ? [[variant, name]] : [],
  );
  /** @type {Option[]} */
  const temperaments = rowsOf("temperaments").map(({ temperament }) => [
    temperament,
    temperamentName(temperament),
  ]);
  const pet = others.find(({ ref }) => ref === character.pet);
  /** @param {string} team */
  const join = (team) =>
    page.action(t("Join {team}", { team }), undefined, "team", (now) => ({ ...now, team }));
  return panel(
    "sheet-identity",
    t("Character"),
    null,
    h(
      "div.pair",
      null,
      page.field({ label: t("Name"), path: ["name"], text: true }),
      page.field({ label: t("Team"), path: ["team"], text: true, hint: t("On its own") }),
    ),
    page.editable && teams.size > 0 && h("div.row.sheet-teams", null, [...teams].map(join)),
    page.refusal("team"),
    h(
      "div.pair",
      null,
      page.field({
        label: t("Race"),
        path: ["race"],
        usual: sheet.race,
        // To the service, a creature that is human has been given no race.
        options: choicesOf("Race").filter(
          ([race]) => !character.creature || race !== "HUMAN" || race === sheet.race,
        ),
        clears: "variant",
      }),
      variants.length > 0 &&
        page.field({
          label: t("Tribe or model"),
          path: ["variant"],
          options: [["", t("The usual")], ...variants],
        }),
      page.field({
        label: t("Fights by itself as"),
        path: ["temperament"],
        options: [["", t("Its race does")], ...temperaments],
      }),
    ),
    character.temperament && note(rowOf("temperaments", character.temperament)?.text),
    character.creature && note(rowOf("creatures", character.creature)?.gmNotes),
    pet && note(t("{pet} is this character's pet.", { pet: nameOf(pet) })),
  );
}

/** @param {Page} page */
function progressPanel(page) {
  const { character, sheet } = page;
  const rank = rowsOf("karma-ranks").find(({ karma }) => karma === (character.karma ?? 0));
  return panel(
    "sheet-progress",
    t("Level and reputation"),
    rank && h("span.note", null, t("Karma: {rank}", { rank: rank.name })),
    h(
      "div.fields",
      null,
      page.field({ label: t("Level"), path: ["level"], usual: sheet.level }),
      page.field({ label: t("Experience"), path: ["experience"], usual: sheet.experience }),
      page.field({ label: t("Unspent skill points"), path: ["unspentSkillPoints"], usual: 0 }),
      page.field({ label: t("Karma"), path: ["karma"], usual: 0, signed: true }),
      page.field({ label: t("Fame"), path: ["fame"], usual: 0 }),
    ),
    page.editable && note(t("A level that is typed here brings no skill points. Levelling up does.")),
    pinnedMaximum(page),
  );
}
