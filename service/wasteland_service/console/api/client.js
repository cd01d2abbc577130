// Calls to the API. They go over GraphQL, where a refusal is an ordinary reply and not a failed fetch.

import { isObject } from "../lib/values.js";
import { operationNamed } from "./description.js";
import { documentOf } from "./documents.js";
import { request } from "./transport.js";

/** Run an operation. A refusal is thrown as a `Problem`. @param {string} name @param {Json} input */
export async function call(name, input) {
  const reply = await request("graphql", { query: documentOf(operationNamed(name)), variables: { input } });
  return unpacked(reply.data[name]);
}

/** A result with each snapshot read back into an object. @param {Json} value @returns {Json} */
function unpacked(value) {
  if (Array.isArray(value)) return value.map(unpacked);
  if (!isObject(value)) return value;
  if ("snapshot" in value) return JSON.parse(value.snapshot);
  return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, unpacked(part)]));
}
