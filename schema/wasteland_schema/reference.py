"""Reference data: the tables that the engine reads, with the filters that both transports share."""

import hashlib
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any
from weakref import WeakKeyDictionary

import orjson

from wasteland_engine.core import work
from wasteland_engine.core.envelope import RULES_VERSION
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Among, Length, model
from wasteland_engine.core.text import say
from wasteland_engine.fallout.gear.lookup import listed_caliber
from wasteland_schema.edition import Edition
from wasteland_schema.encoding import encoder_of, to_json
from wasteland_schema.envelope import ReferenceInput, input_fields
from wasteland_schema.languages import LANGUAGES, catalog_bytes, catalog_of
from wasteland_schema.listings import listings_of, search_words
from wasteland_schema.names import pascal
from wasteland_schema.packs.choosing import Editions
from wasteland_schema.registry import TABLES, ReferenceTable
from wasteland_schema.running import own_editions, request_from
from wasteland_schema.shapes import fields_of

_TEXT = Length(0, 2_000)


@model
class TableSummary:
    """One table of reference data."""

    name: Annotated[str, "Its name in `/v1/reference/<name>`. In GraphQL it is the same in camelCase."]
    description: Annotated[str, "What it holds."]
    game: Annotated[str, "The game that it belongs to, or `common`."]
    key: Annotated[str, "The field that is unique to each row."]
    row_count: Annotated[int, "How many rows it has."]


@model
class ReferenceIndex:
    """The tables that the rules read."""

    rules_version: Annotated[str, "The version of the rules that the data belongs to."]
    tables: Annotated[tuple[TableSummary, ...], "Every table."]
    languages: Annotated[tuple[str, ...], "The languages that texts can be had in."]


_INDEXES = WeakKeyDictionary[Edition, ReferenceIndex]()


def index_of(edition: Edition) -> ReferenceIndex:
    """Made once for an edition, since a query may ask for it under each of its aliases."""
    if edition not in _INDEXES:
        _INDEXES[edition] = _index(edition)
    return _INDEXES[edition]


def _index(edition: Edition) -> ReferenceIndex:
    tables = tuple(
        TableSummary(
            name=table.name,
            description=_description(table, edition),
            game=table.game,
            key=fields_of(table.row_type)[0].json_name,
            row_count=len(table.keys) + len(edition.added_keys.get(table.name, set()) - set(table.keys)),
        )
        for table in TABLES.values()
    )
    return ReferenceIndex(rules_version=RULES_VERSION, tables=tables, languages=LANGUAGES)


@cache
def filter_of(table: ReferenceTable) -> type:
    """The input type of a table's filters: `keys`, `search`, and each enum, string or boolean column."""
    keys = tuple[Annotated[str, Among((table.name,))], ...]
    hints: dict[str, Any] = {
        "keys": Annotated[keys | None, Length(0, 1_000), "Only the rows with these keys."],
        "search": Annotated[
            str | None, _TEXT, "Only the rows that hold all of these words, in any case or spelling."
        ],
    }
    for column in fields_of(table.row_type):
        base = column.shape.base
        if base in (str, bool) or column.shape.is_choice:
            description = f"Only the rows whose `{column.json_name}` is this."
            hint = (
                Annotated[str | None, _TEXT, description]
                if base is str
                else Annotated[base | None, description]
            )
            hints.setdefault(column.name, hint)
    declared = {
        "__doc__": f"The filters of `{table.name}`.",
        "__annotations__": hints,
        **dict.fromkeys(hints),
    }
    return model(type(f"{pascal(table.name)}Filter", (), declared))


