// What the GM deals out: damage, poison, radiation, fire, acid, gas and conditions.

import { fieldRow, menuField, numberField, submitButton } from "../shared/actions/fields.js";
import { checkbox, field, form, note, textBox } from "../shared/controls.js";
import { draft } from "../shared/drafts.js";
import { listing, t, tn } from "../shared/language.js";
import { conditionText } from "../shared/prose.js";
import { rowOf, rowsOf } from "../shared/reference.js";
import { capitalized, choicesOf, nameOf } from "../shared/words.js";
import { chips, livingParty } from "./party.js";
import { afterRoll, nobodyAlive, playAndShow, runForEach, screen } from "./screen.js";

/** @import { Typed } from "../shared/actions/fields.js" */

const CAUSE = "camp/hazards";
const MOST_NAMED = 2;
/** These need another character's hold, or a figure that only a fight gives. */
const ONLY_IN_A_FIGHT = ["defending", "turncoat", "lured", "gassed"];

/** @param {string} kind */
const about = (kind) => note(conditionText(rowOf("conditions", kind)?.text ?? "", { kind }));

const DEFAULTS = {
  hazard: "damage",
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
  kind: "stunned",
  rounds: /** @type {Typed} */ (null),
};

/**
 * Each hazard sends what its own controls hold, and nothing of another's. One that lacks something has no `input`.
 * @param {typeof DEFAULTS} picked @param {(changes: Partial<typeof DEFAULTS>) => void} keep
 * @returns {Record<string, {label: string, operation: Operation, input: Json, fields?: View, more?: View}>}
 */
function hazards(picked, keep) {
  const {
    damage,
    damageType,
    ignoreThreshold,
    poison,
    radiation,
    resistible,
    acid,
    gas,
    gasMask,
    kind,
    rounds,
  } = picked;
  /** @param {string} label @param {keyof typeof DEFAULTS} name @param {[string, string][]} options */
  const menu = (label, name, options) =>
    menuField(label, options, String(picked[name]), (value) => keep({ [name]: value }));
  /** @param {string} label @param {"poison" | "radiation" | "rounds"} name @param {string} [placeholder] */
  const number = (label, name, placeholder) =>
    numberField(label, picked[name], (typed) => keep({ [name]: typed }), { min: 1, placeholder });
  /** @param {string} label @param {"ignoreThreshold" | "resistible" | "gasMask"} name */
  const tick = (label, name) => checkbox(label, picked[name], (checked) => keep({ [name]: checked }));
  const conditions = rowsOf("conditions").filter((row) => !ONLY_IN_A_FIGHT.includes(row.kind));
  return {
    damage: {
      label: t("Damage"),
      operation: "applyDamage",
      input: damage && { damage, damageType, ignoreThreshold },
      fields: [
        field(
          t("Dice or a number"),
          textBox(damage, (text) => keep({ damage: text }), { placeholder: t("12, or 2d6+3") }),
        ),
        menu(t("Kind of damage"), "damageType", choicesOf("DamageType")),
      ],
      more: tick(t("Ignores armour"), "ignoreThreshold"),
    },
    poison: {
      label: t("Poison"),
      operation: "poisonTick",
      input: poison && { dose: { kind: picked.toxin, points: poison }, rounds: 0 },
      fields: [menu(t("Toxin"), "toxin", choicesOf("PoisonKind")), number(t("Points"), "poison")],
      more: note(t("A resistance check avoids it. It does its harm as time passes.")),
    },
    radiation: {
      label: t("Radiation"),
      operation: "takeRadiation",
      input: radiation && { points: radiation, resistible },
      fields: number(t("Points"), "radiation"),
      more: tick(t("A resistance check avoids it"), "resistible"),
    },
    fire: {
      label: t("Fire"),
      operation: "catchFire",
      input: {},
      more: about("burning"),
    },
    acid: {
      label: t("Acid"),
      operation: "splashAcid",
      input: { acid },
      fields: menu(
        t("Kind of acid"),
        "acid",
        rowsOf("acids").map((row) => [row.acid, `${row.acid} · ${row.damage}`]),
      ),
    },
    gas: {
      label: t("Gas"),
      operation: "enterGas",
      input: { gas, gasMask },
      fields: menu(
        t("Kind of gas"),
        "gas",
        rowsOf("gases").map((row) => [row.gas, capitalized(row.name)]),
      ),
      more: tick(t("All wear gas masks, carried or not"), "gasMask"),
    },
    condition: {
      label: t("A condition"),
      operation: "setCondition",
      input: { kind, rounds: rounds ?? undefined },
      fields: [
        menu(
          t("Condition"),
          "kind",
          conditions.map((row) => [row.kind, capitalized(row.state)]),
        ),
        number(t("For how many rounds"), "rounds", t("Until ended")),
      ],
      more: about(kind),
    },
  };
}

function hazardForm() {
  const [victims, who] = chips("camp/hazards/who", t("Who suffers it"), livingParty());
  const [picked, keep] = draft(CAUSE, DEFAULTS);
  const all = hazards(picked, keep);
  const { operation, input, fields, more } = all[picked.hazard] ?? all.damage;
  const label =
    victims.length && victims.length <= MOST_NAMED
      ? t("Deal it to {names}", { names: listing(victims.map(nameOf)) })
      : tn("Deal it to {n} character", "Deal it to {n} characters", victims.length);
  return form(
    () => playAndShow(CAUSE, (playing) => runForEach(playing, victims, operation, input)),
    who,
    fieldRow(
      menuField(
        t("Hazard"),
        Object.entries(all).map(([value, each]) => [value, each.label]),
        picked.hazard,
        (hazard) => keep({ hazard }),
      ),
      fields,
    ),
    more,
    submitButton(label, !input || !victims.length),
    afterRoll(CAUSE),
  );
}

export const hazardsScreen = () =>
  screen(
    t("Hazards"),
    Object.values(hazards(DEFAULTS, () => {})).map(({ operation }) => operation),
    nobodyAlive() || hazardForm(),
  );
