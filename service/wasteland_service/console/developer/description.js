// What the API says of itself. Forms and GraphQL documents are built from it, so they follow each release.

import { fetchJson } from "../api/server.js";
import { CASTS } from "../client/shapes.js";
import { t } from "../shared/language.js";
import { remembered } from "../shared/lookups.js";
import { Problem } from "../shared/problem.js";

/**
 * @typedef {object} Described
 * @property {Operation} name
 * @property {string} path Its REST route.
 * @property {"query" | "mutation"} kind
 * @property {string} area
 * @property {string} description
 * @property {Json} example
 * @property {Json} input A JSON Schema.
 * @property {Json} result A JSON Schema.
 */

/** @type {Map<string, Described>} */
const operations = new Map();
/** @type {Json} */
let schemas = {};

/** It is large, so it is fetched only once something shows it. The rest of this file needs it to have come. */
export const descriptionAnswer = () =>
  operations.size > 0 ? { pending: false, value: operations } : remembered("description", loadDescription);

async function loadDescription() {
  const [openapi, graphql] = await Promise.all([
    fetchJson("openapi.json"),
    fetchJson(`graphql?query=${encodeURIComponent("{ __schema { queryType { fields { name } } } }")}`),
  ]);
  /** @type {{name: string}[]} */
  const queries = graphql.data.__schema.queryType.fields;
  schemas = openapi.components.schemas;
  for (const [path, { post }] of Object.entries(openapi.paths)) {
    const body = post?.requestBody.content["application/json"];
    if (!body || !Object.hasOwn(CASTS, post.operationId)) continue;
    operations.set(post.operationId, {
      name: post.operationId,
      path: path.slice(1),
      kind: queries.some(({ name }) => name === post.operationId) ? "query" : "mutation",
      area: post.tags[0],
      description: post.summary,
      example: body.example,
      input: resolve(body.schema),
      result: resolve(post.responses[200].content["application/json"].schema),
    });
  }
  return operations;
}

/** @param {string} name */
export function operationNamed(name) {
  const operation = operations.get(name);
  if (!operation) throw new Problem(t("This server has no operation called “{name}”.", { name }));
  return operation;
}

/** What each kind of attack, and its odds, accept only at the default. @type {Record<string, string[]>} */
const FIXED = {
  attack: ["bothHands"],
  burst: ["aim", "technique", "techniques", "naturalAttack"],
  throw: ["technique", "techniques", "naturalAttack"],
};

/** The fields of an operation's input that there is any use in setting. @param {string} name */
export function fieldsOf(name) {
  const fixed = FIXED[name.replace(/Odds$/, "")] ?? [];
  return Object.keys(operationNamed(name).input.properties).filter((field) => !fixed.includes(field));
}

/** A named type. @param {string} name */
const typeNamed = (name) => ({ ...schemas[name], name });

/** A schema with its reference followed and its `null` dropped. @param {Json} schema @returns {Json} */
export function resolve(schema) {
  const { $ref, anyOf, ...own } = schema;
  if (anyOf) return { ...resolve(anyOf[0]), ...own };
  if ($ref) return { ...typeNamed($ref.split("/").at(-1)), ...own };
  return { ...own, type: [own.type].flat()[0] };
}

/** The schema of a value, or of the items of a list. @param {Json} schema @returns {Json} */
export function innermost(schema) {
  const resolved = resolve(schema);
  return resolved.type === "array" ? innermost(resolved.items) : resolved;
}

/** Whether GraphQL offers a result type whole, as one string. @param {Json} type */
export const hasSnapshot = (type) => Boolean(schemas[`${type.name}Input`]?.properties?.snapshot);
