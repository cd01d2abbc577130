// Everyone at the table, the party first, and the ways to add someone.

import { button, field, note, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { sheetOf } from "../shared/lookups.js";
import { rowsOf } from "../shared/reference.js";
import { refusalOf } from "../shared/refusal.js";
import { gauge } from "../shared/sheet/vitals.js";
import { nameOf } from "../shared/words.js";
import { teamClass } from "../table/characters.js";
import { change } from "../table/store.js";
import { addBlank, addReadyMade } from "./changes.js";

/** @import { Option } from "../shared/controls.js" */

/** It is no ref that the console gives. */
export const ADDING = "+";

/** Each team with its members. The party is first, even if it has none. @param {Table} table */
export function teamsOf({ characters, party }) {
  const teams = Map.groupBy(characters, ({ team }) => team ?? "");
  return [...new Set([party, ...teams.keys()])].map((team) => ({ team, members: teams.get(team) ?? [] }));
}

/** @param {string} team */
const teamName = (team) => team || t("On their own");

/** @param {Table} table @param {Character | undefined} open @param {(ref: string) => string} linkTo */
export function castIndex(table, open, linkTo) {
  const teams = teamsOf(table);
  /** @param {Character} character */
  function member(character) {
    const sheet = sheetOf(character).value;
    const marks = [
      sheet?.state.dead ? t("dead") : sheet?.experienceToNext === 0 && t("can level up"),
      !character.position && t("off the map"),
    ].filter(Boolean);
    return h(
      "li",
      { key: character.ref, class: teamClass(table, character), "data-open": character === open },
      h(
        "a",
        { href: linkTo(character.ref), "aria-current": character === open && "page" },
        nameOf(character),
      ),
      sheet && gauge("hp", t("HP"), sheet.state.hitPoints, sheet.state.maxHitPoints),
      marks.length > 0 && note(marks.join(" · ")),
    );
  }
  /** @type {Option[]} */
  const everyone = teams.flatMap(({ team, members }) =>
    members.map((each) => /** @type {Option} */ ([each.ref, nameOf(each), teamName(team)])),
  );
  return h(
    "nav.cast",
    { "aria-label": t("Characters") },
    select(
      [...(open ? [] : [/** @type {Option} */ (["", t("Choose a character…")])]), ...everyone],
      open?.ref,
      (ref) => (location.hash = linkTo(ref)),
      {
        class: "cast-menu",
        "aria-label": t("Character"),
      },
    ),
    h("a.cast-add", { href: `#sheet/${ADDING}` }, t("Add a character")),
    teams.map(({ team, members }) =>
      h(
        "div.cast-team",
        { key: team },
        h("h2", null, teamName(team)),
        members.length ? h("ul", null, members.map(member)) : note(t("Nobody is in the party yet.")),
      ),
    ),
    partyMenu(table),
  );
}

/** @param {Table} table */
function partyMenu(table) {
  /** @type {Option[]} */
  const teams = teamsOf(table).flatMap(({ team }) => (team ? [[team, team]] : []));
  const pick = (/** @type {string} */ party) => change("party", () => ({ party }));
  return (
    teams.length > 1 &&
    h(
      "div.cast-party",
      null,
      field(t("The players' team"), select(teams, table.party, pick), refusalOf("party")),
    )
  );
}

/** @param {Table} table */
export function addingPage({ characters }) {
  const ready = rowsOf("ready-made-characters");
  /** @param {string} heading @param {string} text @param {View[]} controls */
  const way = (heading, text, ...controls) =>
    h(
      "section.panel",
      { "aria-label": heading },
      h("header", null, h("h2", null, heading)),
      h("p", null, text),
      controls,
    );
  /** @param {Row<"ready-made-characters">} row */
  const line = (row) =>
    h(
      "li",
      null,
      h("div", null, h("b", null, nameOf(row.character)), note(row.text)),
      h(
        "div.row",
        null,
        button(t("Add"), () => addReadyMade([row]), {
          class: "small",
          "aria-label": t("Add {thing}", { thing: nameOf(row.character) }),
        }),
      ),
    );
  return h(
    "div.stack.cast-adding",
    null,
    h("h2.cast-title", null, characters.length ? t("Add a character") : t("Who is at the table?")),
    !characters.length &&
      h("p", null, t("Start with the players' characters. Their opponents can come later.")),
    refusalOf("add"),
    h(
      "div.halves",
      null,
      way(
        t("A ready-made party"),
        t("Made by the rules, armed and loaded. The quickest way to start."),
        button(t("Add the whole party"), () => addReadyMade(), { class: "primary" }),
        h("ul.things", null, ready.map(line)),
      ),
      h(
        "div.stack",
        null,
        way(
          t("Build your own"),
          t(
            "Choose a race, attributes, traits, skills and gear, a step at a time. The rules are checked as you go.",
          ),
          h("a.cast-add", { href: "#build" }, t("Build a character")),
        ),
        way(
          t("From the bestiary"),
          t("Raiders, rats, robots and worse, with their figures and gear."),
          h("a.cast-add", { href: "#prepare" }, t("Pick opponents")),
        ),
        way(
          t("A blank sheet"),
          t("An ordinary human of level 1, to copy a paper sheet onto or to make into anyone."),
          button(t("Add a blank sheet"), addBlank),
        ),
      ),
    ),
  );
}
