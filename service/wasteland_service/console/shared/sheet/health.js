// All that ails a character: conditions, poison, radiation, chems and addictions.

import { field, form, note, numberBox, panel, select, tag } from "../controls.js";
import { h } from "../dom.js";
import { draft, dropDraft } from "../drafts.js";
import { t, tn } from "../language.js";
import { Problem } from "../problem.js";
import { rowOf, rowsOf } from "../reference.js";
import { withPart } from "../values.js";
import { term } from "../words.js";
import { conditionsPanel, roundsBox } from "./conditions.js";
import { gearFacts } from "./gear-facts.js";
import { withValue } from "./paths.js";
import { chemName, radiationStage } from "./vitals.js";

/** @import { Option } from "../controls.js" */
/** @import { Page } from "./page.js" */
/** @import { Run, Step } from "./types.js" */

/** @param {Step[]} path */
const without = (path) => (/** @type {Character} */ character) => withValue(character, path, undefined);

/** @param {Page} page */
export const healthTab = (page) =>
  h(
    "div.sheet-columns",
    null,
    h("div.stack", null, conditionsPanel(page), chemsPanel(page), upkeepPanel(page)),
    toxinsPanel(page),
  );

/** @returns {Option[]} */
const poisons = () => [
  ["ORDINARY", t("Poison")],
  ["NEUROTOXIN", t("Neurotoxin")],
];

/** @param {Page} page */
function toxinsPanel(page) {
  const { poison, radiation } = page.character;
  const { poisonLevel } = page.sheet.state;
  const stage = radiation?.points ? radiationStage(radiation.points) : undefined;
  return panel(
    "sheet-toxins",
    t("Poison and radiation"),
    null,
    h(
      "div.fields",
      null,
      page.field({ label: t("Points of poison"), path: ["poison", "points"], usual: 0 }),
      Boolean(poison?.points) &&
        page.field({
          label: t("Kind of poison"),
          path: ["poison", "kind"],
          options: poisons(),
          usual: "ORDINARY",
        }),
      page.field({ label: t("Points of radiation"), path: ["radiation", "points"], usual: 0 }),
    ),
    poisonLevel && h("p", null, t("The poison is at level {level}.", { level: poisonLevel.toUpperCase() })),
    stage && h("p", null, t("Radiation: {effects}", { effects: stage.text })),
    page.editable && [
      note(
        t("Points typed above are taken as written. A dose may be resisted, and brings its harm with it."),
      ),
      dosing(page),
    ],
  );
}

/** @param {Page} page */
function dosing(page) {
  const key = `sheet/dose/${page.character.ref}`;
  const [{ kind, points }, keep] = draft(key, {
    kind: "ORDINARY",
    points: /** @type {number | undefined} */ (undefined),
  });
  /** @param {Character} character @param {Run} run */
  function dose(character, run) {
    if (!points) throw new Problem(t("Type how many points the dose has."));
    return kind === "RADIATION"
      ? run("takeRadiation", { character, points })
      : run("poisonTick", {
          character,
          rounds: 0,
          dose: { kind: /** @type {Schema.PoisonKind} */ (kind), points },
        });
  }
  return h(
    "div.sheet-inset.stack",
    null,
    form(
      () => page.act("dose", dose, () => dropDraft(key)),
      h(
        "div.pair",
        null,
        field(
          t("A dose of"),
          select([...poisons(), ["RADIATION", t("Radiation")]], kind, (picked) => keep({ kind: picked })),
        ),
        field(
          t("Points in the dose"),
          numberBox(points, (typed) => keep({ points: typed }), { min: 1 }),
        ),
      ),
      h("button.small.strong", null, t("Roll to resist")),
      page.refusal("dose"),
    ),
    page.props.extra?.("dose"),
  );
}

