// A Fallout character's sheet: a heading that is always in view, and six tabs. types.d.ts says what a host gives it.

import { button, note } from "../controls.js";
import { h, redraw } from "../dom.js";
import { t, tc, tn } from "../language.js";
import { lookUp } from "../lookups.js";
import { rowOf } from "../reference.js";
import { refusal } from "../refusal.js";
import { capitalized, term } from "../words.js";
import { aboutTab } from "./about.js";
import { dotted } from "./gear-facts.js";
import { gearTab } from "./gear.js";
import { healthTab } from "./health.js";
import { Page, worked } from "./page.js";
import { perksTab } from "./perks.js";
import { skillsTab } from "./skills.js";
import { statsTab } from "./stats.js";
import { troubleTags } from "./vitals.js";

/** @import { SheetProps, Tab } from "./types.js" */

/** @returns {[Tab, string, (page: Page) => View][]} */
const tabs = () => [
  ["stats", t("Stats"), statsTab],
  ["skills", t("Skills"), skillsTab],
  ["gear", t("Gear"), gearTab],
  ["perks", t("Perks"), perksTab],
  ["health", t("Health"), healthTab],
  ["about", tc("a character", "About"), aboutTab],
];

/** Each character's open tab, unless the host keeps it. @type {Map<string, Tab>} */
const openTabs = new Map();

/** The figures of a sheet, with what its allies on the map add to them. @param {Character} character @param {Character[]} others */
export function sheetAmong(character, others) {
  const { position, team, ref } = character;
  const bystanders = others.filter((each) => position && each.position && team && each.team === team);
  return lookUp("characterSheet", { character, bystanders }, `whole sheet ${ref}`);
}

/** @param {SheetProps} props @returns {View} */
export function characterSheet(props) {
  const { character, others = [], change, readOnly } = props;
  const { value: sheet, problem } = props.sheet
    ? { value: props.sheet, problem: props.problem }
    : sheetAmong(character, others);
  if (!sheet) return h("div.sheet", { key: character.ref }, refusal(problem));
  const checked =
    change && !readOnly
      ? lookUp(
          "checkCharacter",
          { character: { ...character, position: undefined } },
          `check ${character.ref}`,
        )
      : undefined;
  const page = new Page(props, sheet, checked?.value?.problems ?? []);
  const wanted = props.tab ?? openTabs.get(character.ref);
  const [open, , body] = tabs().find(([tab]) => tab === wanted) ?? tabs()[0];
  /** @param {Tab} tab */
  function turnTo(tab) {
    openTabs.set(character.ref, tab);
    props.onTab?.(tab);
    redraw();
  }
  return h(
    "div.sheet",
    { key: character.ref },
    heading(page),
    props.extra?.("heading"),
    refusal(problem ?? checked?.problem),
    checked?.value && findings(checked.value),
    h(
      "div.sheet-tabs",
      { role: "group", "aria-label": t("Parts of the sheet") },
      tabs().map(([tab, label]) =>
        button(label, () => turnTo(tab), { key: tab, "aria-pressed": tab === open }),
      ),
    ),
    h("div.stack", { key: open }, props.extra?.(open), body(page)),
    page.edits?.notice(page.explained),
  );
}

/** "Level 3 · Human · 3000 XP". @param {Schema.CharacterInput} character @param {Result<"characterSheet">} sheet */
export const standing = ({ creature, variant, team }, { level, race, experience, experienceToNext }) =>
  dotted([
    t("Level {n}", { n: level }),
    rowOf("creatures", creature)?.name ?? rowOf("race-variants", variant)?.name ?? term("Race", race),
    team,
    experienceToNext
      ? t("{experience} XP, {more} to the next level", { experience, more: experienceToNext })
      : t("{amount} XP", { amount: experience }),
  ]);

/** @param {Page} page */
function heading(page) {
  const { character, sheet } = page;
  const { state } = sheet;
  /** @param {string} label @param {"hitPoints" | "actionPoints"} name @param {number} most */
  const pool = (label, name, most) =>
    h(
      "label.sheet-pool",
      { style: { "--share": `${Math.max(0, Math.min(state[name] / (most || 1), 1)) * 100}%` } },
      h("span.caption", null, label),
      h("span", null, page.control({ label, path: [name], usual: state[name], signed: true }), ` / ${most}`),
    );
  return h(
    "div.sheet-heading",
    null,
    h("div.stack", null, note(standing(character, sheet)), troubleTags(character, state)),
    h(
      "div.sheet-pools",
      null,
      pool(t("Hit points"), "hitPoints", state.maxHitPoints),
      pool(t("Action points"), "actionPoints", state.maxActionPoints),
      h(
        "div.sheet-pool",
        null,
        h("span.caption", null, t("AC")),
        worked(t("Armour class"), sheet.armorClass),
      ),
    ),
    page.complaint(["hitPoints"]),
    page.complaint(["actionPoints"]),
  );
}

/** What the rules would not have allowed. Play takes the sheet as it is. @param {Result<"checkCharacter">} checked */
function findings({ problems, approvals }) {
  /** @param {Schema.Problem[]} found */
  const lines = (found) =>
    h(
      "ul",
      null,
      found.map(({ message }) => h("li", null, capitalized(message))),
    );
  const summary = problems.length
    ? tn(
        "{n} thing on this sheet is outside the rules",
        "{n} things on this sheet are outside the rules",
        problems.length,
      )
    : tn(
        "{n} thing on this sheet needs the GM's word",
        "{n} things on this sheet need the GM's word",
        approvals.length,
      );
  return (
    problems.length + approvals.length > 0 &&
    h(
      "details.sheet-findings",
      { class: problems.length > 0 && "warning" },
      h("summary", null, summary),
      h(
        "div.stack",
        null,
        problems.length > 0 && lines(problems),
        problems.length > 0 && approvals.length > 0 && h("h3", null, t("For the GM to agree to")),
        approvals.length > 0 && lines(approvals),
        note(t("Play takes the sheet as it is written.")),
      ),
    )
  );
}
