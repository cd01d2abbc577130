"""The columns of the reference that are written for people, and so are translated."""

from collections.abc import Callable
from dataclasses import is_dataclass
from gettext import NullTranslations
from typing import Any

from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import named
from wasteland_engine.fallout.content import CREATURE
from wasteland_engine.fallout.tables.creatures import Creature

PROSE_COLUMNS = frozenset(("name", "title", "text", "ruling", "gm_notes", "state", "manner"))


def context_in(row: Any, column: str) -> str:
    """That of a cell's message, if it has one."""
    return CREATURE if column == "name" and isinstance(row, Creature) else ""


def translated(catalog: NullTranslations | None, words: str, context: str) -> str:
    return named(None, words, context=context).worded_in(catalog)


def reworded(row: Any, word: Callable[[str, str], str]) -> Any:
    """The row, with each piece of its prose and that piece's context put through a function."""
    if isinstance(row, tuple):
        return tuple(reworded(each, word) for each in row)
    if not is_dataclass(row):
        return row
    cells = {
        name: word(cell, context_in(row, name))
        if name in PROSE_COLUMNS and cell and type(cell) is str
        else reworded(cell, word)
        for name, cell in vars(row).items()
    }
    return evolve(row, **cells)  # type: ignore[type-var]
