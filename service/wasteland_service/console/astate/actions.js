// Each thing that can be done in a|state: what its form asks, and the request that it makes.

import { t } from "../shared/language.js";
import { nameOf } from "../shared/words.js";
import { woundInWords } from "./words.js";

/** @import { Option } from "../shared/controls.js" */
/** @import { Questions } from "./questions.js" */

/**
 * @typedef {object} AstateAction
 * @property {Operation} operation
 * @property {string} tab
 * @property {string} verb On its button.
 * @property {(ask: Questions) => Json} input
 * @property {(input: Json) => [Operation, Json]} [odds]
 */

/** The odds of an operation that has a twin. @param {Operation} twin @returns {AstateAction["odds"]} */
const oddsBy = (twin) => (input) => [twin, input];

/** Those of the table's characters who are aboard. @param {Table} table @param {(AstateVehicle | undefined)[]} vehicles */
export function aboard({ astateCharacters }, ...vehicles) {
  const refs = vehicles.flatMap((each) => [...(each?.crewRefs ?? []), ...(each?.passengerRefs ?? [])]);
  return astateCharacters.filter(({ ref }) => refs.includes(ref));
}

/** @param {Questions} ask */
function twoPeople(ask) {
  const attacker = ask.person("attacker", t("Attacker"));
  return { attacker, defender: ask.person("defender", t("Target"), (each) => each !== attacker) };
}

/** @param {Questions} ask */
const placeHit = (ask) => ask.choice("location", t("Where it lands"), "AstateLocation", t("Roll for it"));

/** @returns {AstateAction[]} */
const personal = () => [
  {
    operation: "astateFire",
    tab: t("Shoot"),
    verb: t("Roll the shot"),
    input(ask) {
      const people = twoPeople(ask);
      const task = ask.task(people.attacker);
      const area = ask.choice("area", t("Called shot"), "AstateArea", "—");
      return { ...people, ...task, area, ...ask.harm(), ...ask.shot() };
    },
    odds: oddsBy("astateFireOdds"),
  },
  {
    operation: "astateMelee",
    tab: t("Melee"),
    verb: t("Roll the blow"),
    input(ask) {
      const people = twoPeople(ask);
      const task = ask.task(people.attacker);
      const area = ask.choice("area", t("Aim at"), "AstateArea");
      const as = { name: "defense", label: t("Defence"), figure: t("Defence (%)"), none: t("Unopposed") };
      return { ...people, ...task, area, defense: ask.skill(people.defender, as), ...ask.harm() };
    },
    odds: oddsBy("astateMeleeOdds"),
  },
  {
    operation: "astateCheck",
    tab: t("Skill check"),
    verb: t("Roll the check"),
    input(ask) {
      const character = ask.person("character", t("Who"));
      return { character, ...ask.task(character) };
    },
    odds: oddsBy("astateCheckOdds"),
  },
  {
    operation: "astateWound",
    tab: t("Wound"),
    verb: t("Deal the wound"),
    input: (ask) => ({
      character: ask.person("character", t("Who")),
      ...ask.harm(),
      location: placeHit(ask),
    }),
    odds: oddsBy("astateWoundOdds"),
  },
  {
    operation: "astateFall",
    tab: t("Fall"),
    verb: t("Roll the fall"),
    input: (ask) => ({
      character: ask.person("character", t("Who")),
      height: ask.number("height", t("Height (m)"), 4, { min: 0, step: "any" }),
      location: placeHit(ask),
    }),
    odds: oddsBy("astateFallOdds"),
  },
];

