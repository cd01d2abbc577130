"""Small helpers for the sentences in a result."""

import unicodedata
from collections.abc import Sequence

# These reverse the direction of whatever follows them, past the end of the name.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def one_line(name: str) -> str:
    """A client's text, fit to stand in a one-line sentence."""
    if name.isprintable():
        return name
    kept = (" " if unicodedata.category(c) == "Cc" else c for c in name if c not in _DIRECTION_CONTROLS)
    return " ".join("".join(kept).split())


def count(amount: int, noun: str, plural: str = "") -> str:
    """`1 round`, `2 rounds`."""
    return f"{amount:,} {noun if amount == 1 else plural or noun + 's'}"


def listing(items: Sequence[str]) -> str:
    """`a`, `a and b`, `a, b and c`."""
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
