"""Write the client's types, and the little of them that it needs at run time, from the OpenAPI description.

It is Python so that `make generate` needs no Node. Fields are described in the OpenAPI file, not again here.
"""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from wasteland_schema.openapi import document
from wasteland_schema.registry import TABLES

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "service/wasteland_service/console/client"
HEADING = "// Written by scripts/generate_typescript.py (`make generate`). Do not edit."
SHARED_FIELDS = ("seed", "askFor", "packs", "rules", "lighting", "inCombat")
CASTS = {"Character": "characters", "AstateCharacter": "astateCharacters", "AstateVehicle": "astateVehicles"}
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


def operations_in(api: Json) -> list[Json]:
    posts = [routes["post"] for _, routes in sorted(api["paths"].items()) if "post" in routes]
    return [each for each in posts if "application/json" in each["requestBody"]["content"]]


def fields_of(message: Json, api: Json) -> Json:
    return dict(api["components"]["schemas"][body_type(message)]["properties"])


def takers_of(field: str, api: Json) -> list[str]:
    return [
        each["operationId"] for each in operations_in(api) if field in fields_of(each["requestBody"], api)
    ]


def casts_in(message: Json, api: Json) -> Json:
    kinds = {
        name: re.sub(r"(Input)?\b\W.*|Input$", "", type_of(each))
        for name, each in fields_of(message, api).items()
    }
    return {name: CASTS[kind] for name, kind in kinds.items() if kind in CASTS}


def types(api: Json) -> list[str]:
    schemas = api["components"]["schemas"]
    tables = [
        table_member(path, routes["get"])
        for path, routes in sorted(api["paths"].items())
        if path.removeprefix("/v1/reference/") in TABLES
    ]
    rolling = takers_of("seed", api)
    codes = literals(sorted(row.code for row in TABLES["refusal-codes"].rows))
    return [
        interface(
            "Operations", "Each operation's input and result.", map(operation_member, operations_in(api))
        ),
        interface("Tables", "Each reference table and its filters.", tables),
        f"/** The operations that take a seed. */\nexport const ROLLING: readonly {json.dumps(rolling)};",
        f"/** Why the rules may forbid an action. */\nexport type KnownRefusalCode = {codes};",
        *(declaration(name, schemas[name]) for name in sorted(schemas)),
    ]


def constant(name: str, description: str, members: Json) -> str:
    lines = "".join(f"  {key}: {json.dumps(value)},\n" for key, value in members.items())
    return f"/** {description} */\nexport const {name} = {{\n{lines}}};"


def shapes(api: Json) -> list[str]:
    schemas = api["components"]["schemas"]
    takers = {field: takers_of(field, api) for field in SHARED_FIELDS}
    where = {
        each["operationId"]: {
            "input": casts_in(each["requestBody"], api),
            "result": casts_in(each["responses"]["200"], api),
        }
        for each in operations_in(api)
    }
    choices = {name: schemas[name]["enum"] for name in sorted(schemas) if "enum" in schemas[name]}
    return [
        constant("SHARED_FIELDS", "The operations that take each field that many share.", takers),
        constant("CASTS", "The fields of each operation that hold characters or vehicles, and which.", where),
        constant("CHOICES", "The values of each closed set.", choices),
    ]


def generated() -> dict[Path, str]:
    api = document("3.1")
    parts = {FOLDER / "schema.d.ts": types(api), FOLDER / "shapes.js": shapes(api)}
    return {path: "\n\n".join([HEADING, *each]) + "\n" for path, each in parts.items()}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
