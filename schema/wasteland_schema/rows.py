"""What a row of the table of operations, or of the list of reference tables, looks like."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from types import ModuleType
from typing import Any


@dataclass(frozen=True)
class Operation:
    """One engine function, `(request, budget) -> result`.

    Both transports, their descriptions and `batch` are derived from its name, annotations and docstring.
    """

    function: Callable[..., Any]
    example: dict[str, Any]
    """A small input, as JSON, that the rules accept."""
    query: bool = False
    """Whether it neither rolls dice nor changes anyone, so that a client may cache it."""


@dataclass(frozen=True)
class Table:
    """A table that the engine reads, served as reference. The first field of a row is its key."""

    name: str
    description: str
    rows: Iterable[Any]


@dataclass(frozen=True, kw_only=True)
class Area:
    """One part of one game."""

    game: str
    title: str
    glossaries: tuple[ModuleType, ...] = ()
    """Modules whose `Rule`, `Purpose`, `EventKind` and `RefusalCode` constants join the reference."""
    operations: tuple[Operation, ...] = ()
    tables: tuple[Table, ...] = ()
