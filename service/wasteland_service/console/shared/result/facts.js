// What can change about a character or a vehicle, as lines to compare before and after.

import { t, tc, tn } from "../language.js";
import { gearName, rowOf } from "../reference.js";
import { capitalized, nameOf, term } from "../words.js";

/**
 * `absent` is what to show on the side that lacks the fact. With none, it is compared only if both sides have it.
 * @typedef {[key: string, label: string, value: string | number | undefined, absent?: string | number]} Fact
 */

/** @param {boolean | undefined} isSo */
const yesOrNo = (isSo) => (isSo ? t("yes") : t("no"));

/** @param {number | undefined} rounds */
const lasting = (rounds) => (rounds ? tn("{n} round", "{n} rounds", rounds) : t("yes"));

/** @param {Json} thing */
const called = (thing) =>
  capitalized(gearName(thing) ?? (thing.kind ? term("WeaponKind", thing.kind) : t("Unnamed gear")));

/** @param {Schema.PositionInput} position */
const place = ({ x = 0, y = 0 }) => `(${[x, y].map((each) => Math.round(each * 10) / 10).join(", ")})`;

/** @param {Schema.CharacterInput} character @returns {Fact[]} */
export function characterFacts(character) {
  const { position, stance, task, poison, radiation, hiddenFrom } = character;
  return [
    ["hitPoints", t("Hit points"), character.hitPoints],
    ["actionPoints", t("Action points"), character.actionPoints],
    ["position", t("Position"), position && place(position)],
    ["stance", t("Stance"), term("Stance", stance ?? "STANDING")],
    ["hidden", t("Hidden"), yesOrNo(Boolean(hiddenFrom?.length))],
    ["task", t("AP put into a task"), task?.actionPointsPaid, 0],
    ["poison", t("Poison"), poison?.points, 0],
    ["radiation", t("Radiation"), radiation?.points, 0],
    ...afflictions(character),
    ...growth(character),
    ...gear(character),
  ];
}

/** @param {Schema.CharacterInput} character @returns {Fact[]} */
function afflictions({ conditions = [], chems = [], addictions = [] }) {
  /** @param {string} chem */
  const nameOfChem = (chem) => called({ catalogId: chem });
  /** @type {Fact[]} */
  const facts = [];
  for (const { kind, rounds } of conditions) {
    const label = capitalized(rowOf("conditions", kind)?.state ?? t("Condition"));
    facts.push([`condition ${kind}`, label, lasting(rounds), t("no")]);
  }
  for (const { chem, phase = "WORKING" } of chems)
    facts.push([`chem ${chem}`, nameOfChem(chem), term("ChemPhase", phase), t("none")]);
  for (const { chem } of addictions)
    facts.push([`addiction ${chem}`, t("Addicted to {chem}", { chem: nameOfChem(chem) }), t("yes"), t("no")]);
  return facts;
}

/** @param {Schema.CharacterInput} character @returns {Fact[]} */
function growth(character) {
  const { race, attributes = {}, skills = [], perks = [], traits = [] } = character;
  /** @type {Fact[]} */
  const facts = [
    ["race", t("Race"), race && term("Race", race)],
    ["level", t("Level"), character.level],
    ["experience", t("Experience"), character.experience],
    ["points", t("Skill points"), character.unspentSkillPoints ?? 0],
    ["karma", t("Karma"), character.karma, 0],
    ["fame", t("Fame"), character.fame, 0],
  ];
  for (const [attribute, value] of Object.entries(attributes))
    facts.push([attribute, term("Attribute", attribute), value]);
  for (const { skill, value } of skills) facts.push([skill, term("Skill", skill), value, "–"]);
  for (const { perk, rank = 1, choice } of perks)
    facts.push([`perk ${perk} ${choice}`, rowOf("perks", perk)?.name ?? t("Perk"), rank, 0]);
  for (const { trait } of traits)
    facts.push([`trait ${trait}`, rowOf("traits", trait)?.name ?? t("Trait"), t("yes"), t("no")]);
  return facts;
}

