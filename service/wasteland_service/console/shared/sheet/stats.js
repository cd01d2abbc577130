// The sheet's first tab: attributes, attacks, defences, and the figures that follow from them.

import { dataTable, note, panel, tag } from "../controls.js";
import { h } from "../dom.js";
import { t, tc } from "../language.js";
import { lookUp } from "../lookups.js";
import { refusal } from "../refusal.js";
import { capitalized, term } from "../words.js";
import { placeName } from "./belongings.js";
import { worked } from "./page.js";
import { valueAt, withValue } from "./paths.js";

/** @import { Page } from "./page.js" */
/** @import { Step } from "./types.js" */

const MAXIMUM = ["stats", "maxHitPoints"];
/** They follow from Strength, and a character has no field for them. */
const NEVER_WRITTEN = ["LIGHT_LOAD", "FULL_LOAD"];

/** @param {string} name Such as `MAX_HIT_POINTS`. */
const fieldOf = (name) => name.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** The AC in the heading is the one with armour. @param {Schema.SheetStat} figure */
export const statName = ({ stat, name }) => (stat === "ARMOR_CLASS" ? t("Own AC, unarmoured") : name);

/** @param {Page} page */
export const statsTab = (page) => [
  panel(
    "sheet-attributes",
    t("Attributes"),
    null,
    h(
      "ul",
      null,
      page.sheet.attributes.map((figure) => attribute(page, figure)),
    ),
    page.sheet.attributes.map((figure) => page.complaint(["attributes", fieldOf(figure.attribute)])),
    pinnedMaximum(page),
  ),
  h(
    "div.sheet-columns",
    null,
    h("div.stack", null, attacksPanel(page), defencePanel(page)),
    figuresPanel(page),
  ),
];

/** @param {Page} page @param {Schema.SheetAttribute} figure */
function attribute(page, figure) {
  const path = ["attributes", fieldOf(figure.attribute)];
  const subject = /** @type {const} */ ({ kind: "attribute", attribute: figure });
  const own = valueAt(page.character, path) ?? figure.lasting;
  return h(
    "li",
    { key: figure.attribute },
    page.handle(subject, figure.name),
    page.control({ label: figure.name, path, usual: own }),
    own !== figure.value && note(tc("an attribute", "now"), " ", worked(figure.name, figure)),
    page.buttons(subject),
  );
}

/** Says why maximum hit points no longer move, beside what would have moved them. @param {Page} page */
export function pinnedMaximum(page) {
  const { character } = page;
  const pinned = valueAt(character, MAXIMUM);
  if (pinned === undefined || character.creature || !page.editable) return null;
  const release = (/** @type {Character} */ current) => withValue(current, MAXIMUM, undefined);
  const free = { ...release(character), position: undefined };
  const { value, problem } = lookUp("characterSheet", { character: free }, `released ${character.ref}`);
  const derived = value?.stats.find(({ stat }) => stat === "MAX_HIT_POINTS")?.lasting;
  return [
    h(
      "div.row.grow.sheet-pinned",
      { class: derived !== undefined && derived !== pinned && "warning" },
      h(
        "p",
        null,
        t(
          "Maximum hit points are pinned at {pinned}, so editing race, Endurance or level does not move them.",
          {
            pinned,
          },
        ),
        derived !== undefined && [" ", t("Released, they would be {derived}.", { derived })],
      ),
      page.action(t("Release"), t("Release maximum hit points"), "maximum", release),
    ),
    page.refusal("maximum"),
    // The sheet itself says when the server is away.
    !problem?.passing && refusal(problem),
  ];
}

/** @param {Schema.SheetAttack} attack */
export const damageOf = ({ damage, rounds }) => (rounds > 1 ? `${damage} ×${rounds}` : damage);

/** @param {Schema.SheetAttack} attack */
export const reachOf = ({ reach }) => (reach ? t("{n} m", { n: reach }) : "—");

