// The table's a|state characters and vehicles, each as a card.

import { button, note, panel, tag } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { hasDraft } from "../shared/drafts.js";
import { listing, t, tn } from "../shared/language.js";
import { seating } from "../shared/newcomers.js";
import { refusalOf } from "../shared/refusal.js";
import { nameOf, term } from "../shared/words.js";
import { change, store } from "../table/store.js";
import { editKey, editPerson, editVehicle, keepingAboard } from "./editing.js";
import { woundInWords } from "./words.js";

/** @param {string} ref */
const remove = (ref) =>
  change("astate cast", ({ astateCharacters, astateVehicles }) => ({
    astateCharacters: astateCharacters.filter((each) => each.ref !== ref),
    astateVehicles: astateVehicles
      .filter((each) => each.ref !== ref)
      .map((vehicle) => keepingAboard(vehicle, (each) => each !== ref)),
  }));

/** @param {{ref: string, name?: string}} owner @param {() => unknown} edit @param {boolean | undefined} isGone @param {View[]} details */
function card(owner, edit, isGone, ...details) {
  const name = nameOf(owner);
  return h(
    "li.astate-card",
    { key: owner.ref, class: isGone && "gone" },
    h(
      "header",
      null,
      h("b", null, name),
      button(t("Edit"), edit, { class: "small", "aria-label": t("Edit {name}", { name }) }),
      button(t("Remove"), () => remove(owner.ref), {
        class: "small",
        "aria-label": t("Remove {name}", { name }),
      }),
    ),
    details,
    hasDraft(editKey(owner.ref)) && h("p.tags", null, tag(t("Unsaved changes"))),
  );
}

/** @param {(string | 0 | false | undefined)[]} facts */
const factLine = (facts) => note(facts.filter(Boolean).join(" · "));

/** @param {AstateCharacter} person */
function personCard(person) {
  const { resilience, shockPoints = 0, skills = [], armor = [], wounds = [], dead, collapsed } = person;
  return card(
    person,
    () => editPerson(person),
    dead,
    factLine([
      resilience && `RES ${resilience}`,
      tn("{n} shock point", "{n} shock points", shockPoints),
      ...skills.map(({ name, value }) => `${name} ${value}`),
      ...armor.map(({ name, armorValue }) => `${name ?? t("Armour")} ${armorValue}`),
    ]),
    h(
      "p.tags",
      null,
      dead ? tag(t("Dead"), "bad") : collapsed && tag(t("Collapsed"), "bad"),
      wounds.map((wound) => tag(woundInWords(wound), wound.treated ? "" : "bad")),
    ),
  );
}

/** @param {AstateVehicle} vehicle */
function vehicleCard(vehicle) {
  const {
    resilience: RES,
    armorValue: AV,
    maneuverability: MAN,
    speed: SPD,
    acceleration: ACC,
    deceleration: DEC,
  } = vehicle;
  const figures = Object.entries({ RES, AV, MAN, SPD, ACC, DEC }).filter(([, value]) => value !== undefined);
  /** @param {string[]} [refs] */
  const names = (refs = []) =>
    listing(store.table.astateCharacters.filter(({ ref }) => refs.includes(ref)).map(nameOf));
  /** @param {string} unnamed @returns {(part: Schema.AstateComponentInput) => View} */
  const partTag =
    (unnamed) =>
    ({ name = unnamed, state = "WORKING" }) =>
      state === "WORKING"
        ? tag(name)
        : tag(t("{name}: {state}", { name, state: term("AstateComponentState", state) }), "bad");
  const [crew, passengers] = [names(vehicle.crewRefs), names(vehicle.passengerRefs)];
  return card(
    vehicle,
    () => editVehicle(vehicle),
    vehicle.destroyed,
    factLine(figures.map((figure) => figure.join(" "))),
    factLine([
      crew && t("Crew: {names}", { names: crew }),
      passengers && t("Passengers: {names}", { names: passengers }),
    ]),
    h(
      "p.tags",
      null,
      vehicle.destroyed && tag(t("Destroyed"), "bad"),
      vehicle.uncontrollable && tag(t("Out of control"), "bad"),
      vehicle.drivetrainDestroyed && tag(t("Drivetrain destroyed"), "bad"),
      vehicle.weapons?.map(partTag(t("Weapon"))),
      vehicle.sensors?.map(partTag(t("Sensor"))),
    ),
  );
}

const addPerson = () =>
  change(
    "astate cast",
    (table) => ({ astateCharacters: seating(table.astateCharacters, [{ resilience: 5 }]) }),
    () => void editPerson(store.table.astateCharacters[store.table.astateCharacters.length - 1]),
  );

const addVehicle = () =>
  change(
    "astate cast",
    (table) => ({
      astateVehicles: seating(table.astateVehicles, [
        { name: t("Vehicle"), resilience: 20, maneuverability: 5 },
      ]),
    }),
    () => void editVehicle(store.table.astateVehicles[store.table.astateVehicles.length - 1]),
  );

/** @param {Table} table */
export const roster = ({ astateCharacters, astateVehicles }) => [
  panel(
    "astate-people",
    t("Characters"),
    button(t("Add a character"), addPerson, { class: "small" }),
    refusalOf("astate cast"),
    astateCharacters.length ? h("ul.cards", null, astateCharacters.map(personCard)) : note(t("Nobody yet.")),
  ),
  panel(
    "astate-vehicles",
    t("Vehicles"),
    button(t("Add a vehicle"), addVehicle, { class: "small" }),
    astateVehicles.length > 0 && h("ul.cards", null, astateVehicles.map(vehicleCard)),
  ),
];
