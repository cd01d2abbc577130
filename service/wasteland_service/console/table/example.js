// The table that a first visit finds. Its sheets are within the rules, and its names in the reader's language.

import { t, tc } from "../shared/language.js";

/** @param {number[]} scores In the order S, P, E, C, I, A, L. */
function special([strength, perception, endurance, charisma, intelligence, agility, luck]) {
  return { strength, perception, endurance, charisma, intelligence, agility, luck };
}

/** @param {Schema.Skill} skill @param {number} [value] */
const tagged = (skill, value) => ({ skill, ...(value && { value }), tagged: true });

/** @param {string} catalogId @param {number} quantity */
const some = (catalogId, quantity) => ({ catalogId, quantity });

/** From one corner of a square to another. @param {number[]} ends */
const stretch = ([x1, y1, x2, y2]) => ({ from: { x: x1, y: y1 }, to: { x: x2, y: y2 } });

/** @returns {Partial<Table>} */
export function exampleTable() {
  return {
    characters: [
      {
        ref: "ian",
        name: tc("example", "Ian"),
        team: t("Party"),
        level: 3,
        attributes: special([6, 8, 6, 3, 4, 8, 5]),
        skills: [tagged("SMALL_GUNS", 85), tagged("THROWING", 60), tagged("OUTDOORSMAN")],
        position: { x: 2, y: 5 },
        weapon: { catalogId: "10mm-smg", loaded: 30 },
        backpackWeapon: { catalogId: "frag-grenade", quantity: 2 },
        armor: { catalogId: "leather-armor" },
        inventory: [some("10mm", 60), some("stimpak", 1)],
        money: 180,
      },
      {
        ref: "katja",
        name: tc("example", "Katja"),
        team: t("Party"),
        level: 3,
        attributes: special([6, 7, 5, 3, 5, 8, 6]),
        skills: [tagged("THROWING", 90), tagged("SMALL_GUNS", 65), tagged("FIRST_AID", 70)],
        position: { x: 3, y: 2 },
        weapon: { catalogId: "frag-grenade", quantity: 3 },
        backpackWeapon: { catalogId: "colt-10mm-pistol", loaded: 8 },
        armor: { catalogId: "leather-jacket" },
        inventory: [some("10mm", 24), some("stimpak", 2), some("medical-kit", 1)],
        money: 240,
      },
      {
        ref: "chief",
        name: tc("example", "Chief"),
        team: t("Raiders"),
        level: 3,
        attributes: special([7, 6, 7, 6, 4, 6, 4]),
        skills: [tagged("SMALL_GUNS", 75), tagged("SPEECH"), tagged("BARTER")],
        position: { x: 9, y: 4 },
        weapon: { catalogId: "combat-shotgun", loaded: 12 },
        armor: { catalogId: "leather-armor" },
        inventory: [some("12-gauge-slug", 12), some("stimpak", 1)],
        money: 95,
      },
      {
        ref: "lookout",
        name: tc("example", "Lookout"),
        team: t("Raiders"),
        attributes: special([5, 5, 5, 7, 8, 5, 5]),
        skills: [tagged("SMALL_GUNS", 60), tagged("SNEAK"), tagged("TRAPS")],
        position: { x: 12, y: 2 },
        weapon: { catalogId: "colt-hunting-rifle", loaded: 10 },
        armor: { catalogId: "leather-jacket" },
        inventory: [some("223-fmj", 10)],
        money: 30,
      },
      {
        ref: "bruiser",
        name: tc("example", "Bruiser"),
        team: t("Raiders"),
        attributes: special([8, 4, 7, 6, 4, 7, 4]),
        skills: [tagged("MELEE_WEAPONS", 75), tagged("REPAIR"), tagged("GAMBLING")],
        position: { x: 7, y: 4 },
        weapon: { catalogId: "sledgehammer" },
        inventory: [],
        money: 12,
      },
    ],
    astateCharacters: [
      { ref: "jack", name: tc("example", "Jack"), resilience: 5 },
      {
        ref: "mara",
        name: tc("example", "Mara"),
        resilience: 6,
        armor: [{ name: tc("example", "Padded coat"), armorValue: 2, locations: ["CHEST", "ABDOMEN"] }],
      },
    ],
    // A ruined shack for the lookout, a wreck for the party to hide behind, and a patch of mud.
    map: {
      walls: [
        { ...stretch([10.5, 0.5, 14.5, 0.5]), kind: "SOLID" },
        { ...stretch([14.5, 0.5, 14.5, 5.5]), kind: "SOLID" },
        { ...stretch([11.5, 5.5, 14.5, 5.5]), kind: "SOLID" },
        { ...stretch([10.5, 0.5, 10.5, 2.5]), kind: "HALF_COVER" },
        { ...stretch([3.5, 5.5, 3.5, 7.5]), kind: "FULL_COVER" },
      ],
      ground: [{ ...stretch([5.5, 5.5, 9.5, 7.5]), terrain: "MUD" }],
    },
    party: t("Party"),
    attacker: "ian",
    target: "chief",
  };
}