/** @param {Page} page */
function attacksPanel(page) {
  /** @param {Schema.SheetWeapon} weapon */
  function lines(weapon) {
    const { slot, ready, figures, attacks } = weapon;
    const subject = /** @type {const} */ ({ kind: "weapon", weapon });
    // Fists and teeth have one way to attack as a rule, and need no heading of their own.
    const isAlone = !slot && attacks.length === 1;
    /** @param {Schema.SheetAttack} attack */
    function line(attack) {
      const way = /** @type {const} */ ({ kind: "attack", weapon, attack });
      const why = ready && !page.sheet.state.refusal && attack.refusal?.detail;
      const name = page.handle(way, isAlone ? h("b", null, figures.name) : attack.name);
      return h(
        "tr",
        { class: isAlone && "sheet-weapon" },
        h(
          "th",
          { scope: "row" },
          name,
          " ",
          page.buttons(way),
          why && h("p.sheet-why", null, capitalized(why)),
        ),
        h("td", null, worked(t("To hit"), attack.hitChance)),
        h("td", null, damageOf(attack)),
        h("td", null, attack.actionPoints ? worked(t("Action points"), attack.actionPoints) : t("All")),
        h("td", null, reachOf(attack)),
      );
    }
    const heading = [page.handle(subject, h("b", null, figures.name)), slot && tag(placeName(slot))];
    return [
      !isAlone &&
        h(
          "tr.sheet-weapon",
          null,
          h("td", { colspan: 5 }, h("div.row", null, heading, page.buttons(subject))),
        ),
      attacks.map(line),
    ];
  }
  const headings = [t("Attack"), t("To hit"), t("Damage"), t("AP"), t("Reach")];
  const { weapons } = page.sheet;
  return panel(
    "sheet-attacks",
    t("Attacks"),
    null,
    weapons.length ? dataTable(t("Attacks"), headings, weapons.map(lines)) : note(t("No way to attack.")),
  );
}

/** @param {Page} page */
function defencePanel({ sheet: { thresholds, armor } }) {
  /** @param {string} part @param {(threshold: Schema.SheetThreshold) => Schema.SheetFigure} figure */
  const line = (part, figure) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, part),
      thresholds.map((each) =>
        h("td", null, worked(`${term("DamageType", each.damageType)}, ${part}`, figure(each))),
      ),
    );
  return panel(
    "sheet-defence",
    t("Damage thresholds"),
    h("span.note", null, armor?.name ?? t("No armour")),
    dataTable(
      t("Damage thresholds"),
      [
        h("span.unseen", null, t("Part")),
        ...thresholds.map(({ damageType }) => term("DamageType", damageType)),
      ],
      [line(tc("hit location", "Body"), (each) => each), line(t("Head"), ({ head }) => head)],
    ),
  );
}

/** @param {Page} page */
function figuresPanel(page) {
  const isEditing = page.isOpen("figures");
  /** @param {string} name @param {Step[] | undefined} path @param {View} figure */
  function line(name, path, figure) {
    const hasBox = path && (isEditing || page.edits?.at(path));
    const isPinned = path && !page.character.creature && valueAt(page.character, path) !== undefined;
    return h(
      "li",
      { key: name },
      h("span", null, name, isPinned && !hasBox && tag(t("pinned"))),
      hasBox && page.control({ label: name, path, hint: t("auto") }),
      figure,
      path && page.complaint(path),
    );
  }
  /** @param {Schema.SheetStat} figure */
  const stat = (figure) =>
    line(
      statName(figure),
      NEVER_WRITTEN.includes(figure.stat) ? undefined : ["stats", fieldOf(figure.stat)],
      worked(statName(figure), figure),
    );
  /** @param {Schema.SheetThreshold} threshold */
  const hide = ({ damageType }) =>
    line(
      t("Own DT: {kind}", { kind: term("DamageType", damageType) }),
      ["stats", "thresholds", fieldOf(damageType)],
      h("span.sheet-figure", null),
    );
  return panel(
    "sheet-figures",
    t("Derived figures"),
    page.toggle("figures", t("Edit"), t("Edit the derived figures")),
    note(
      isEditing
        ? t("A number typed here is pinned, in place of what the rules give. Empty its box to release it.")
        : t("Choose any figure to see its working."),
    ),
    h("ul.sheet-lines", null, page.sheet.stats.map(stat), isEditing && page.sheet.thresholds.map(hide)),
  );
}
