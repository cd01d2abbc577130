"""The OpenAPI description of REST: 3.1, and 3.0.3 for the generators that cannot read that."""

from functools import cache
from typing import Literal

from wasteland_engine.core.version import VERSION
from wasteland_schema.contents import GROUPS, listed_operations
from wasteland_schema.endpoints import Endpoint
from wasteland_schema.envelope import Envelope
from wasteland_schema.json_schema import Json, Schemas
from wasteland_schema.names import pascal
from wasteland_schema.pack_import import IMPORT_PATH, TEMPLATE_PATH, XLSX, ImportedPack, PackFileProblems
from wasteland_schema.problems import ProblemDetails, title_of
from wasteland_schema.reference import ReferenceIndex, filter_of
from wasteland_schema.registry import TABLES, ReferenceTable
from wasteland_schema.shapes import Shape, fields_by_json_name, fields_of

_ABOUT = """\
A stateless referee for the Fallout d100 and a|state tabletop games. Send characters and an action, and get \
back what happened, every die and modifier behind it, and the changed characters.

**The five core operations** are `attack`, `burst`, `throw`, `poisonTick` and `levelUp`. They head the \
first three groups below.

**A whole fight** is `startFight`; then `fightOptions` and `act` for a player's turn, or `autoPlay` for \
those who play themselves; and then `endFight`. The `fight` goes in and comes back.

Each operation has an example that runs as it is. A returned character can be sent back unchanged. A `null` \
in an input counts as absent. The bounds shown are the default limits, which an operator may change."""
_REFERENCE = "Reference"
_HOMEBREW = "Homebrew"
_TAGS = GROUPS | {
    _REFERENCE: "The tables that the rules read, such as weapons, perks and creatures.",
    _HOMEBREW: "A pack of your own weapons, perks and creatures, from a spreadsheet.",
}
_FILE = {"schema": {"type": "string", "format": "binary"}}
_LANGUAGE = fields_by_json_name(Envelope)["language"]

# Each status, with its name, its meaning, and the code and detail of an example.
_ERRORS = {
    400: ("NotJson", "The body is not JSON.", "BAD_USER_INPUT", "the body is not JSON"),
    401: ("Unauthenticated", "This server asks for an API key.", "UNAUTHENTICATED", "an API key is needed"),
    409: ("Refused", "The rules forbid it.", "NOT_ENOUGH_ACTION_POINTS", "needs 5 AP, has 3"),
    413: ("TooLarge", "The body is past the limit.", "LIMIT_EXCEEDED", "the body is too large"),
    415: ("UnsupportedMediaType", "The body's type cannot be read.", "UNSUPPORTED_MEDIA_TYPE", "send JSON"),
    422: (
        "Malformed",
        "The input is malformed, or past a limit.",
        "BAD_USER_INPUT",
        "/seed: must be a string",
    ),
    429: ("RateLimited", "Too many requests: see `Retry-After`.", "LIMIT_EXCEEDED", "too many requests"),
}
_OTHER_ERROR = {"$ref": "#/components/responses/Problem"}


@cache
def document(version: Literal["3.1", "3.0"] = "3.1") -> Json:
    schemas = Schemas(legacy=version == "3.0")
    paths = {f"/v1/{row.path}": {"post": _operation(row, schemas)} for row in listed_operations()}
    paths["/v1/reference"] = {"get": _index(schemas)}
    paths |= {f"/v1/reference/{name}": {"get": _table(table, schemas)} for name, table in TABLES.items()}
    paths["/v1/reference/all"] = {"get": _all_tables(schemas)}
    paths |= {IMPORT_PATH: {"post": _import(schemas)}, TEMPLATE_PATH: {"get": _template()}}
    responses = _error_responses(schemas)
    return {
        "openapi": "3.0.3" if version == "3.0" else "3.1.0",
        "info": {
            "title": "Wasteland Rules",
            "version": VERSION,
            "description": _ABOUT,
            "license": {"name": "MIT"},
        },
        "servers": [{"url": "/"}],
        "security": [{}, {"bearer": []}, {"apiKey": []}],
        "tags": [{"name": name, "description": text} for name, text in _TAGS.items()],
        "paths": paths,
        "components": {
            "schemas": dict(sorted(schemas.named.items())),
            "responses": responses,
            "securitySchemes": {
                "bearer": {
                    "type": "http",
                    "scheme": "bearer",
                    "description": "An API key, if one is asked for.",
                },
                "apiKey": {"type": "apiKey", "in": "header", "name": "X-API-Key"},
            },
        },
    }


def _operation(endpoint: Endpoint, schemas: Schemas) -> Json:
    body = {"schema": schemas.of(Shape(endpoint.input), is_input=True), "example": endpoint.example}
    result = schemas.of(Shape(endpoint.result), is_input=False)
    return {
        "operationId": endpoint.name,
        "tags": [endpoint.area],
        "summary": _first_sentence(endpoint.description),
        "description": endpoint.description,
        "requestBody": {"required": True, "content": {"application/json": body}},
        "responses": {"200": _success("The result.", result), **_errors(*_ERRORS)},
    }


def _index(schemas: Schemas) -> Json:
    schema = schemas.of(Shape(ReferenceIndex), is_input=False)
    return _cacheable("reference", "Lists the tables that the rules read.", schema, [])


