// Rows of the server's tables as Foundry's documents. The build makes its compendiums with this, so it is not TypeScript.

/** @typedef {{ name: string } & Record<string, any>} Row */

const icon = (/** @type {string} */ name) => `icons/svg/${name}.svg`;

/** @type {Record<string, string>} */
const GEAR_ICONS = { weapons: "sword", armor: "shield", ammunition: "barrel", chems: "pill", traps: "trap" };

/** Foundry's values for a hostile token, and for bars that its owner always sees. */
const [HOSTILE, OWNER] = [-1, 40];

/** Every table that has documents, with the field that is its rows' key. */
export const KEYS = /** @type {const} */ ({
  creatures: "creature",
  perks: "perk",
  weapons: "catalogId",
  armor: "catalogId",
  ammunition: "catalogId",
  chems: "catalogId",
  items: "catalogId",
  traps: "catalogId",
});

/** @param {Row} row */
function creature({ creature, name, maxHitPoints = null, maxActionPoints = null }) {
  const system = {
    format: 1,
    snapshot: JSON.stringify({ creature }),
    // The server fills in bars that a row leaves to be derived.
    hitPoints: { value: maxHitPoints, max: maxHitPoints },
    actionPoints: { value: maxActionPoints, max: maxActionPoints },
  };
  const img = icon("mystery-man");
  const prototypeToken = { name, actorLink: false, appendNumber: true, disposition: HOSTILE, displayBars: OWNER };
  return { name, type: "npc", img, system, prototypeToken: { ...prototypeToken, texture: { src: img } } };
}

/** @param {Row} row */
function perk({ perk, name, text = "" }) {
  return { name, type: "perk", img: icon("upgrade"), system: { perk, description: text } };
}

/**
 * @param {string} table
 * @param {Row} row
 */
function gear(table, { catalogId, name, packSize, weight = null, value = null, gmNotes }) {
  const system = { catalogId, quantity: packSize ?? 1, weight, value, description: gmNotes ?? "" };
  return { name, type: "gear", img: icon(GEAR_ICONS[table] ?? "item-bag"), system };
}

/**
 * The data of an Actor for each creature, or of an Item for each other row. Claws and the like are nobody's gear.
 * @param {keyof typeof KEYS} table
 * @param {Row[]} rows
 */
export function entriesOf(table, rows) {
  return rows
    .filter((row) => !row.naturalTo?.length)
    .map((row) => ({
      ...(table === "creatures" ? creature(row) : table === "perks" ? perk(row) : gear(table, row)),
      flags: { "wasteland-rules": { row: `${table}/${row[KEYS[table]]}` } },
    }));
}
