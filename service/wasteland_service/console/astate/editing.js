// The editors of a|state's characters, vehicles and rules, and what saving each of them does.

import { fieldRow } from "../shared/actions/fields.js";
import { checkbox, note } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { call } from "../shared/host.js";
import { t, tc } from "../shared/language.js";
import { Problem } from "../shared/problem.js";
import { choicesOf, nameOf } from "../shared/words.js";
import { characterAt, replacing } from "../table/characters.js";
import { vehicleCheck } from "../table/checks.js";
import { store } from "../table/store.js";
import { openEditor } from "./editor.js";

/** @import { Option } from "../shared/controls.js" */
/** @import { Editor } from "./editor.js" */

/** @param {string} ref */
export const editKey = (ref) => `astate/edit/${ref}`;

/** One with no name would be called by its ref. @param {{name?: string}} edited */
function requireName({ name }) {
  if (!name?.trim()) throw new Problem(t("Give it a name."));
}

/** The service checks a person, and says whether they have collapsed. @param {AstateCharacter} character @param {Schema.AstateRulesInput} rules */
async function judged(character, rules) {
  await call("astateCheckOdds", { character: { ...character, dead: false, collapsed: false }, skill: 0 });
  if (character.dead || !rules.collapseAt) return character;
  const { collapsed } = (await call("astatePassTime", { character, rules })).character;
  return { ...character, collapsed };
}

/** @param {Editor} edit */
function personFields(edit) {
  /** @type {Option[]} */
  const attributes = (edit.at(["attributes"]) ?? []).flatMap((/** @type {Json} */ { name }) =>
    name ? [[name, name]] : [],
  );
  const parts = choicesOf("AstateLocation");
  return [
    fieldRow(
      edit.text(t("Name"), "name"),
      edit.number(t("Resilience (RES)"), "resilience"),
      edit.number(t("Shock points"), "shockPoints"),
    ),
    h(
      "div.row",
      null,
      !store.table.astateRules.collapseAt && edit.flag(t("Collapsed"), "collapsed"),
      edit.flag(t("Dead"), "dead"),
    ),
    edit.list(t("Attributes"), "attributes", t("Add an attribute"), { value: 50 }, (...path) => [
      edit.text(t("Attribute"), ...path, "name"),
      edit.number(t("Score"), ...path, "value"),
    ]),
    edit.list(t("Skills"), "skills", t("Add a skill"), { value: 40 }, (...path) => [
      edit.text(t("Skill"), ...path, "name"),
      edit.number(t("Skill (%)"), ...path, "value"),
      edit.menu(t("Its attribute"), [["", "—"], ...attributes], ...path, "attributeName"),
    ]),
    edit.list(t("Armour"), "armor", t("Add armour"), { armorValue: 1 }, (...path) => [
      edit.text(t("Armour"), ...path, "name"),
      edit.number(t("Armour value (AV)"), ...path, "armorValue"),
      edit.ticks(parts, edit.at([...path, "locations"]) ?? parts.map(([part]) => part), ...path, "locations"),
    ]),
    edit.list(
      t("Wounds"),
      "wounds",
      t("Add a wound"),
      { location: "CHEST", severity: "LIGHT" },
      (...path) => [
        edit.menu(t("Where"), parts, ...path, "location"),
        edit.menu(t("Severity"), choicesOf("AstateSeverity"), ...path, "severity"),
        edit.flag(t("Bleeding"), ...path, "bleeding"),
        edit.flag(t("Treated"), ...path, "treated"),
      ],
    ),
  ];
}

/** @param {AstateCharacter} person */
export const editPerson = ({ ref, name }) =>
  openEditor({
    key: editKey(ref),
    heading: nameOf({ ref, name }),
    read: (table) => table.astateCharacters.find((each) => each.ref === ref),
    fields: personFields,
    async save(table, edited) {
      characterAt(table, ref, "astateCharacters");
      requireName(edited);
      return { astateCharacters: replacing(table.astateCharacters, await judged(edited, table.astateRules)) };
    },
  });

