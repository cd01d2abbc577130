// A GraphQL document for a call that was made, to paste into GraphiQL.

import { hasSnapshot, innermost, operationNamed, resolve } from "./description.js";

/** It selects the fields that the result has: a step's type has one for every operation. @param {Call} made @param {Json} result */
export function standaloneDocument({ operation, input }, result) {
  const described = operationNamed(operation);
  const fields = literalFields(described.input, input).join("\n    ");
  const selected = selections(described.result, [result]).join("\n    ");
  return `${described.kind} {\n  ${operation}(input: {\n    ${fields}\n  }) {\n    ${selected}\n  }\n}\n`;
}

/** @param {Json} type @param {Json[]} values @returns {string[]} */
function selections(type, values) {
  if (hasSnapshot(type)) return ["snapshot"];
  return Object.entries(type.properties).flatMap(([name, schema]) => {
    const [inner, parts] = [innermost(schema), values.flatMap((value) => value[name] ?? [])];
    if (!parts.length) return [];
    return inner.properties ? `${name} { ${selections(inner, parts).join(" ") || "__typename"} }` : name;
  });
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
