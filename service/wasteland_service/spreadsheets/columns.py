"""The columns of a table, from the fields of its rows: `damage`, `burst.rounds`, `levels.1.cost`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from wasteland_engine.core.model import Among, evolve
from wasteland_engine.fallout.tables.columns import with_columns
from wasteland_schema.packs.tables import BASED_ON, GROWING_TABLES
from wasteland_schema.shapes import Field, Shape, fields_by_json_name, fields_of
from wasteland_service.spreadsheets.values import plain
from wasteland_service.spreadsheets.words import Words, field_names

Path = tuple[str | int, ...]
"""JSON names, and the numbers of a list's items, from 1."""

_WORD = re.compile(r"[^\W\d_]+|\d+")
_MOST_WORDS = 12
_KEY = Words(["id", "key"])
_BASED_ON = Words([BASED_ON])


@dataclass(frozen=True)
class Column:
    path: Path
    fields: tuple[Field, ...]
    """Those that the path goes through."""

    @property
    def header(self) -> str:
        return ".".join(map(str, self.path))

    @property
    def field(self) -> Field:
        return self.fields[-1]

    def value_in(self, row: Any) -> Any:
        """None if the row lacks what the column is a part of."""
        fields = iter(self.fields)
        for step in self.path:
            if isinstance(step, int):
                row = row[step - 1] if row and len(row) >= step else None
            else:
                row = getattr(row, next(fields).name, None)
        return row


@cache
def based_on(table: str) -> Column:
    shape = Shape(str, optional=True, markers=(Among((table,)),))
    return Column((BASED_ON,), (Field("based_on", BASED_ON, shape, "", None),))


def column_for(header: str, table: str) -> Column | None:
    """Dots, spaces and capitals do not matter: `Burst Rounds` is `burst.rounds`."""
    model = GROWING_TABLES[table].row_type
    words = _WORD.findall(plain(header[:200]))
    if not 0 < len(words) <= _MOST_WORDS:
        return None
    if _BASED_ON.find(header):
        return based_on(table)
    return _column([GROWING_TABLES[table].key] if _KEY.find(header) else words, model)


def _column(words: list[str], model: type) -> Column | None:
    for end in range(len(words), 0, -1):
        if not (name := field_names(model).find("".join(words[:end]))):
            continue
        field, rest = fields_by_json_name(model)[name], words[end:]
        path: Path = (name,)
        if not rest:
            return Column(path, (field,))
        if field.shape.item:
            path += (int(rest.pop(0)) if rest[0].isdecimal() else 1,)
        if field.shape.innermost.is_model and (inner := _column(rest, field.shape.innermost.base)):
            return Column(path + inner.path, (field, *inner.fields))
    return None


@cache
def columns_of(table: str) -> list[Column]:
    """A column for each field that is no object. A list of objects has one, unless every row needs it."""
    return list(_columns(GROWING_TABLES[table].row_type, Column((), ())))


def _columns(model: type, within: Column) -> Iterator[Column]:
    for field in fields_of(model):
        column = Column((*within.path, field.json_name), (*within.fields, field))
        inner = field.shape.innermost
        if inner.is_model and not field.shape.item:
            yield from _columns(inner.base, column)
        elif inner.is_model and field.required:
            yield from _columns(inner.base, Column((*column.path, 1), column.fields))
        else:
            yield column


@cache
def is_worked_out(table: str, fields: tuple[Field, ...]) -> bool:
    """Whether the game fills this field in by itself, as it does a perk's `statBonuses` from its effects."""
    if any(field.required or field.shape.item for field in fields[:-1]) or fields[-1].required:
        return False
    if len(fields) > 1 and is_worked_out(table, fields[:-1]):
        return True
    column, last = Column(tuple(field.json_name for field in fields), fields), fields[-1]
    for row in GROWING_TABLES[table].base_rows.values():
        held = column.value_in(row)
        empty = None if last.shape.optional else last.default
        other = (held or 0) + 1 if last.shape.base is int else empty
        if (changed := _with(row, fields, other)) != row and with_columns(changed) == row:
            return True
    return False


def _with(row: Any, fields: tuple[Field, ...], value: Any) -> Any:
    first, rest = fields[0], fields[1:]
    held = getattr(row, first.name)
    if rest and held is None:
        return row
    return evolve(row, **{first.name: _with(held, rest, value) if rest else value})
