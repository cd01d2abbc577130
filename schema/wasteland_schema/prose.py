"""The columns of the reference that are written for people, and so are translated."""

from collections.abc import Callable
from dataclasses import is_dataclass
from typing import Any

from wasteland_engine.core.model import evolve

PROSE_COLUMNS = frozenset(("name", "title", "text", "ruling", "gm_notes", "state", "manner"))


def reworded(row: Any, word: Callable[[str], str]) -> Any:
    """The row, with each piece of its prose put through a function."""
    if isinstance(row, tuple):
        return tuple(reworded(each, word) for each in row)
    if not is_dataclass(row):
        return row
    cells = {
        name: word(cell) if name in PROSE_COLUMNS and cell and type(cell) is str else reworded(cell, word)
        for name, cell in vars(row).items()
    }
    return evolve(row, **cells)  # type: ignore[type-var]