/** @param {Schema.CharacterInput} character @returns {Fact[]} */
function gear({ weapon, offhandWeapon, backpackWeapon, mountedWeapon, armor, inventory = [], money }) {
  /** @type {[string, Schema.WeaponInput | Schema.ArmorInput | undefined][]} */
  const places = [
    [t("In hand"), weapon],
    [tc("where gear is", "Off hand"), offhandWeapon],
    [t("Backpack"), backpackWeapon],
    [t("Mount"), mountedWeapon],
    [t("Armour"), armor],
  ];
  /** @type {Fact[]} */
  const facts = places.map(([label, held]) => [label, label, held && called(held), t("nothing")]);
  // These follow a weapon by its name, so that a swap does not read as rounds lost.
  const held = places.flatMap(([, each]) => each ?? []);
  for (const [name, alike] of Map.groupBy(held, called))
    for (const [count, each] of alike.entries()) facts.push(...stateOfGear(`${name} ${count}`, name, each));
  for (const [name, stacks] of Map.groupBy(inventory, called))
    facts.push([`carried ${name}`, name, stacks.reduce((total, { quantity = 1 }) => total + quantity, 0), 0]);
  return [...facts, ["money", t("Money"), money, 0]];
}

/** @param {string} key @param {string} name @param {Schema.WeaponInput} thing Or armour. @returns {Fact[]} */
const stateOfGear = (key, name, { loaded, quantity, condition, dropped, jammed, setUp }) => [
  [`${key} loaded`, t("{name}: loaded", { name }), loaded],
  [`${key} quantity`, name, quantity],
  [`${key} condition`, name, term("GearCondition", condition ?? "NORMAL")],
  [`${key} dropped`, t("{name}: dropped", { name }), yesOrNo(dropped)],
  [`${key} jammed`, t("{name}: jammed", { name }), yesOrNo(jammed)],
  [`${key} set up`, t("{name}: set up", { name }), yesOrNo(setUp)],
];

/** @param {Schema.AstateCharacterInput} character @returns {Fact[]} */
export function astateFacts({ wounds = [], shockPoints = 0, collapsed, dead }) {
  /** @param {Schema.AstateInjuryInput} wound */
  const described = ({ severity, bleeding, treated }) =>
    [term("AstateSeverity", severity), bleeding && t("bleeding"), treated && t("treated")]
      .filter(Boolean)
      .join(" · ");
  /** @type {Fact[]} */
  const facts = [
    ["shock", t("Shock points"), shockPoints],
    ["collapsed", t("Collapsed"), yesOrNo(collapsed)],
    ["dead", t("Dead"), yesOrNo(dead)],
  ];
  for (const [location, there] of Map.groupBy(wounds, (wound) => wound.location))
    facts.push([location, term("AstateLocation", location), there.map(described).join("; "), t("unhurt")]);
  return facts;
}

/** @param {Schema.AstateVehicleInput} vehicle @returns {Fact[]} */
export function vehicleFacts(vehicle) {
  /** @type {Fact[]} */
  const facts = [
    ["maneuverability", t("Manoeuvrability"), vehicle.maneuverability],
    ["acceleration", t("Acceleration"), vehicle.acceleration],
    ["deceleration", t("Deceleration"), vehicle.deceleration],
    ["speed", t("Speed"), vehicle.speed],
    ["uncontrollable", t("Uncontrollable"), yesOrNo(vehicle.uncontrollable)],
    ["drivetrain", t("Drivetrain destroyed"), yesOrNo(vehicle.drivetrainDestroyed)],
    ["destroyed", tc("vehicle", "Destroyed"), yesOrNo(vehicle.destroyed)],
  ];
  const parts = { [t("Sensor")]: vehicle.sensors ?? [], [t("Weapon")]: vehicle.weapons ?? [] };
  for (const [kind, components] of Object.entries(parts))
    for (const [count, { name, state = "WORKING" }] of components.entries())
      facts.push([`${kind} ${count}`, name ?? kind, term("AstateComponentState", state)]);
  for (const [count, aboard] of [...(vehicle.crew ?? []), ...(vehicle.passengers ?? [])].entries())
    for (const [key, label, ...values] of astateFacts(aboard))
      facts.push([`${count} ${key}`, `${nameOf(aboard)} · ${label}`, ...values]);
  return facts;
}