/** @param {Page} page */
function chemsPanel(page) {
  const { chems = [], addictions = [] } = page.character;
  /** @param {Schema.ChemDoseInput} dose @param {number} place */
  function doseLine({ chem, phase, rounds, doses = 1 }, place) {
    const path = ["chems", { entry: { chem, phase: phase ?? "" } }];
    const [row, values] = [rowOf("chems", chem), { thing: chemName(chem) }];
    const isWorking = (phase ?? "WORKING") === "WORKING";
    const stage = phase === "WAITING" ? t("after-effects to come") : t("after-effects");
    // A path finds the first of its kind, so a later one has no controls until that has gone.
    const isFirst = chems.findIndex((each) => each.chem === chem && each.phase === phase) === place;
    return h(
      "li",
      { key: `dose ${chem}` },
      h(
        "div",
        null,
        h(
          "div.row",
          null,
          h("b", null, values.thing),
          !isWorking && tag(stage),
          doses > 1 && tag(tn("{n} dose", "{n} doses", doses)),
        ),
        isWorking && row && note(gearFacts(row, "chems")),
      ),
      isFirst &&
        h(
          "div.row",
          null,
          rounds && roundsBox(page, t("Rounds left of {thing}", values), [...path, "rounds"]),
          page.action(t("Remove"), t("Remove {thing}", values), "chems", without(path)),
        ),
      page.complaint([...path, "rounds"]),
    );
  }
  /** @param {Schema.AddictionInput} addiction */
  function addictionLine({ chem }) {
    const values = { chem: chemName(chem) };
    return h(
      "li",
      { key: `addiction ${chem}` },
      h("b", null, t("Addicted to {chem}", values)),
      h(
        "div.row",
        null,
        page.action(
          t("Cure"),
          t("Cure the addiction to {chem}", values),
          "chems",
          without(["addictions", { entry: { chem } }]),
        ),
      ),
    );
  }
  /** @param {"chems" | "addictions"} list @param {string} prompt @param {(row: Row<"chems">) => unknown} fits */
  function adder(list, prompt, fits) {
    /** @type {Option[]} */
    const options = rowsOf("chems")
      .filter((row) => fits(row) && !page.character[list]?.some(({ chem }) => chem === row.catalogId))
      .map(({ catalogId, name }) => [catalogId, name]);
    return page.adder(`new ${list}`, prompt, options, (character, chem) =>
      withPart(character, [list], [...(character[list] ?? []), { chem }]),
    );
  }
  return panel(
    "sheet-chems",
    t("Chems and addictions"),
    null,
    chems.length + addictions.length > 0
      ? h("ul.things", null, chems.map(doseLine), addictions.map(addictionLine))
      : note(t("No chem is at work, and there is no addiction.")),
    page.editable &&
      h(
        "div.row",
        null,
        adder("chems", t("Put a chem to work…"), ({ duration }) => duration),
        adder("addictions", t("Add an addiction…"), ({ addictionRate }) => addictionRate),
      ),
    page.refusal("chems"),
  );
}

/** What the rules keep count of, while there is any. @param {Page} page */
function upkeepPanel(page) {
  const { task, hiddenFrom, revivalsUsed, dailyUses = [] } = page.character;
  /** @param {string} text @param {string} verb @param {Step[]} path */
  const line = (text, verb, path) =>
    h(
      "li",
      null,
      h("span", null, text),
      h("div.row", null, page.action(verb, undefined, "upkeep", without(path))),
    );
  const lines = [
    task && line(t("Busy with {skill}", { skill: term("Skill", task.skill) }), t("Stop"), ["task"]),
    hiddenFrom?.length && line(t("Out of its enemies' sight"), t("Reveal"), ["hiddenFrom"]),
    revivalsUsed &&
      line(
        tn("Came back from the dead {n} time", "Came back from the dead {n} times", revivalsUsed),
        t("Reset"),
        ["revivalsUsed"],
      ),
    ...dailyUses.map(({ rule, used = 1 }) =>
      line(
        tn("{ability}: used {n} time today", "{ability}: used {n} times today", used, {
          ability: rowOf("rules", rule)?.title ?? t("An ability"),
        }),
        t("Reset"),
        ["dailyUses", { entry: { rule } }],
      ),
    ),
  ].filter(Boolean);
  return (
    lines.length > 0 &&
    panel(
      "sheet-upkeep",
      t("Under way and used up"),
      null,
      h("ul.things", null, lines),
      page.refusal("upkeep"),
    )
  );
}
