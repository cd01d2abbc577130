"""Every operation and every reference table, by name. A name that is used twice stops the import."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from wasteland_engine.core.model import Among
from wasteland_schema.areas import AREAS
from wasteland_schema.areas.common import AREA as COMMON
from wasteland_schema.batch import batch_endpoint
from wasteland_schema.batch.types import BatchTypes
from wasteland_schema.edition import in_use
from wasteland_schema.endpoints import Endpoint, endpoint_of
from wasteland_schema.fight import fight_endpoints
from wasteland_schema.glossaries import glossary_tables
from wasteland_schema.names import input_name
from wasteland_schema.rows import Area, Table
from wasteland_schema.shapes import Shape, fields_of, types_within

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True, eq=False)
class ReferenceTable:
    """A table with its rows read, and the key of each as text."""

    name: str
    description: str
    game: str
    row_type: type
    rows: tuple[Any, ...]
    keys: tuple[str, ...]


def by_name(what: str, members: Iterable[T], name_of: Callable[[T], str]) -> dict[str, T]:
    named: dict[str, T] = {}
    for member in members:
        name = name_of(member)
        if name in named:
            raise ValueError(f"{what} {name!r} is defined twice: {named[name]!r} and {member!r}")
        named[name] = member
    return named


def _read(table: Table, area: Area) -> ReferenceTable | None:
    rows = tuple(table.rows)
    if not rows:
        return None
    row_type: type = type(rows[0])
    key = fields_of(row_type)[0].name
    keyed = by_name(f"in the table {table.name!r}, the key", rows, lambda row: str(getattr(row, key)))
    return ReferenceTable(
        name=table.name,
        description=table.description,
        game=area.game,
        row_type=row_type,
        rows=rows,
        keys=tuple(keyed),
    )


def _tables() -> dict[str, ReferenceTable]:
    common_first = sorted(AREAS, key=lambda area: area is not COMMON)
    tables = [_read(table, COMMON) for table in glossary_tables(common_first)]
    tables += [_read(table, area) for area in AREAS for table in area.tables]
    return by_name("the table", filter(None, tables), lambda table: table.name)


def _operations() -> dict[str, Endpoint]:
    endpoints = [endpoint_of(operation, area) for area in AREAS for operation in area.operations]
    batch = BatchTypes([endpoint for endpoint in endpoints if endpoint.is_step])
    endpoints += [*fight_endpoints(batch), batch_endpoint(batch)]
    return by_name("the operation", endpoints, lambda endpoint: endpoint.name)


TABLES = _tables()
OPERATIONS = _operations()

INPUT_TYPES = types_within(endpoint.input for endpoint in OPERATIONS.values())
OUTPUT_TYPES = types_within(
    [*(endpoint.result for endpoint in OPERATIONS.values()), *(table.row_type for table in TABLES.values())]
)
by_name("the type", dict.fromkeys(INPUT_TYPES + OUTPUT_TYPES), lambda type_: type_.__name__)
by_name("the input type", [type_ for type_ in INPUT_TYPES if Shape(type_).is_model], input_name)


def keys_among(among: Among) -> list[str]:
    """The values that a field with this marker accepts."""
    added = in_use().added_keys
    return [*base_keys_among(among), *(key for name in among.tables for key in sorted(added.get(name, ())))]


def base_keys_among(among: Among) -> list[str]:
    return [*(key for name in among.tables if name in TABLES for key in TABLES[name].keys), *among.also]
