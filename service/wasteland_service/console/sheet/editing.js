import { withPart } from "../shared/values.js";
import { editCharacter } from "../table/characters.js";
import { field, numberBox } from "../shared/controls.js";
import { refusalOf } from "../shared/refusal.js";

/** The controls of one character's sheet. Each edit is checked by the service, and refused beside its control. */
export class Editing {
  /** @param {Character} character */
  constructor(character) {
    this.character = character;
  }

  /** @param {string} label @param {(character: Character) => Character} edited */
  edit(label, edited) {
    return editCharacter(`sheet ${this.character.ref} ${label}`, "characters", this.character.ref, edited);
  }

  /** @param {string} label @param {string[]} path @returns {(value: Json) => unknown} */
  setter(label, path) {
    return (value) => this.edit(label, (character) => withPart(character, path, value));
  }

  /** @param {string} label */
  refusal(label) {
    return refusalOf(`sheet ${this.character.ref} ${label}`);
  }

  /** @param {string} label @param {string[]} path @param {(value: Json, put: (value: Json) => unknown) => View} control */
  field(label, path, control) {
    const value = path.reduce((/** @type {Json} */ part, step) => part?.[step], this.character);
    return field(label, control(value, this.setter(label, path)), this.refusal(label));
  }

  /** @param {string} label @param {string[]} path @param {number} [effective] What the service takes it to be if left out. */
  number(label, path, effective) {
    return this.field(label, path, (value, put) => numberBox(value ?? effective, put));
  }
}
