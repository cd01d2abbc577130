"""Reads what programs are written against, from the outside, in the form that `breaks` compares.

Python is read with `inspect`, not griffe, because `inspect` follows a public name whose module has moved.
"""

import dataclasses
import enum
import inspect
import json
import re
import subprocess
from importlib import import_module
from pathlib import Path

from graphql import build_client_schema, get_introspection_query, print_schema, strip_ignored_characters

from tests.release.breaks import REQUIRED
from tests.support.node import run_node
from tests.support.server import WASTELAND, environment

PUBLIC_MODULES = (
    "wasteland_engine",
    "wasteland_engine.fallout",
    "wasteland_engine.astate",
    "wasteland_schema",
)

_UNLISTED_ROUTES = ("/", "/docs", "/healthz", "/readyz", "/metrics", "/openapi.json", "/openapi-3.0.json")
_BOUNDS = {"string": ("minLength", "maxLength"), "array": ("minItems", "maxItems")}


def graphql_schema(server):
    """The schema without its descriptions, a type to a line."""
    schema = build_client_schema(server.graphql(get_introspection_query(descriptions=False))["data"])
    return "".join(f"{strip_ignored_characters(each)}\n" for each in print_schema(schema).split("\n\n"))


def rest(api):
    """The routes, and the types that they take and return, from the OpenAPI description."""
    surface = {"routes": {}, "enums": {}, "inputs": {}, "results": {}}
    for path, methods in api["paths"].items():
        for method, route in methods.items():
            surface["routes"][f"{method.upper()} {path}"] = _route(route)
    for name, schema in api["components"]["schemas"].items():
        fields, required = schema.get("properties"), schema.get("required", [])
        if "enum" in schema:
            surface["enums"][name] = schema["enum"]
        elif name.endswith("Input"):
            taken = {field: " ".join(_accepted(each)) for field, each in fields.items()}
            surface["inputs"][name] = taken | {REQUIRED: " ".join(required)}
        else:
            surface["results"][name] = {
                field: _returned(each) + " present" * (field in required) for field, each in fields.items()
            }
    return surface


def _route(route):
    parameters = route.get("parameters", [])
    surface = {
        "name": route["operationId"],
        "statuses": " ".join(route["responses"]),
        "result": _returned(_schema_of(route["responses"]["200"])),
        "parameters": {each["name"]: " ".join(_accepted(each["schema"])) for each in parameters},
        REQUIRED: " ".join(each["name"] for each in parameters if each.get("required")),
    }
    if body := route.get("requestBody"):
        surface["input"] = " ".join(_accepted(_schema_of(body)))
    return surface


def _schema_of(body):
    (content,) = body["content"].values()
    return content["schema"]


def _types(schema):
    if "anyOf" in schema:
        return [name for each in schema["anyOf"] for name in _types(each)]
    kind = schema.get("type") or schema["$ref"].rpartition("/")[2]
    return [kind] if isinstance(kind, str) else kind


def _accepted(schema):
    """Each type that may be sent and its bounds, and those of a list's items after `[]`."""
    for kind in _types(schema):
        yield from ("integer", "number") if kind == "number" else (kind,)
        if kind in ("integer", "number", *_BOUNDS):
            least, most = _BOUNDS.get(kind, ("minimum", "maximum"))
            yield f"{schema.get(least, 0 if kind in _BOUNDS else '-inf')}..{schema.get(most, 'inf')}"
    if "items" in schema:
        yield from (f"[]{promise}" for promise in _accepted(schema["items"]))


def _returned(schema):
    """The type as one word, since a reader is broken by any other, and whether it is ever null."""
    types = _types(schema)
    if "items" in schema:
        promises = [f"[]{promise}" for promise in _returned(schema["items"]).split()]
    else:
        promises = ["|".join(kind for kind in types if kind != "null")]
    return " ".join(promises) + " filled" * ("null" not in types)


def pages(server):
    """The routes that the OpenAPI description leaves out, with their status, type and fields."""
    surface = {}
    for path in _UNLISTED_ROUTES:
        reply = server.http.get(path)
        kind = reply.headers["content-type"].partition(";")[0]
        surface[path] = [str(reply.status_code), kind, *(reply.json() if kind == "application/json" else ())]
    return surface


def tables(server):
    """Each reference table's key column and keys. `rest` has the other columns."""
    surface = {}
    for table in server.http.get("/v1/reference").json()["tables"]:
        name, key = table["name"], table["key"]
        rows = server.http.get(f"/v1/reference/{name}").json()["rows"]
        surface[name] = {"key": key, "keys": [str(row[key]) for row in rows]}
    return surface


def command_line(*command):
    """Each command's arguments, read from its help, and those of the commands within it."""
    overview = _help(*command)
    listed = re.split(r"^  (?:COMMAND|ACTION)\n", overview, flags=re.MULTILINE)[1:]
    surface = {" ".join(("wasteland", *command)): arguments(overview)}
    for name in re.findall(r"^ {4}(\w+)", "".join(listed), re.MULTILINE):
        surface |= command_line(*command, name)
    return surface


