"""Reference data: the tables that the engine reads, with the filters that both transports share."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated, Any

import orjson

from wasteland_engine.core import work
from wasteland_engine.core.envelope import RULES_VERSION
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Among, Length, model
from wasteland_engine.core.spelling import fold, name_key
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.gear.lookup import listed_caliber
from wasteland_schema.encoding import encoder_of, to_json
from wasteland_schema.names import pascal
from wasteland_schema.registry import TABLES, ReferenceTable
from wasteland_schema.running import request_from
from wasteland_schema.shapes import fields_by_json_name, fields_of

_TEXT = Length(0, 2_000)
# Signs and full stops that belong to a figure stay, as in "-10", "1d6-2" and ".45".
_PUNCTUATION = re.compile(r'["_,;:!?()\u3001]|\.(?![0-9])|(?<=[a-z])-|(?<=[0-9])-(?=[a-z])')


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


INDEX = ReferenceIndex(
    rules_version=RULES_VERSION,
    tables=tuple(
        TableSummary(
            name=table.name,
            description=table.description,
            game=table.game,
            key=fields_of(table.row_type)[0].json_name,
            row_count=len(table.rows),
        )
        for table in TABLES.values()
    ),
)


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


def select(table: ReferenceTable, filters: Any, budget: Budget, copies: int = 1) -> list[Any]:
    """The rows that pass. The budget pays for reading the table, and for writing some copies of them."""
    wanted = {name: value for name, value in vars(filters).items() if value is not None}
    keys = set(wanted.pop("keys", table.keys))
    search = wanted.pop("search", "")
    budget.spend_work(len(search) + sum(len(value) for value in wanted.values() if isinstance(value, str)))
    words = [_readings(word) for word in set(search.casefold().split())]
    budget.spend_work(len(table.rows) * (1 + len(words) + len(wanted)))
    columns = [(_column(table, name), _comparable(name, value)) for name, value in wanted.items()]
    texts = _texts_and_sizes(table)
    passed = [
        (row, size)
        for place, (row, (text, bare, size)) in enumerate(zip(table.rows, texts, strict=True))
        if table.keys[place] in keys
        and all(start in bare or any(each in text for each in readings) for readings, start in words)
        and all(cells[place] == value for cells, value in columns)
    ]
    budget.spend_work(copies * sum(size for _, size in passed) // work.REFERENCE_BYTES_PER_UNIT)
    return [row for row, _ in passed]


def index_json() -> bytes:
    return to_json(INDEX)


def table_json(name: str, filters: Iterable[tuple[str, str]] = ()) -> bytes:
    """A table as REST serves it. The filters are a query string's pairs; a bad one raises `InvalidInput`."""
    table, budget = TABLES[name], Budget()
    kind = filter_of(table)
    decoded = request_from(kind, _from_query_string(kind, filters), budget)
    rows = [*map(encoder_of(table.row_type), select(table, decoded, budget))]
    return orjson.dumps(
        {"name": name, "description": table.description, "rulesVersion": RULES_VERSION, "rows": rows}
    )


@cache
def digest() -> str:
    """A hash of all the reference data."""
    hashed = hashlib.sha256(index_json())
    for table in TABLES.values():
        hashed.update(orjson.dumps([table.description, *map(encoder_of(table.row_type), table.rows)]))
    return hashed.hexdigest()[:32]


def _from_query_string(kind: type, pairs: Iterable[tuple[str, str]]) -> dict[str, Any]:
    fields = fields_by_json_name(kind)
    data: dict[str, Any] = {}
    for name, text in pairs:
        if name == "keys":
            data.setdefault(name, []).extend(key.strip() for key in text.split(",") if key.strip())
        elif name in fields and name in data:
            raise InvalidInput.at(f"/{name}", "is given twice; only `keys` takes several values")
        elif name in fields and fields[name].shape.base is bool:
            data[name] = {"true": True, "false": False}.get(text.lower(), text)
        else:
            data[name] = text
    return data


def _readings(typed: str) -> tuple[set[str], str]:
    """A word as it may be found in a row's text, and as it may start one of its bare words."""
    # As typed counts too, since half a word ("armou") does not fold. "first-aid" may be two words.
    folded = fold(typed)
    apart = " ".join(_PUNCTUATION.sub(" ", folded).split())
    return {typed, folded, apart or folded}, _bare_words(folded) or folded


def _bare_words(folded: str) -> str:
    """Each word less its punctuation, after a space, lest "tea" be found in "desert-eagle"."""
    return "".join(f" {word}" for word in _PUNCTUATION.sub("", folded).split())


def _comparable(column: str, value: object) -> object:
    """A cell or a filter, in the form in which they are compared. Only a name can spare its punctuation."""
    if not isinstance(value, str):
        return value
    if column == "caliber":
        return listed_caliber(BASE_GAME, value) or value
    return name_key(value) if column == "name" else fold(value)


@cache
def _column(table: ReferenceTable, name: str) -> list[object]:
    return [_comparable(name, getattr(row, name)) for row in table.rows]


@cache
def _texts_and_sizes(table: ReferenceTable) -> list[tuple[str, str, int]]:
    """For each row, the text that `search` looks in, its bare words, and the bytes that it takes to write."""
    encoded = map(encoder_of(table.row_type), table.rows)
    texts = (("\n".join(_strings(row)), len(orjson.dumps(row))) for row in encoded)
    return [(f"{fold(text)}\n{text.casefold()}", _bare_words(fold(text)), size) for text, size in texts]


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _strings(member)
