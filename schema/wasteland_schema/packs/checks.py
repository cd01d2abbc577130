"""Checks the rows of a pack once they have all been read, as each may name others."""

from collections.abc import Callable, Iterator
from typing import Any

from wasteland_engine.core.model import Notation
from wasteland_engine.core.text import say
from wasteland_engine.fallout.content import BASE_GAME, Content
from wasteland_schema.packs import character_checks, gear_checks
from wasteland_schema.packs.faults import Fault, numbered
from wasteland_schema.shapes import Shape, fields_of

_CHECKS: dict[str, Callable[[Any, Content], Iterator[Fault]]] = {
    "weapons": gear_checks.weapon_faults,
    "ammunition": gear_checks.ammunition_faults,
    "armor": gear_checks.armor_faults,
    "chems": gear_checks.chem_faults,
    "items": gear_checks.item_faults,
    "traps": gear_checks.trap_faults,
    "creatures": character_checks.creature_faults,
    "perks": character_checks.perk_faults,
    "traits": character_checks.trait_faults,
    "backgrounds": character_checks.background_faults,
    "conditions": character_checks.condition_faults,
}
# A creature's perk is listed once for each rank, and an option twice is twice as likely.
_MAY_REPEAT = ("/perks", "/armorOptions")


def faults_of(table: str, row: Any, content: Content) -> Iterator[Fault]:
    """`content` is the base game with the sound rows of the row's own pack."""
    yield from _cell_faults(row, "")
    if (key := getattr(row, "counts_as", None)) and key not in getattr(BASE_GAME, table):
        yield Fault("/countsAs", say("must be a row of the base game"))
    yield from _CHECKS[table](row, content)


def _cell_faults(model: Any, pointer: str) -> Iterator[Fault]:
    """What no cell of any row may hold: dice that are always negative, or one name twice in a list."""
    kind: type = type(model)
    for field in fields_of(kind):
        if cell := getattr(model, field.name):
            yield from _faults_in(cell, field.shape, f"{pointer}/{field.json_name}")


def _faults_in(cell: Any, shape: Shape, pointer: str) -> Iterator[Fault]:
    if isinstance(cell, tuple) and shape.item:
        for at, item in numbered(cell, pointer):
            if not isinstance(item, str):
                yield from _cell_faults(item, at)
            elif at != f"{pointer}/{cell.index(item)}" and pointer not in _MAY_REPEAT:
                yield Fault(at, say("{value} is listed twice", value=str(item)))
    elif isinstance(cell, str):
        if shape.marker(Notation) and gear_checks.span_of(cell)[1] < 0:
            yield Fault(pointer, say("{dice} is always below 0", dice=cell))
    elif not isinstance(cell, int | float):
        yield from _cell_faults(cell, pointer)
