// The second game: its characters, and a form for each of its operations.

import { addCharacter, removeCharacter } from "../table/chosen.js";
import { operations } from "../api/description.js";
import { lookUp } from "../shared/lookups.js";
import { h } from "../shared/dom.js";
import { counted, nameOf, percent, title, words } from "../shared/words.js";

import { store } from "../table/store.js";
import { openEditor } from "../ui/character-editor.js";
import { button, figures, note, panel, tag } from "../shared/controls.js";
import { ownDiceSwitch } from "../ui/toolbar.js";
import { isAstate, logPanel, resultPanel, revealResult } from "../ui/log.js";
import { exampleForm, OperationForm } from "../ui/operation-form.js";
import { refusalOf } from "../shared/refusal.js";

const INVITATION =
  "a|state has the same dice and explanations as Fallout, and none of its rules. Shoot someone, let time pass, " +
  "and give first aid: the wounds stay on the characters.";

/** Forms that start with more than the API's examples show. @type {Record<string, (first?: string, second?: string) => Json>} */
const DRAFTS = {
  astateCheck: (character) => ({ character, skill: 45, skillName: undefined, difficulty: "ROUTINE" }),
  astateFire: (attacker, defender) => ({
    attacker,
    defender,
    skill: 60,
    skillName: undefined,
    damage: 12,
    range: "MEDIUM",
    aimSeconds: 2,
    area: undefined,
  }),
  astateMelee: (attacker, defender) => ({
    attacker,
    defender,
    skill: 60,
    skillName: undefined,
    damage: 6,
    area: "ARM",
    defense: { skill: 40 },
  }),
  astateWound: (_, character) => ({ character, damage: 9, location: undefined }),
  astateFirstAid: (medic, patient) => ({
    medic,
    patient,
    skill: 70,
    skillName: undefined,
    conditions: "NORMAL",
  }),
};

/** The rest of each check, as `astateCheckOdds` takes it. @type {Record<string, (input: Json) => Json>} */
const ODDS = {
  astateCheck: ({ character }) => ({ character }),
  astateFire: ({ attacker, range, situations, aimSeconds, area }) => ({
    character: attacker,
    fire: { range, situations, aimSeconds, area },
  }),
  astateMelee: ({ attacker, area, defender, defense }) => ({
    character: attacker,
    melee: { area, defender, defense },
  }),
  astateFirstAid: ({ medic, patient, woundIndex, conditions, extemporizedMaterials }) => ({
    character: medic,
    firstAid: { patient, woundIndex, conditions, extemporizedMaterials },
  }),
};

/** @type {Map<string, OperationForm>} */
const forms = new Map();

/** @param {string} name */
function formOf(name) {
  const refs = store.table.astateCharacters.map(({ ref }) => ref);
  const form =
    forms.get(name) ??
    (name in DRAFTS
      ? new OperationForm(name, DRAFTS[name](refs[0], refs[1]))
      : exampleForm(name, refs.toReversed()));
  forms.set(name, form);
  return form;
}

/** @param {OperationForm} form */
function odds(form) {
  const { name } = form.operation;
  const input = { ...form.input(store.table), seed: undefined };
  const { skill, skillName, attribute, attributeName, difficulty, modifier, margin, rules } = input;
  const task = { skill, skillName, attribute, attributeName, difficulty, modifier, margin, rules };
  const twin = `${name}Odds`;
  const question = name in ODDS && { ...task, ...ODDS[name](input) };
  const check = question ? lookUp("astateCheckOdds", question, `odds ${name}`) : null;
  // The check has odds of its own before any damage is given.
  const harm = name !== "astateCheck" && operations.has(twin) ? lookUp(twin, input, twin) : null;
  if (!check && !harm) return null;
  const { success, target, wounded, death, destroyed } = { ...harm?.value, ...check?.value };
  const shown = [
    typeof target === "number" && ["Chance", percent(success)],
    typeof target === "number" && ["Target", target],
    wounded && ["Wounded", percent(wounded)],
    death && ["Killed", percent(death)],
    destroyed && ["Destroyed", percent(destroyed)],
  ].filter(Boolean);
  const busy = Boolean(check?.pending || harm?.pending);
  return h("div.odds", { "aria-busy": busy }, shown.length > 0 && figures(shown));
}

/** @param {Character} character */
function card(character) {
  const {
    ref,
    resilience,
    shockPoints = 0,
    skills = [],
    armor = [],
    wounds = [],
    dead,
    collapsed,
  } = character;
  const name = nameOf(character);
  const facts = [
    resilience && `RES ${resilience}`,
    counted(shockPoints, "shock point"),
    ...skills.map((/** @type {Json} */ each) => `${each.name} ${each.value}`),
    ...armor.map((/** @type {Json} */ each) => `${each.name ?? "Armour"} ${each.armorValue}`),
  ];
  /** @param {Json} wound */
  const woundTag = ({ severity, location, bleeding, treated }) =>
    tag(
      [`${words(severity)}: ${words(location).toLowerCase()}`, bleeding && "bleeding", treated && "treated"]
        .filter(Boolean)
        .join(", "),
      treated ? "" : "bad",
    );
  return h(
    "li.card",
    { key: ref, class: dead ? "team-2 dead" : "team-2" },
    h(
      "header",
      null,
      h("b", null, name),
      button("Edit", () => openEditor("astateCharacters", character), {
        class: "small",
        "aria-label": `Edit ${name}`,
      }),
      button("Remove", () => removeCharacter("astateCharacters", ref), {
        class: "small",
        "aria-label": `Remove ${name}`,
      }),
    ),
    note(facts.filter(Boolean).join(" · ")),
    h("p.tags", null, dead && tag("Dead", "bad"), collapsed && tag("Collapsed", "bad"), wounds.map(woundTag)),
  );
}

/** @param {string} [wanted] */
export function astateView(wanted = "astateFire") {
  const names = [...operations.values()]
    .filter(({ name, kind }) => name.startsWith("astate") && kind === "mutation")
    .map(({ name }) => name);
  const form = formOf(names.includes(wanted) ? wanted : names[0]);
  return h(
    "div.astate",
    null,
    h(
      "nav.tabs",
      { "aria-label": "a|state's operations" },
      names.map((name) =>
        h("a", { href: `#astate/${name}`, "aria-current": name === form.operation.name }, title(name)),
      ),
    ),
    panel(
      "roster",
      "Characters",
      button("Add", () => addCharacter("astateCharacters"), { class: "small" }),
      refusalOf("cast"),
      h("ul.cards", null, store.table.astateCharacters.map(card)),
    ),
    panel("form", title(form.operation.name), ownDiceSwitch(), form.view(revealResult, odds(form))),
    h("div.column", null, resultPanel(isAstate, INVITATION), logPanel(isAstate)),
  );
}