/** @returns {AstateAction[]} */
const medical = () => [
  {
    operation: "astateFirstAid",
    tab: t("First aid"),
    verb: t("Give first aid"),
    input(ask) {
      const patient = ask.person("patient", t("Patient"), ({ wounds = [] }) =>
        wounds.some((each) => !each.treated),
      );
      const medic = ask.person("medic", t("Medic"));
      /** @type {Option[]} */
      const wounds = (patient?.wounds ?? []).flatMap((wound, place) =>
        wound.treated ? [] : [/** @type {Option} */ ([String(place), woundInWords(wound)])],
      );
      const wound = ask.menu("wound", t("Wound"), [["", t("The worst")], ...wounds]);
      return {
        patient,
        medic: medic === patient ? { ref: medic?.ref } : medic,
        woundIndex: wound && Number(wound),
        ...ask.task(medic),
        conditions: ask.choice("conditions", t("Surroundings"), "AstateConditions"),
        extemporizedMaterials: ask.flag("makeshift", t("Makeshift materials")),
      };
    },
    odds: ({ medic, patient, woundIndex, conditions, extemporizedMaterials, ...task }) => [
      "astateCheckOdds",
      {
        ...task,
        character: medic.ref === patient.ref ? patient : medic,
        firstAid: { patient, woundIndex, conditions, extemporizedMaterials },
      },
    ],
  },
  {
    operation: "astatePassTime",
    tab: t("Time"),
    verb: t("Let the time pass"),
    input: (ask) => ({
      character: ask.person("character", t("Who")),
      hours: ask.number("hours", t("Hours"), 0, { min: 0 }),
      minutes: ask.number("minutes", t("Minutes"), 30, { min: 0 }),
    }),
  },
  {
    operation: "astateRecover",
    tab: t("Recovery"),
    verb: t("Recover"),
    input(ask) {
      const character = ask.person("character", t("Who"));
      return {
        character,
        care: ask.choice("care", t("Care"), "AstateCare"),
        days: ask.number("days", t("Days"), 1, { min: 0 }),
        hours: ask.number("hours", t("Hours"), 0, { min: 0 }),
        ...ask.skill(character, { none: t("No check") }),
      };
    },
  },
];

/** The weapon that someone fires from a vehicle that they crew, if they do. @param {Questions} ask @param {AstateCharacter | undefined} gunner */
function mountedWeapon(ask, gunner) {
  const mounts = ask.table.astateVehicles
    .filter(({ crewRefs }) => crewRefs?.some((ref) => ref === gunner?.ref))
    .flatMap((firingVehicle) =>
      (firingVehicle.weapons ?? []).map(({ name }, weaponIndex) => ({
        label: t("{vehicle}: {weapon}", { vehicle: nameOf(firingVehicle), weapon: name ?? weaponIndex + 1 }),
        key: `${firingVehicle.ref} ${weaponIndex}`,
        input: { firingVehicle, weaponIndex },
      })),
    );
  if (!mounts.length) return undefined;
  const options = mounts.map(({ key, label }) => /** @type {Option} */ ([key, label]));
  const picked = ask.menu("mount", t("Weapon"), [["", t("Their own")], ...options]);
  return mounts.find(({ key }) => key === picked)?.input;
}

/** @returns {AstateAction[]} */
const motoring = () => [
  {
    operation: "astateManeuver",
    tab: t("Drive"),
    verb: t("Roll the manoeuvre"),
    input(ask) {
      const vehicle = ask.vehicle("vehicle", t("Vehicle"));
      const crew = vehicle?.crewRefs ?? [];
      const driver = ask.person("driver", t("Driver"), ({ ref }) => !crew.length || crew.includes(ref));
      const maneuver = ask.choice("maneuver", t("Manoeuvre"), "AstateManeuver");
      return { vehicle, driver, characters: aboard(ask.table, vehicle), maneuver, ...ask.task(driver) };
    },
    odds: ({ vehicle, driver, maneuver, ...task }) => [
      "astateCheckOdds",
      { ...task, character: driver, driving: { vehicle, maneuver } },
    ],
  },
  {
    operation: "astateVehicleFire",
    tab: t("Shoot a vehicle"),
    verb: t("Roll the shot"),
    input(ask) {
      const vehicle = ask.vehicle("vehicle", t("Target"));
      const inside = aboard(ask.table, vehicle);
      const attacker = ask.person("attacker", t("Attacker"), (each) => !inside.includes(each));
      const mounted = mountedWeapon(ask, attacker);
      const characters = aboard(ask.table, vehicle, mounted?.firingVehicle);
      return {
        vehicle,
        attacker,
        ...mounted,
        characters,
        ...ask.task(attacker),
        ...ask.harm(),
        ...ask.shot(),
      };
    },
    odds: oddsBy("astateVehicleFireOdds"),
  },
  {
    operation: "astateVehicleDamage",
    tab: t("Damage a vehicle"),
    verb: t("Deal the damage"),
    input(ask) {
      const vehicle = ask.vehicle("vehicle", t("Vehicle"));
      const harm = ask.harm();
      const location = ask.choice("location", t("Where it lands"), "AstateVehicleLocation", t("Roll for it"));
      return { vehicle, characters: aboard(ask.table, vehicle), ...harm, location };
    },
    odds: oddsBy("astateVehicleDamageOdds"),
  },
];

export const astateActions = () => [...personal(), ...medical(), ...motoring()];