def _help(*command):
    wide = environment(COLUMNS=1000, NO_COLOR=1)
    return subprocess.check_output([WASTELAND, *command, "--help"], env=wide, text=True)


def arguments(help_text):
    usage = re.match(r"usage: wasteland(?: [a-z]+)* (.*)", help_text)[1]
    surface = {REQUIRED: re.findall(r"--[\w-]+|[A-Z]+", re.sub(r"\[[^]]*]", "", usage))}
    for flag, value in re.findall(r"\[(-[\w-]+) ?([^]]*)]", usage):
        choices = value.strip("{}").split(",") if value.startswith("{") else []
        said = re.search(rf"^  {flag} (?:.|\n(?!  -))*?\(default: (\S+)\)", help_text, re.MULTILINE)
        default = [f"default={said[1]}"] if said else []
        surface[flag] = ["value" if value else "switch", *choices, *default]
    return surface


def settings():
    """The server's variables, with their defaults. A limit's may rise, and a timeout's may be tuned."""
    from wasteland_service.settings import Settings, variables

    surface = dict.fromkeys(variables(), "")
    defaults = Settings.model_construct()
    for name in surface:
        field = name.removeprefix("WASTELAND_").lower()
        if field.startswith("max_"):
            surface[name] = f"1..{getattr(defaults.max, field.removeprefix('max_'))}"
        elif not field.endswith("_timeout"):
            surface[name] = [f"default={json.dumps(getattr(defaults, field), default=str)}"]
    return surface


def library(inputs):
    """The public Python names, by where they are exported. `inputs` names the API's input types."""
    modules = [import_module(name) for name in PUBLIC_MODULES]
    public = {name: getattr(module, name) for module in modules for name in module.__all__}
    return {
        module.__name__: {
            name: exported(getattr(module, name), public, is_input=name in inputs or f"{name}Input" in inputs)
            for name in module.__all__
        }
        for module in modules
    }


def defaults(inputs):
    """What each public input type puts in a field that is left out, over any transport."""
    return {
        name: {
            field.name: [json.dumps(_plain(field.default))]
            for field in dataclasses.fields(value)
            if field.default is not dataclasses.MISSING
        }
        for module in map(import_module, PUBLIC_MODULES)
        for name in module.__all__
        if (name in inputs or f"{name}Input" in inputs)
        and dataclasses.is_dataclass(value := getattr(module, name))
    }


def _plain(value):
    """A default as JSON. A model shows only what it sets, as its own defaults are held under its name."""
    if dataclasses.is_dataclass(value):
        given = ((field, getattr(value, field.name)) for field in dataclasses.fields(value))
        return {field.name: _plain(part) for field, part in given if part != field.default}
    return [_plain(part) for part in value] if isinstance(value, tuple) else value


def exported(value, public, *, is_input):
    """What a program may rely on in one name. Where it is defined, and its annotations, are no part of it."""
    if not isinstance(value, type):
        return {"is": "function", **_call(value)} if callable(value) else {"is": type(value).__name__}
    ancestors = {**public, "Exception": Exception, "ValueError": ValueError, "str": str, "Enum": enum.Enum}
    kinds = [name for name, each in ancestors.items() if each in value.__mro__[1:]]
    if issubclass(value, enum.Enum):
        members = [
            name if name == each.value else f"{name}={each.value}" for name, each in value.__members__.items()
        ]
        return {"is": " ".join(kinds), "members": " ".join(members)}
    if not dataclasses.is_dataclass(value):
        has_signature = value.__init__ is not Exception.__init__
        return {"is": " ".join(["class", *kinds]), **(_call(value) if has_signature else {})}
    traits = [
        "dataclass",
        *["frozen"] * value.__dataclass_params__.frozen,
        *["hashable"] * bool(value.__hash__),
    ]
    surface = {
        "is": " ".join(traits + kinds),
        "fields": " ".join(each.name for each in dataclasses.fields(value)),
    }
    # Only the rules make a result, so it may gain a field with no default.
    if is_input or value.__name__ == "Limits":
        surface[REQUIRED] = _call(value)[REQUIRED]
    return surface


def _call(function):
    """The keywords that it takes, the place of each that may go by position, and those that it must have."""
    takes, required = [], []
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            takes.append("*" if each.kind is each.VAR_POSITIONAL else "**")
            continue
        takes += [f"{each.name}="] * (each.kind is not each.POSITIONAL_ONLY)
        takes += [f"{place}:{each.name}"] * (each.kind is not each.KEYWORD_ONLY)
        required += [each.name] * (each.default is each.empty)
    return {"takes": " ".join(takes), REQUIRED: " ".join(required)}


def typescript(package):
    """What a built `wasteland-client` exports."""
    return json.loads(run_node(Path(__file__).with_name("exports.js"), package))
