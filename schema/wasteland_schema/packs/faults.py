"""What is wrong with a row beyond any one cell, and the sound part of a row that has bad cells."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import MISSING
from typing import Any, NamedTuple, TypeVar

from wasteland_engine.core.text import Text, say
from wasteland_schema.shapes import Shape, fields_of

T = TypeVar("T")
_COLUMN = re.compile(r"`(\w+)`")


class Fault(NamedTuple):
    pointer: str
    """Within the row."""
    why: Text

    def follows_from(self, bad: Set[str]) -> bool:
        """Whether it is about a bad cell: its own, or one that it names, and so may be only an echo."""
        holder = self.pointer.rpartition("/")[0]
        named = [f"{at}/{name}" for name in _COLUMN.findall(self.why.english()) for at in ("", holder)]
        return any(f"{each}/".startswith(f"{cell}/") for cell in (self.pointer, *named) for each in bad)


def within(pointer: str, faults: Iterable[Fault]) -> Iterator[Fault]:
    return (Fault(pointer + each.pointer, each.why) for each in faults)


def numbered(items: Sequence[T | None] | None, pointer: str) -> Iterator[tuple[str, T]]:
    """Each sound item of a list, with its pointer."""
    return ((f"{pointer}/{place}", item) for place, item in enumerate(items or ()) if item is not None)


def repeats(items: Sequence[Any] | None, pointer: str, field: str) -> Iterator[Fault]:
    """The items that have the same in this field as an earlier one."""
    seen = set()
    for at, item in numbered(items, pointer):
        if (value := getattr(item, field)) in seen:
            yield Fault(f"{at}/{field}", say("{value} is listed twice", value=str(value)))
        seen.add(value)


def sound_part(cells: dict[str, Any], model: type, bad: Set[str], pointer: str = "") -> Any:
    """A model whose bad cells are left out. The decoder has vouched for all the others.

    An item of a list that has a bad cell is None, so that the rest keep their places.
    """
    values = {}
    for field in fields_of(model):
        value = _sound(cells.get(field.json_name), field.shape, bad, f"{pointer}/{field.json_name}")
        if value is None and field.required and pointer:
            return None
        values[field.name] = field.default if value is None and field.default is not MISSING else value
    part: Any = object.__new__(model)
    vars(part).update(values)
    return part


def _sound(cell: Any, shape: Shape, bad: Set[str], pointer: str) -> Any:
    if cell is None or pointer in bad:
        return None
    if shape.item:
        spoilt = {each.rpartition("/")[0] for each in bad}
        items = [(f"{pointer}/{place}", item) for place, item in enumerate(cell)]
        return tuple(None if at in spoilt else _sound(item, shape.item, bad, at) for at, item in items)
    return sound_part(cell, shape.base, bad, pointer) if shape.is_model else shape.base(cell)