def select(
    table: ReferenceTable, edition: Edition, filters: Any, budget: Budget, copies: int = 1
) -> list[Any]:
    """The rows that pass. The budget pays for reading the table, and for writing some copies of them."""
    wanted = {name: value for name, value in vars(filters).items() if value is not None}
    keys = wanted.pop("keys", None)
    search = wanted.pop("search", "")
    budget.spend_work(len(search) + sum(len(value) for value in wanted.values() if isinstance(value, str)))
    words = search_words(search)
    if caliber := wanted.get("caliber"):
        wanted["caliber"] = listed_caliber(edition.content, caliber) or caliber
    passed = []
    for listing in listings_of(table, edition):
        budget.spend_work(len(listing.rows) * (1 + len(words) + len(wanted)))
        passed += listing.passing(None if keys is None else set(keys), words, wanted)
    budget.spend_work(copies * sum(size for _, size in passed) // work.REFERENCE_BYTES_PER_UNIT)
    return [row for row, _ in passed]


def index_json(data: object = None, editions: Editions | None = None) -> bytes:
    budget = Budget()
    edition, _ = (editions or own_editions(budget)).choose(ReferenceInput, data, budget)
    return to_json(index_of(edition))


def table_json(name: str, filters: Iterable[tuple[str, str]] = ()) -> bytes:
    """A table as REST serves it. The filters are a query string's pairs; a bad one raises `InvalidInput`."""
    return filtered_json(name, from_query_string(filter_of(TABLES[name]), filters))


def filtered_json(name: str, data: object, editions: Editions | None = None) -> bytes:
    """The same, where the filters and the envelope are the fields of one object."""
    table, budget = TABLES[name], Budget()
    edition, rest = (editions or own_editions(budget)).choose(ReferenceInput, data, budget)
    filters = edition.run(request_from, filter_of(table), rest, budget)
    return _written(table, edition, select(table, edition, filters, budget))


def all_json(data: object = None, editions: Editions | None = None) -> bytes:
    """Every table whole, by name. Each is written by itself, so that only one is ever held as objects."""
    budget = Budget()
    edition, rest = (editions or own_editions(budget)).choose(ReferenceInput, data, budget)
    edition.run(request_from, ReferenceInput, rest or {}, budget)  # a filter is refused, not ignored
    tables = {
        name: orjson.Fragment(
            _written(table, edition, (row for each in listings_of(table, edition) for row in each.rows))
        )
        for name, table in TABLES.items()
    }
    return orjson.dumps({"rulesVersion": RULES_VERSION, "languages": LANGUAGES, "tables": tables})


def _written(table: ReferenceTable, edition: Edition, rows: Iterable[Any]) -> bytes:
    about = {"name": table.name, "description": _description(table, edition), "rulesVersion": RULES_VERSION}
    return orjson.dumps({**about, "rows": [*map(encoder_of(table.row_type), rows)]})


@cache
def digest() -> str:
    """A hash of all the base game's reference data, in every language."""
    hashed = hashlib.sha256(index_json() + catalog_bytes())
    for table in TABLES.values():
        hashed.update(orjson.dumps([table.description, *map(encoder_of(table.row_type), table.rows)]))
    return hashed.hexdigest()[:32]


def from_query_string(kind: type, pairs: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """An input as JSON. In a query string, a pack is named by its hash alone."""
    fields = {field.json_name: field for field in (*fields_of(kind), *input_fields(ReferenceInput))}
    data: dict[str, Any] = {}
    for name, text in pairs:
        if name in ("keys", "packs"):
            values = [value.strip() for value in text.split(",") if value.strip()]
            data.setdefault(name, []).extend(
                values if name == "keys" else [{"hash": each} for each in values]
            )
        elif name in fields and name in data:
            raise InvalidInput.at(
                f"/{name}", say("is given twice; only `keys` and `packs` take several values")
            )
        elif name in fields and fields[name].shape.base is bool:
            data[name] = {"true": True, "false": False}.get(text.lower(), text)
        else:
            data[name] = text
    return data


def _description(table: ReferenceTable, edition: Edition) -> str:
    catalog = catalog_of(edition.language)
    return catalog.gettext(table.description) if catalog else table.description
