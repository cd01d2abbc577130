"""Every small change that can be made to one cell of a reference table."""

import re
from functools import cache
from typing import NamedTuple

from wasteland_conformance.cases import DISPLAY_TEXT
from wasteland_engine.core.model import evolve
from wasteland_schema.registry import TABLES
from wasteland_schema.shapes import Field, fields_of

# These, like the tables of the game `common`, list our own terms.
VOCABULARIES = ("creature-attacks", "effect-targets", "effect-circumstances")
# No book has these. test_creation.py holds each sheet to its build.
OUR_OWN = ("ready-made-characters",)
GAME_TABLES = [
    name for name, table in TABLES.items() if table.game != "common" and name not in VOCABULARIES + OUR_OWN
]
PROSE = DISPLAY_TEXT | {"name", "state", "manner", "ruling", "gmNotes"}
# No book gives an effect's `order`. Where it changes a figure, test_changed_effects.py holds it.
# Nor does one give `countsAs`, which follows from other tables. tests/schema/packs/test_copies.py holds that.
_NOT_IN_THE_BOOKS = PROSE | {"order", "countsAs"}

_DICE = re.compile(r"\d[\dd+-]*")


class Change(NamedTuple):
    table: str
    key: str
    column: Field
    value: object
    """What the whole column holds afterwards, however deep the change lies."""
    what: str

    def __str__(self):
        return f"{self.table}/{self.key}: {self.column.json_name}{self.what}"

    def made_to(self, row):
        return _with(row, self.column, self.value)


def changes_to(table):
    """Each change to each cell of a table that is not prose."""
    for column in _columns(table.row_type):
        cells = [getattr(row, column.name) for row in table.rows]
        for key, cell in zip(table.keys, cells, strict=True):
            for what, value in _changes(cell, column.shape, cells):
                yield Change(table.name, key, column, value, what)


@cache
def _columns(model):
    return [field for field in fields_of(model) if field.json_name not in _NOT_IN_THE_BOOKS]


def _changes(cell, shape, peers):
    """Pairs of a description and a changed cell. `peers` is what other rows hold in the same place."""
    if cell is None:
        yield " filled in", _another(None, shape, peers)
        return
    if shape.optional:
        yield " emptied", None
    if shape.item:
        yield from _changed_lists(cell, shape.item, [member for peer in peers for member in peer or ()])
    elif shape.is_model:
        for field in _columns(shape.base):
            inner_peers = [getattr(peer, field.name) for peer in peers if peer is not None]
            for what, value in _changes(getattr(cell, field.name), field.shape, inner_peers):
                yield f".{field.json_name}{what}", _with(cell, field, value)
    else:
        yield from ((f" from {cell} to {value}", value) for value in _neighbours(cell, shape, peers))


def _changed_lists(members, shape, peers):
    yield " lengthened", (*members, _another(None, shape, [peer for peer in peers if peer not in members]))
    for index, member in enumerate(members):
        before, after = members[:index], members[index + 1 :]
        yield f".{index} removed", (*before, *after)
        for what, value in _changes(member, shape, peers):
            yield f".{index}{what}", (*before, value, *after)


def _neighbours(cell, shape, peers):
    if shape.base is bool:
        return [not cell]
    if shape.base in (int, float):
        return [cell + 1, cell - 1]
    if shape.base is str and _DICE.fullmatch(cell):  # more dice, larger dice, a larger bonus
        raised = [f"{cell[: n.start()]}{int(n[0]) + 1}{cell[n.end() :]}" for n in re.finditer(r"\d+", cell)]
        return raised + ([f"{cell}+1"] if re.search(r"d\d+$", cell) else [])
    return [_another(cell, shape, peers)]


def _another(cell, shape, peers):
    """A value other than `cell` that is not empty, zero or false: another row's, if there is one."""
    choices = shape.base if shape.is_choice else ()
    if found := next((value for value in (*peers, *choices) if value and value != cell), None):
        return found
    if shape.item:
        return (_another(None, shape.item, ()),)
    if shape.is_model:
        return shape.base(**{field.name: _another(None, field.shape, ()) for field in fields_of(shape.base)})
    return f"{cell or ''}1" if shape.base is str else shape.base(1)


def _with(original, field, value):
    """A copy that skips the model's own checks, so that they do not stand in for a case."""
    return evolve(original, **{field.name: value})
