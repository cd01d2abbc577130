// Experience, skill points and perks, drafted against `levelUpOptions` and then applied as one `levelUp`.

import { isWorking } from "../shared/tasks.js";
import { call } from "../shared/host.js";
import { lookUp } from "../shared/lookups.js";
import { h, set } from "../shared/dom.js";
import { fold, searchFor } from "../shared/spelling.js";
import { nameOf, words } from "../shared/words.js";
import { characterAt } from "../table/characters.js";
import { play } from "../table/play.js";
import { enqueue } from "../shared/tasks.js";
import { store } from "../table/store.js";
import {
  button,
  checkbox,
  field,
  figures,
  form,
  note,
  numberBox,
  panel,
  textBox,
} from "../shared/controls.js";
import { openDialog } from "../shared/dialog.js";
import { outcomeView } from "../ui/outcome.js";
import { refusal, refusalOf } from "../shared/refusal.js";

/** @typedef {{experienceGained?: number, raises: {skill: string, points: number}[], perks: {perk: string, choice?: string}[]}} Draft */

/** @type {Map<string, Draft>} */
const drafts = new Map();
const filter = { search: "", barred: true };

/** @param {string} ref @returns {Draft} */
const draftOf = (ref) => drafts.get(ref) ?? { raises: [], perks: [] };

/** @param {Table} table @param {string} ref @param {Draft} [draft] */
function inputOf(table, ref, { experienceGained, raises, perks } = draftOf(ref)) {
  const skillPoints = [...Map.groupBy(raises, ({ skill }) => skill)].map(([skill, steps]) => ({
    skill,
    points: steps.reduce((total, { points }) => total + points, 0),
  }));
  return {
    character: characterAt(table, ref),
    experienceGained,
    skillPoints,
    perks,
    rules: table.situation.rules,
  };
}

/**
 * Change the draft, if the service accepts the new one. Each change is worked out from the options that
 * the one before left, so quick clicks are each priced rightly.
 * @param {string} ref @param {string} cause @param {(draft: Draft, options: () => Promise<Json>) => Partial<Draft> | Promise<Partial<Draft>>} changesTo
 */
function redraft(ref, cause, changesTo) {
  return enqueue(`level-up ${cause}`, async () => {
    const options = (/** @type {Draft} */ draft = draftOf(ref)) =>
      call("levelUpOptions", inputOf(store.table, ref, draft));
    const draft = { ...draftOf(ref), ...(await changesTo(draftOf(ref), options)) };
    await options(draft);
    drafts.set(ref, draft);
  });
}

/** @param {string} ref */
function apply(ref) {
  return play(
    "level-up",
    async (playing) => drafts.has(ref) && playing.run("levelUp", inputOf(playing.table, ref)),
    ({ table, calls }) => {
      if (drafts.delete(ref)) openDialog(nameOf(characterAt(table, ref)), () => calls.map(outcomeView));
    },
  );
}

/** @param {Character} character */
export function levelUpView({ ref }) {
  const draft = draftOf(ref);
  const {
    value: options,
    problem,
    pending,
  } = lookUp("levelUpOptions", inputOf(store.table, ref), `level-up ${ref}`);
  const gain = (/** @type {number | undefined} */ experienceGained) =>
    redraft(ref, "experience", () => ({ experienceGained }));
  const nextLevel = () =>
    redraft(ref, "experience", async ({ experienceGained = 0 }, current) => ({
      experienceGained: experienceGained + ((await current()).experienceToNext ?? 0),
    }));
  const discard = () => enqueue("level-up", () => drafts.delete(ref));
  return h(
    "div.level-up",
    { "aria-busy": pending },
    panel(
      "gains",
      "Level up",
      null,
      h(
        "div.row.spread",
        null,
        h(
          "div.row.foot",
          null,
          field("Experience gained", numberBox(draft.experienceGained, gain, { placeholder: 0, min: 0 })),
          button("To the next level", nextLevel),
        ),
        options &&
          figures([
            ["Level", options.level],
            ["Skill points", options.unspentSkillPoints],
            ["Perk slots", options.perkSlots],
            ["XP to next", options.experienceToNext ?? "—"],
          ]),
        h(
          "div.row",
          null,
          button("Apply", () => apply(ref), {
            class: "primary",
            disabled: !drafts.has(ref) && !isWorking(),
          }),
          button("Start again", discard, { class: "quiet" }),
        ),
      ),
      refusalOf("level-up experience") || refusalOf("level-up") || refusal(problem),
    ),
    options && [
      panel(
        "raises",
        "Spend skill points",
        h("span.note", null, `${options.unspentSkillPoints} left`),
        h(
          "ul.skill-list",
          null,
          options.skills.map((/** @type {Json} */ skill) => skillLine(ref, skill)),
        ),
      ),
      perksPanel(ref, options.perks),
    ],
  );
}

