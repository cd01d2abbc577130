// All that a character holds, wears and carries, as one list.

import { t, tc } from "../language.js";
import { gearName, gearRow } from "../reference.js";
import { words } from "../words.js";

/** The character's field for each place but the inventory. */
export const PLACE_FIELDS = /** @type {const} */ ({
  MAIN: "weapon",
  OFFHAND: "offhandWeapon",
  BACKPACK: "backpackWeapon",
  MOUNT: "mountedWeapon",
  ARMOR: "armor",
});

/** A sheet that is drawn with no server has no reference, and only an id to go by. @param {string} id */
export const unlisted = (id) => words(id.replace(/^.*:/, ""));

/** @param {Schema.GearPlace} place */
export const placeName = (place) =>
  ({
    MAIN: t("Main hand"),
    OFFHAND: tc("where gear is", "Off hand"),
    BACKPACK: t("Spare weapon"),
    MOUNT: t("On the mount"),
    ARMOR: t("Worn"),
    INVENTORY: t("Packed"),
  })[place];

/**
 * @typedef {object} Belonging
 * @property {string} key For a draft or a menu. Once the thing has moved or gone, it names nothing rather than another thing.
 * @property {string} name
 * @property {Schema.GearPlace} place
 * @property {Schema.ItemChoiceInput} choice Names it to `giveItem`, `trade`, `repair` and `equip`. Add a `quantity` for more than one.
 * @property {number} quantity Ammunition is counted in rounds.
 * @property {string | undefined} catalogId
 * @property {string | undefined} table Its reference table: `weapons` or `armor` for a home-made one too.
 * @property {Schema.GearCondition | undefined} condition Of a weapon or a suit.
 * @property {boolean} dropped It must be picked up before anything else is done with it.
 * @property {Json} thing The weapon, suit or stack, as the character has it.
 */

/** Those in hand come first, then what is worn, then the inventory. @param {Schema.CharacterInput} character @returns {Belonging[]} */
export function belongings(character) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  /** @param {Json} thing @param {Schema.GearPlace} place @param {number} [index] @returns {Belonging} */
  function belonging(thing, place, index) {
    const gear = thing.weapon ?? thing.armor ?? thing;
    const catalogId = thing.catalogId ?? gear.catalogId;
    const isArmor = place === "ARMOR" || thing.armor;
    const isWeapon = place !== "INVENTORY" || thing.weapon;
    const table = isArmor ? "armor" : isWeapon ? "weapons" : gearRow(catalogId)?.table;
    const stem = [place, catalogId, thing.name ?? gear.name, gear.condition].join("/");
    seen.set(stem, (seen.get(stem) ?? 0) + 1);
    return {
      key: `${stem}/${seen.get(stem)}`,
      name:
        gearName(thing) ??
        (catalogId && unlisted(catalogId)) ??
        (isArmor ? t("Armour") : isWeapon ? t("Weapon") : t("Something")),
      place,
      choice: index === undefined ? { place } : { place, index },
      quantity: (thing.quantity ?? 1) * (thing.weapon?.quantity ?? 1),
      catalogId,
      table,
      condition: table === "weapons" || table === "armor" ? (gear.condition ?? "NORMAL") : undefined,
      dropped: Boolean(thing.dropped),
      thing,
    };
  }
  const placed = Object.entries(PLACE_FIELDS).flatMap(([place, field]) =>
    character[field] ? [belonging(character[field], /** @type {Schema.GearPlace} */ (place))] : [],
  );
  return [
    ...placed,
    ...(character.inventory ?? []).map((item, index) => belonging(item, "INVENTORY", index)),
  ];
}
