"""Write the TypeScript client's types, from the OpenAPI description and the table of refusal codes.

It is Python so that `make generate` needs no Node. Fields are described in the OpenAPI file, not again here.
"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from wasteland_schema.openapi import document
from wasteland_schema.registry import TABLES

ROOT = Path(__file__).resolve().parent.parent
TARGET = "integrations/client/src/schema.ts"
SCALARS = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean", "null": "null"}

Json = dict[str, Any]


def literals(values: Iterable[str]) -> str:
    return " | ".join(map(json.dumps, values))


def type_of(schema: Json) -> str:
    if "$ref" in schema:
        return str(schema["$ref"]).rpartition("/")[2]
    if "anyOf" in schema:
        return " | ".join(map(type_of, schema["anyOf"]))
    if "enum" in schema:
        return literals(schema["enum"])
    if isinstance(schema["type"], list):
        return " | ".join(type_of(schema | {"type": each}) for each in schema["type"])
    if schema["type"] == "array":
        item = type_of(schema["items"])
        return f"({item})[]" if " " in item else f"{item}[]"
    return SCALARS[schema["type"]]


def comment(description: str) -> str:
    return "/** " + " ".join(description.partition("\n\n")[0].split()).replace("*/", "*\\/") + " */"


def interface(name: str, description: str, members: Iterable[str]) -> str:
    lines = [comment(description), f"export interface {name} {{", *(f"  {each}" for each in members), "}"]
    return "\n".join(lines)


def key_for(field: str) -> str:
    return field if field.isidentifier() else json.dumps(field)


def declaration(name: str, schema: Json) -> str:
    if "properties" not in schema:
        return f"{comment(schema['description'])}\nexport type {name} = {type_of(schema)};"
    required = schema.get("required", ())
    fields = (
        f"{key_for(field)}{'' if field in required else '?'}: {type_of(each)};"
        for field, each in schema["properties"].items()
    )
    return interface(name, schema["description"], fields)


def body_type(message: Json) -> str:
    return type_of(message["content"]["application/json"]["schema"])


def operation_member(route: Json) -> str:
    sent, answered = body_type(route["requestBody"]), body_type(route["responses"]["200"])
    return f"{route['operationId']}: {{ input: {sent}; result: {answered} }};"


def table_member(path: str, route: Json) -> str:
    filters = "; ".join(
        f"{each['name']}?: {type_of(each['schema'])}" for each in route["parameters"] if each["in"] == "query"
    )
    name = json.dumps(path.rpartition("/")[2])
    return f"{name}: {{ table: {body_type(route['responses']['200'])}; filters: {{ {filters} }} }};"


def generated() -> str:
    api = document("3.1")
    schemas, paths = api["components"]["schemas"], sorted(api["paths"].items())
    posts = [routes["post"] for _, routes in paths if "post" in routes]
    operations = [each for each in posts if "application/json" in each["requestBody"]["content"]]
    tables = [
        (path, routes["get"]) for path, routes in paths if path.removeprefix("/v1/reference/") in TABLES
    ]
    rolling = [
        each["operationId"]
        for each in operations
        if "seed" in schemas[body_type(each["requestBody"])]["properties"]
    ]
    codes = literals(sorted(row.code for row in TABLES["refusal-codes"].rows))
    parts = [
        "// Written by scripts/generate_typescript.py (`make generate`). Do not edit.",
        interface("Operations", "Each operation's input and result.", map(operation_member, operations)),
        interface(
            "Tables", "Each reference table and its filters.", (table_member(*each) for each in tables)
        ),
        f"/** The operations that take a seed. */\nexport const ROLLING = {json.dumps(rolling)} as const;",
        f"/** Why the rules may forbid an action. */\nexport type KnownRefusalCode = {codes};",
        *(declaration(name, schemas[name]) for name in sorted(schemas)),
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    (ROOT / TARGET).write_text(generated(), encoding="utf-8")