/** @param {string} ref @param {Json} option */
function skillLine(ref, { skill, name, value, tagged, nextCost, affordable }) {
  const isIt = (/** @type {Json} */ each) => each.skill === skill;
  const raised = draftOf(ref).raises.some(isIt);
  const raise = () =>
    redraft(ref, skill, async ({ raises }, options) => ({
      raises: [...raises, { skill, points: (await options()).skills.find(isIt).nextCost ?? 1 }],
    }));
  const lower = () =>
    redraft(ref, skill, ({ raises }) => ({
      raises: raises.filter((_, place) => place !== raises.findLastIndex(isIt)),
    }));
  return h(
    "li",
    { key: skill, class: raised && "raised" },
    h("span", null, name, tagged && h("span.tag", null, "Tagged")),
    h("span.note", null, nextCost ? `costs ${nextCost}` : ""),
    h(
      "span.stepper",
      null,
      button("−", lower, { class: raised ? "small" : "small idle", "aria-label": `Lower ${name}` }),
      h("b", null, value),
      button("+", raise, { class: affordable ? "small" : "small idle", "aria-label": `Raise ${name}` }),
    ),
    refusalOf(`level-up ${skill}`),
  );
}

/** @param {string} ref @param {Json[]} perks */
function perksPanel(ref, perks) {
  const picks = draftOf(ref).perks;
  const isWanted = searchFor(filter.search);
  const shown = perks
    .filter(({ name, text, available }) => (available || filter.barred) && isWanted(fold(`${name} ${text}`)))
    .toSorted((one, other) => one.unmet.length - other.unmet.length);
  /** @param {Draft["perks"][number]} pick */
  function picked(pick) {
    const name = perks.find(({ perk }) => perk === pick.perk)?.name;
    const drop = () =>
      redraft(ref, "perks", (draft) => ({ perks: draft.perks.filter((each) => each !== pick) }));
    return h(
      "li.raised",
      null,
      h("b", null, name, pick.choice && `: ${pick.choice}`),
      button("Drop", drop, { class: "small", "aria-label": `Drop ${name}` }),
    );
  }
  return panel(
    "choices",
    "Choose perks",
    checkbox("Show the barred", filter.barred, (barred) => set(filter, { barred })),
    picks.length > 0 && h("ul.entries", { key: "picks" }, picks.map(picked)),
    refusalOf("level-up perks"),
    textBox(
      filter.search,
      (search = "") => set(filter, { search }),
      { type: "search", placeholder: "Search the perks", "aria-label": "Search the perks" },
      "oninput",
    ),
    h(
      "div.scroller.tall",
      { tabindex: 0, role: "group", "aria-label": "Perks" },
      shown.length
        ? h(
            "ul.entries",
            null,
            shown.map((option) => perkLine(ref, option)),
          )
        : note("No perk matches."),
    ),
  );
}

/** @param {string} ref @param {Json} option */
function perkLine(ref, { perk, name, text, rank, available, unmet, choice: kind, choices, choiceRequired }) {
  const take = (/** @type {Json} */ { choice }) =>
    redraft(ref, perk, ({ perks }) => ({ perks: [...perks, { perk, choice: choice?.trim() || undefined }] }));
  return h(
    "li",
    { key: perk, class: !available && "barred" },
    h(
      "div",
      null,
      h("b", null, name, rank > 0 && ` (has rank ${rank})`),
      note(text),
      unmet.length > 0 && h("p.unmet", null, unmet.map((/** @type {Json} */ each) => each.text).join("; ")),
      refusalOf(`level-up ${perk}`),
    ),
    available &&
      form(
        take,
        kind && [
          h("input", {
            name: "choice",
            list: `choices-${perk}`,
            autocomplete: "off",
            "aria-label": `${words(kind)} for ${name}`,
            placeholder: words(kind) + (choiceRequired ? "" : ", if any"),
          }),
          h(
            "datalist",
            { id: `choices-${perk}` },
            choices.map((/** @type {string} */ value) => h("option", null, value)),
          ),
        ],
        h("button.small", { "aria-label": `Take ${name}` }, "Take"),
      ),
  );
}
