"""What a row of the table of operations, of the list of reference tables or of the games looks like."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from wasteland_engine.core.glossary import Correction
from wasteland_engine.core.packs import Table as Table
from wasteland_engine.core.stages import Stages
from wasteland_engine.core.trace import Trace


@dataclass(frozen=True)
class Operation:
    """One engine function, `(request, budget) -> result`.

    Both transports, their descriptions and `batch` are derived from its name, annotations and docstring.
    """

    function: Callable[..., Any]
    example: dict[str, Any]
    """A small input, as JSON, that the rules accept."""
    query: bool = False
    """Whether it neither rolls dice that count nor changes anyone, so that a client may cache it."""
    stages: Callable[..., Stages[Any]] | None = None
    """The same function with pauses, `(request, budget, content)`, if it is long and often called."""


@dataclass(frozen=True, kw_only=True)
class Area:
    """One part of one game."""

    game: str
    title: str
    glossaries: tuple[ModuleType | Mapping[str, Any], ...] = ()
    """Modules or dicts whose `Rule`, `Purpose`, `EventKind` and `RefusalCode` join the reference."""
    operations: tuple[Operation, ...] = ()
    tables: tuple[Table, ...] = ()
    are_steps: bool = True
    """Whether its operations can be steps of a `batch`."""


@dataclass(frozen=True, kw_only=True)
class Carried:
    """A type that a batch keeps in a list, and carries from step to step. A step names one by its `ref`."""

    model: type
    field: str
    """The list's name in the batch's input and result."""
    stand_in: str
    """One that has no ref is called this, with its index."""
    description: str
    fill_in: Callable[[Trace, Sequence[Any]], Sequence[Any]] = lambda _trace, sheets: sheets
    """The list as a result gives it if no step touches anyone."""
    always_returned: bool = False
    """Whether the result has the list even if it is empty."""


@dataclass(frozen=True, kw_only=True)
class Company:
    """Those whom an implied list leaves out, but who still bear on the step from a distance."""

    pick: Callable[[Sequence[Any], Sequence[Any]], Sequence[Any]]
    """From those who are in the step, and everyone, to the sheets that join the list."""
    back: Callable[[Any, Any], Any | None]
    """From one's sheet in the batch, and in the result, to what the batch keeps. None if it is unchanged."""
    correction: Correction
    """Before this, a step had no company."""


@dataclass(frozen=True, kw_only=True)
class Implied:
    """A list of characters that a step may leave out, for the batch to supply."""

    field: str
    description: str
    pick: Callable[[Sequence[Any], Sequence[Any]], Sequence[Any]]
    """From those whom the step names, and everyone, to the list."""
    operations: tuple[Callable[..., Any], ...]
    company: Company | None = None
    with_newcomers: bool = False
    """Whether the list, left out or not, also gets those whom earlier steps have made."""


@dataclass(frozen=True, kw_only=True)
class Game:
    """What `batch` must be told of a game, to play its operations without knowing its rules."""

    rules: type
    """The type of its operations' optional rules, which a batch may give once for all its steps."""
    rules_field: str
    rules_description: str
    carried: tuple[Carried, ...]
    implied: tuple[Implied, ...]
