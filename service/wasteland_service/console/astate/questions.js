// What an a|state form asks. Each method draws a control and gives its answer, so nothing is sent that is not in view.

import { menuField, numberField, offered } from "../shared/actions/fields.js";
import { checkbox } from "../shared/controls.js";
import { t, tc } from "../shared/language.js";
import { rowsOf } from "../shared/reference.js";
import { choicesOf, nameOf, signed, term } from "../shared/words.js";

/** @import { Option } from "../shared/controls.js" */
/** @import { ChoiceSet } from "../shared/words.js" */

/** A label with what it adds to the roll. @param {string} label @param {number} modifier */
const withModifier = (label, modifier) => `${label} (${signed(modifier)})`;

export class Questions {
  /** @type {View[]} */
  fields = [];
  /** What the table lacks for this form, in a sentence. */
  lacking = "";
  #typed;
  #keep;

  /** @param {Table} table @param {Json} typed The form's draft. @param {(changes: Json) => void} keep */
  constructor(table, typed, keep) {
    this.table = table;
    this.#typed = typed;
    this.#keep = keep;
  }

  /** @param {string} name @param {string} label @param {number} [initial] @param {Json} [props] @returns {Json} */
  number(name, label, initial, props) {
    const value = name in this.#typed ? this.#typed[name] : initial;
    this.fields.push(numberField(label, value, (typed) => this.#keep({ [name]: typed }), props));
    return value ?? undefined;
  }

  /** An option whose value is empty is one that leaves the field out. @param {string} name @param {string} label @param {Option[]} options */
  menu(name, label, options) {
    const value = offered(options, this.#typed[name]);
    this.fields.push(menuField(label, options, value, (picked) => this.#keep({ [name]: picked })));
    return value || undefined;
  }

  /** @param {string} name @param {string} label @param {ChoiceSet} set @param {string} [none] What leaving it out is called. */
  choice(name, label, set, none) {
    return this.menu(name, label, none ? [["", none], ...choicesOf(set)] : choicesOf(set));
  }

  /** @param {string} name @param {string} label @returns {boolean} */
  flag(name, label) {
    const value = Boolean(this.#typed[name]);
    this.fields.push(checkbox(label, value, (ticked) => this.#keep({ [name]: ticked })));
    return value;
  }

  /**
   * If the one who was picked has gone, nobody is, for a shot must never pass to a neighbour.
   * @template {{ref: string, name?: string}} T
   * @param {string} name @param {string} label @param {T[]} list @param {string} lacking @returns {T | undefined}
   */
  #one(name, label, list, lacking) {
    const ref = this.#typed[name] ?? list[0]?.ref;
    const found = list.find((each) => each.ref === ref);
    const options = list.map((each) => /** @type {Option} */ ([each.ref, nameOf(each)]));
    if (!found) options.unshift(["", "—"]);
    this.fields.push(menuField(label, options, found?.ref, (picked) => this.#keep({ [name]: picked })));
    if (!found) this.lacking ||= list.length ? t("Choose: {field}", { field: label }) : lacking;
    return found;
  }

  /** @param {string} name @param {string} label @param {(person: AstateCharacter) => boolean} [fits] */
  person(name, label, fits = () => true) {
    const living = this.table.astateCharacters.filter((each) => !each.dead && fits(each));
    return this.#one(name, label, living, t("This needs a living character that it can apply to."));
  }

  /** @param {string} name @param {string} label */
  vehicle(name, label) {
    return this.#one(name, label, this.table.astateVehicles, t("This needs a vehicle. Add one first."));
  }

  /**
   * One of someone's own skills, or a figure.
   * @param {AstateCharacter | undefined} person @param {{name?: string, label?: string, figure?: string, none?: string}} [as]
   * @returns {Schema.AstateTaskInput | undefined}
   */
  skill(person, { name = "skill", label = t("Skill"), figure = t("Skill (%)"), none } = {}) {
    const skills = person?.skills ?? [];
    /** @type {Option[]} */
    const options = skills.map((each) => [`own ${each.name}`, `${each.name} ${each.value}`]);
    options.push(["figure", t("A figure")]);
    if (none) options.unshift(["", none]);
    const picked = options.length > 1 ? this.menu(`${name}Name`, label, options) : "figure";
    if (picked === "figure") return { skill: this.number(name, figure, 50) };
    return picked && { skillName: picked.slice("own ".length) };
  }

  /** A skill, and what the GM makes of the task. @param {AstateCharacter | undefined} person */
  task(person) {
    const skill = this.skill(person);
    /** @type {Option[]} */
    const levels = rowsOf("astate-difficulties").map(({ difficulty, modifier }) => [
      difficulty,
      withModifier(term("AstateDifficulty", difficulty), modifier),
    ]);
    return {
      ...skill,
      difficulty: this.menu("difficulty", t("Difficulty"), [["", t("No modifier")], ...levels]),
      modifier: this.number("modifier", t("GM's modifier"), undefined, { placeholder: "0" }),
    };
  }

  /** The range, and one menu for each group of situations that rule each other out. */
  shot() {
    /** @type {Record<string, string>} */
    const labels = { pace: t("Shooter's pace"), light: t("Light"), haze: t("Mist or fog"), rain: t("Rain") };
    const range = this.choice("range", tc("a distance", "Range"), "AstateRange");
    const aimSeconds = this.number("aimSeconds", t("Seconds of aiming"), undefined, {
      placeholder: "0",
      min: 0,
    });
    const rows = rowsOf("astate-fire-situations").filter((row) => row.aimSeconds === null);
    const situations = [...Map.groupBy(rows, ({ group }) => group)].map(([group, members]) => {
      /** @type {Option[]} */
      const options = members.map(({ situation, modifier }) => [
        situation,
        withModifier(term("AstateSituation", situation), modifier),
      ]);
      if (group in labels) return this.menu(group, labels[group], [["", "—"], ...options]);
      return options
        .filter(([situation, label]) => this.flag(situation, label))
        .map(([situation]) => situation);
    });
    return { range, aimSeconds, situations: situations.flat().filter(Boolean) };
  }

  /** The weapon's damage, and what it must pass through. */
  harm() {
    const damage = this.number("damage", t("Damage"), 10, { min: 0 });
    const cover = this.choice("cover", t("Cover"), "AstateCover", t("No cover"));
    const coverValue = this.number("coverValue", t("Other cover's AV"), undefined, {
      placeholder: "0",
      min: 0,
    });
    return { damage, cover: cover && [cover], coverValue };
  }
}
