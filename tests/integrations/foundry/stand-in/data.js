// Data models, dice and the grid.
import { expectKeys, strict } from "./utils.js";

class Field {
  constructor(options) {
    expectKeys("a field", options, ["required", "nullable", "integer", "initial"]);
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

/** A square grid on which a diagonal step counts as one, which is Foundry's default. */
export function squareGrid({ size, distance, units }) {
  const measurePath = ([from, to]) => {
    const steps = (axis) => Math.abs(Math.floor(from[axis] / size) - Math.floor(to[axis] / size));
    const height = Math.abs(from.elevation - to.elevation) / distance;
    return strict("a measurement", { distance: Math.max(steps("x"), steps("y"), height) * distance });
  };
  return strict("grid", { size, distance, units, measurePath });
}
