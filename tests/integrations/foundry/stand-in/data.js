// Data models and dice.
import { expectKeys, strict } from "./utils.js";

class Field {
  constructor(options) {
    expectKeys("a field", options, ["required", "nullable", "integer", "min", "initial"]);
    this.options = options;
  }
  clean(value = this.options.initial) {
    if (value === null ? !this.options.nullable : !this.accepts(value))
      throw new Error(`${value} is not valid in a ${this.constructor.name}`);
    return value;
  }
}
class NumberField extends Field {
  accepts = (value) => (this.options.integer ? Number.isInteger(value) : Number.isFinite(value));
}
class StringField extends Field {
  accepts = (value) => typeof value === "string";
}
class SchemaField {
  constructor(fields) {
    this.fields = fields;
  }
  /** Drops whatever the schema does not name. */
  clean(value = {}) {
    return Object.fromEntries(Object.entries(this.fields).map(([name, field]) => [name, field.clean(value[name])]));
  }
}
export const fields = strict("fields", { NumberField, StringField, SchemaField });

export class TypeDataModel {
  constructor(source) {
    Object.assign(this, new SchemaField(this.constructor.defineSchema()).clean(source));
  }
}

export class Die {
  constructor({ number, faces, results = [] }) {
    if (results.some(({ result, active }) => !active || result < 1 || result > faces))
      throw new Error("A die has a face that it cannot show");
    Object.assign(this, { number, faces, results, evaluated: results.length > 0 });
  }
}

export class Roll {
  static fromTerms(terms) {
    if (!terms.every((term) => term instanceof Die)) throw new Error("All terms must be RollTerm instances");
    if (new Set(terms.map(({ evaluated }) => evaluated)).size > 1)
      throw new Error("Evaluated and unevaluated terms are mixed");
    return Object.assign(new Roll(), { terms, evaluated: terms[0].evaluated });
  }
}
