// GraphQL documents for any operation, with every field of its result.

import { hasSnapshot, innermost, resolve } from "./description.js";

/** @import { Operation } from "./description.js" */

/** @param {Json} type @returns {string[]} */
function selections(type) {
  if (hasSnapshot(type)) return ["snapshot"];
  return Object.entries(type.properties).map(([name, schema]) => {
    const inner = innermost(schema);
    return inner.properties ? `${name} { ${selections(inner).join(" ")} }` : name;
  });
}

/** The document that the console sends, with the variable `$input`. @param {Operation} operation */
export function documentOf({ kind, name, input, result }) {
  return `${kind} ($input: ${input.name}!) { ${name}(input: $input) { ${selections(result).join(" ")} } }`;
}

/** A document with its input written in, to paste into GraphiQL. @param {Operation} operation @param {Json} value */
export function standaloneDocument({ kind, name, input, result }, value) {
  const fields = literalFields(input, value).join("\n    ");
  return `${kind} {\n  ${name}(input: {\n    ${fields}\n  }) {\n    ${selections(result).join("\n    ")}\n  }\n}\n`;
}

/** @param {Json} type @param {Json} value */
function literalFields(type, value) {
  return Object.entries(value)
    .filter(([name, part]) => part !== null && part !== undefined && Object.hasOwn(type.properties, name))
    .map(([name, part]) => `${name}: ${literal(resolve(type.properties[name]), part)}`);
}

/** @param {Json} type @param {Json} value @returns {string} */
function literal(type, value) {
  if (Array.isArray(value)) return `[${value.map((item) => literal(innermost(type), item)).join(", ")}]`;
  if (type.properties) return `{${literalFields(type, value).join(", ")}}`;
  return type.enum?.includes(value) ? value : JSON.stringify(value);
}