/** @param {Editor} edit */
function vehicleFields(edit) {
  /** @param {string} legend @param {string} seats @param {string} others The seats that rule these out. */
  function people(legend, seats, others) {
    const free = store.table.astateCharacters.filter(({ ref }) => !edit.at([others])?.includes(ref));
    const options = free.map((each) => /** @type {Option} */ ([each.ref, nameOf(each)]));
    const ticks = edit.ticks(options, edit.at([seats]) ?? [], seats);
    return h(
      "fieldset.astate-list",
      { key: seats },
      h("legend", null, legend),
      free.length ? ticks : note(t("Nobody is free.")),
    );
  }
  /** @param {import("./editor.js").Path} path */
  const component = (...path) => [
    edit.text(t("Name"), ...path, "name"),
    edit.menu(t("State"), choicesOf("AstateComponentState"), ...path, "state"),
  ];
  return [
    fieldRow(
      edit.text(t("Name"), "name"),
      edit.menu(tc("sort", "Kind"), choicesOf("AstateVehicleKind"), "kind"),
      edit.number(t("Resilience (RES)"), "resilience"),
      edit.number(t("Armour value (AV)"), "armorValue"),
      edit.number(t("Manoeuvrability (MAN)"), "maneuverability"),
      edit.number(t("Speed (SPD)"), "speed"),
      edit.number(t("Acceleration (ACC)"), "acceleration"),
      edit.number(t("Deceleration (DEC)"), "deceleration"),
    ),
    h(
      "div.row",
      null,
      edit.flag(t("Out of control"), "uncontrollable"),
      edit.flag(t("Drivetrain destroyed"), "drivetrainDestroyed"),
      edit.flag(t("Destroyed"), "destroyed"),
    ),
    people(t("Crew"), "crewRefs", "passengerRefs"),
    people(t("Passengers"), "passengerRefs", "crewRefs"),
    edit.list(t("Weapons"), "weapons", t("Add a weapon"), {}, component),
    edit.list(t("Sensors"), "sensors", t("Add a sensor"), {}, component),
  ];
}

/** A vehicle with only some of those aboard. @param {AstateVehicle} vehicle @param {(ref: string) => boolean} stays */
export const keepingAboard = (vehicle, stays) => ({
  ...vehicle,
  crewRefs: vehicle.crewRefs?.filter(stays),
  passengerRefs: vehicle.passengerRefs?.filter(stays),
});

/** @param {AstateVehicle} vehicle */
export const editVehicle = ({ ref, name }) =>
  openEditor({
    key: editKey(ref),
    heading: nameOf({ ref, name }),
    read: (table) => table.astateVehicles.find((each) => each.ref === ref),
    fields: vehicleFields,
    async save(table, edited) {
      characterAt(table, ref, "astateVehicles");
      requireName(edited);
      const vehicle = keepingAboard(edited, (each) =>
        table.astateCharacters.some((person) => person.ref === each),
      );
      await call("astateVehicleDamageOdds", vehicleCheck(table, vehicle));
      // Whoever gets into this one gets out of any other.
      const inside = [...(vehicle.crewRefs ?? []), ...(vehicle.passengerRefs ?? [])];
      const others = table.astateVehicles.map((each) =>
        keepingAboard(each, (person) => !inside.includes(person)),
      );
      return { astateVehicles: replacing(others, vehicle) };
    },
  });

export const editRules = () =>
  openEditor({
    key: "astate/rules",
    heading: t("Your table's a|state rules"),
    read: (table) => table.astateRules,
    fields(edit) {
      /** @param {string} label @param {string} name */
      const usually = (label, name) =>
        checkbox(label, edit.at([name]) ?? true, (ticked) => edit.put([name], ticked ? undefined : false));
      return [
        note(t("The game's sheet leaves these open. They hold for every roll.")),
        fieldRow(
          edit.number(t("Penalty for each shock point"), "shockPenalty"),
          edit.number(t("Collapse at this much shock"), "collapseAt"),
        ),
        usually(t("Bleeding builds up shock"), "bleedingAccumulates"),
        usually(t("First aid stops shock"), "firstAidStopsShock"),
        usually(t("Care heals wounds"), "careHealsWounds"),
      ];
    },
    async save(table, astateRules) {
      await call("astateCheckOdds", { rules: astateRules, skill: 0 });
      // Those whom the old rule laid low are judged anew.
      const people = table.astateCharacters.map((each) =>
        judged(table.astateRules.collapseAt ? { ...each, collapsed: false } : each, astateRules),
      );
      return { astateRules, astateCharacters: await Promise.all(people) };
    },
  });
