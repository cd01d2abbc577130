// The table that a first visit finds.

/** @param {number[]} scores In the order S, P, E, C, I, A, L. */
function special([strength, perception, endurance, charisma, intelligence, agility, luck]) {
  return { strength, perception, endurance, charisma, intelligence, agility, luck };
}

/** @param {Schema.Skill} skill @param {number} value */
const tagged = (skill, value) => ({ skill, value, tagged: true });

/** @returns {Partial<Table>} */
export function exampleTable() {
  return {
    characters: [
      {
        ref: "ian",
        name: "Ian",
        team: "Party",
        level: 3,
        attributes: special([6, 8, 6, 4, 5, 8, 5]),
        skills: [tagged("SMALL_GUNS", 85), tagged("THROWING", 60)],
        position: { x: 2, y: 5 },
        weapon: { catalogId: "10mm-smg", loaded: 30 },
        backpackWeapon: { catalogId: "frag-grenade", quantity: 2 },
        armor: { catalogId: "leather-armor" },
      },
      {
        ref: "katja",
        name: "Katja",
        team: "Party",
        level: 3,
        attributes: special([6, 7, 5, 6, 7, 8, 6]),
        skills: [tagged("THROWING", 90), tagged("SMALL_GUNS", 65), tagged("FIRST_AID", 70)],
        position: { x: 3, y: 2 },
        weapon: { catalogId: "frag-grenade", quantity: 3 },
        backpackWeapon: { catalogId: "colt-10mm-pistol" },
        armor: { catalogId: "leather-jacket" },
      },
      {
        ref: "chief",
        name: "Chief",
        team: "Raiders",
        level: 3,
        attributes: special([7, 6, 7, 4, 4, 6, 4]),
        skills: [tagged("SMALL_GUNS", 75)],
        position: { x: 9, y: 4 },
        weapon: { catalogId: "combat-shotgun" },
        armor: { catalogId: "leather-armor" },
      },
      {
        ref: "lookout",
        name: "Lookout",
        team: "Raiders",
        skills: [tagged("SMALL_GUNS", 60)],
        position: { x: 12, y: 2 },
        weapon: { catalogId: "colt-hunting-rifle" },
        armor: { catalogId: "leather-jacket" },
      },
      {
        ref: "bruiser",
        name: "Bruiser",
        team: "Raiders",
        attributes: special([8, 4, 7, 3, 3, 7, 4]),
        skills: [tagged("MELEE_WEAPONS", 75)],
        position: { x: 7, y: 4 },
        weapon: { catalogId: "sledgehammer" },
      },
    ],
    astateCharacters: [
      { ref: "jack", name: "Jack", resilience: 5 },
      {
        ref: "mara",
        name: "Mara",
        resilience: 6,
        armor: [{ name: "Padded coat", armorValue: 2, locations: ["CHEST", "ABDOMEN"] }],
      },
    ],
    party: "Party",
    attacker: "ian",
    target: "chief",
  };
}
