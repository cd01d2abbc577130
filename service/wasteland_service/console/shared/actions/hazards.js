// What the GM deals out: damage, poison, radiation, fire, acid and gas.

import { checkbox, field, note, textBox } from "../controls.js";
import { draft } from "../drafts.js";
import { t, tc } from "../language.js";
import { conditionText } from "../prose.js";
import { rowsOf } from "../reference.js";
import { capitalized, choicesOf } from "../words.js";
import { menuField, numberField } from "./fields.js";

/** @import { Option } from "../controls.js" */
/** @import { Typed } from "./fields.js" */

/**
 * @typedef {object} Hazard
 * @property {string} label
 * @property {string} verb For its button.
 * @property {Operation} operation
 * @property {Json} input All but the character. One that lacks something has none.
 * @property {View} [fields] For a `fieldRow`.
 * @property {View} [more] Under them.
 */

const DEFAULTS = {
  damage: "",
  damageType: "NORMAL",
  ignoreThreshold: false,
  toxin: "ORDINARY",
  poison: /** @type {Typed} */ (3),
  radiation: /** @type {Typed} */ (5),
  resistible: true,
  acid: "A",
  gas: "SMOKE",
  gasMask: false,
};

/** @returns {Option[]} */
export const gasOptions = () => rowsOf("gases").map(({ gas, name }) => [gas, capitalized(name)]);

/** @param {Record<string, Hazard>} hazards @param {string} value @param {(value: string) => unknown} pick */
export const hazardMenu = (hazards, value, pick) =>
  menuField(
    t("Hazard"),
    Object.entries(hazards).map(([name, { label }]) => [name, label]),
    value,
    pick,
  );

/** Each sends what its own controls hold, and nothing of another's. @param {string} key Of the draft. @returns {Record<string, Hazard>} */
export function hazardsIn(key) {
  const [picked, keep] = draft(key, DEFAULTS);
  const { damageType, ignoreThreshold, toxin, poison, radiation, resistible, acid, gas, gasMask } = picked;
  const damage = picked.damage.normalize("NFKC").trim();
  /** @param {string} label @param {"damageType" | "toxin" | "acid" | "gas"} name @param {Option[]} options */
  const menu = (label, name, options) =>
    menuField(label, options, picked[name], (value) => keep({ [name]: value }));
  /** @param {"poison" | "radiation"} name */
  const points = (name) =>
    numberField(t("Points"), picked[name], (typed) => keep({ [name]: typed }), { min: 1 });
  /** @param {string} label @param {"ignoreThreshold" | "resistible" | "gasMask"} name */
  const tick = (label, name) => checkbox(label, picked[name], (checked) => keep({ [name]: checked }));
  return {
    damage: {
      label: t("Damage"),
      verb: t("Deal the damage"),
      operation: "applyDamage",
      input: damage && { damage, damageType, ignoreThreshold },
      fields: [
        field(
          t("Dice or a number"),
          textBox(picked.damage, (text) => keep({ damage: text }), { placeholder: t("12, or 2d6+3") }),
        ),
        menu(t("Kind of damage"), "damageType", choicesOf("DamageType")),
      ],
      more: tick(t("Ignores armour"), "ignoreThreshold"),
    },
    fire: {
      label: tc("hazard", "Fire"),
      verb: t("Set alight"),
      operation: "catchFire",
      input: {},
      more: note(conditionText("", { kind: "burning" })),
    },
    poison: {
      label: t("Poison"),
      verb: t("Give the dose"),
      operation: "poisonTick",
      input: poison && { dose: { kind: toxin, points: poison }, rounds: 0 },
      fields: [menu(t("Kind of poison"), "toxin", choicesOf("PoisonKind")), points("poison")],
      more: note(t("A resistance check avoids it. It does its harm as time passes.")),
    },
    radiation: {
      label: t("Radiation"),
      verb: t("Give the dose"),
      operation: "takeRadiation",
      input: radiation && { points: radiation, resistible },
      fields: points("radiation"),
      more: tick(t("A resistance check avoids it"), "resistible"),
    },
    acid: {
      label: t("Acid"),
      verb: t("Splash with acid"),
      operation: "splashAcid",
      input: { acid },
      fields: menu(
        t("Kind of acid"),
        "acid",
        rowsOf("acids").map((row) => [row.acid, `${row.acid} · ${row.damage}`]),
      ),
    },
    gas: {
      label: t("Gas or smoke"),
      verb: t("Enter the cloud"),
      operation: "enterGas",
      input: { gas, gasMask },
      fields: menu(t("Kind of gas"), "gas", gasOptions()),
      more: tick(t("With a gas mask, carried or not"), "gasMask"),
    },
  };
}