def _all_tables(schemas: Schemas) -> Json:
    tables = {name: {"$ref": f"#/components/schemas/{pascal(name)}Table"} for name in TABLES}
    index = schemas.named[ReferenceIndex.__name__]["properties"]
    properties = {
        "rulesVersion": index["rulesVersion"],
        "languages": index["languages"],
        "tables": _named_object("ReferenceTables", "Every table, by its name.", tables, schemas),
    }
    schema = _named_object("AllReference", "All the data that the rules read.", properties, schemas)
    return _cacheable("allReference", "Gives every table whole, under one ETag.", schema, [])


def _table(table: ReferenceTable, schemas: Schemas) -> Json:
    rows = schemas.of(Shape(tuple, item=Shape(table.row_type)), is_input=False)
    properties = {
        "name": {"description": "The table's name.", "type": "string"},
        "description": {"description": "What it holds.", "type": "string"},
        "rulesVersion": {"description": "The version of the rules that it belongs to.", "type": "string"},
        "rows": {"description": "The rows that pass the filters.", **rows},
    }
    filters = [
        {
            "name": field.json_name,
            "in": "query",
            "description": field.description,
            "schema": schemas.of(field.shape, is_input=True),
            **({"example": [table.keys[0]]} if field.name == "keys" else {}),
        }
        for field in fields_of(filter_of(table))
    ]
    schema = _named_object(f"{pascal(table.name)}Table", table.description, properties, schemas)
    return _cacheable(f"reference{pascal(table.name)}", table.description, schema, filters)


def _named_object(name: str, description: str, properties: Json, schemas: Schemas) -> Json:
    assert name not in schemas.named, f"the type {name} is defined twice"
    schemas.named[name] = {
        "description": description,
        "type": "object",
        "properties": properties,
        "required": [*properties],
    }
    return {"$ref": f"#/components/schemas/{name}"}


def _cacheable(name: str, description: str, schema: Json, parameters: list[Json]) -> Json:
    text = {"type": "string"}
    etag = {"ETag": {"description": "Changes only when the data does.", "schema": text}}
    held = {"name": "If-None-Match", "in": "header", "description": "The ETag of a copy.", "schema": text}
    language = {"name": "language", "in": "query", "description": _LANGUAGE.description, "schema": text}
    packs = {
        "name": "packs",
        "in": "query",
        "description": "The hashes of packs that the server knows. To send content, POST the same as JSON.",
        "schema": {"type": "array", "items": text},
    }
    return {
        "operationId": name,
        "tags": [_REFERENCE],
        "summary": _first_sentence(description),
        "description": description,
        "parameters": [*parameters, language, packs, held],
        "responses": {
            "200": _success("The data.", schema) | {"headers": etag},
            "304": {"description": "The client's copy is current."},
            **_errors(401, 409, 422, 429),
        },
    }


def _import(schemas: Schemas) -> Json:
    summary = "Reads a GM's spreadsheet, or checks a JSON pack"
    parameters = {
        "file": "The file's name, which ends in .xlsx, .ods, .csv or .json. A CSV is named after its table.",
        "name": "The name of a spreadsheet's pack. Left out, it is the file's.",
    }
    problems = {"application/problem+json": {"schema": schemas.of(Shape(PackFileProblems), is_input=False)}}
    return {
        "operationId": "importPack",
        "tags": [_HOMEBREW],
        "summary": summary,
        "description": f"{summary}. The body is the file. Nothing is kept: send `content` in `packs`.",
        "parameters": [
            {
                "name": name,
                "in": "query",
                "required": name == "file",
                "description": text,
                "schema": {"type": "string"},
            }
            for name, text in parameters.items()
        ],
        "requestBody": {"required": True, "content": {"application/octet-stream": _FILE}},
        "responses": {
            "200": _success("The pack.", schemas.of(Shape(ImportedPack), is_input=False)),
            "422": {"description": "The file has problems, or is past a limit.", "content": problems},
            **_errors(401, 413, 429),
        },
    }


def _template() -> Json:
    summary = "Gives a workbook in which to write a pack"
    return {
        "operationId": "packTemplate",
        "tags": [_HOMEBREW],
        "summary": summary,
        "description": f"{summary}, with a sheet for each table.",
        "responses": {"200": {"description": "The workbook.", "content": {XLSX: _FILE}}, **_errors(401, 429)},
    }


def _success(description: str, schema: Json) -> Json:
    return {"description": description, "content": {"application/json": {"schema": schema}}}


def _errors(*statuses: int) -> Json:
    known = {str(status): {"$ref": f"#/components/responses/{_ERRORS[status][0]}"} for status in statuses}
    return known | {"default": _OTHER_ERROR}


def _error_responses(schemas: Schemas) -> Json:
    problem = {"schema": schemas.of(Shape(ProblemDetails), is_input=False)}
    responses = {
        "Problem": {"description": "Any other error.", "content": {"application/problem+json": problem}}
    }
    for status, (name, meaning, code, detail) in _ERRORS.items():
        example = {
            "type": "about:blank",
            "title": title_of(status),
            "status": status,
            "code": code,
            "detail": detail,
        }
        content = {"application/problem+json": problem | {"example": example}}
        responses[name] = {"description": meaning, "content": content}
    return responses


def _first_sentence(text: str) -> str:
    return text.partition("\n")[0].partition(". ")[0].removesuffix(".")
