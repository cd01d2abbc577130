"""The seeded dice. Stored seeds and other implementations depend on this: it never changes."""

from collections.abc import Iterator
from hashlib import sha256
from struct import Struct
from typing import Final

_WORDS_OF_BLOCK: Final = Struct(">8I").unpack
_WORD_VALUES: Final = 2**32


class Stream:
    """The dice of one purpose under one seed."""

    __slots__ = ("_block", "_purpose", "_seed", "_words")

    def __init__(self, purpose: str, seed: str) -> None:
        self._purpose = purpose
        self._seed = seed
        self._block = 0
        self._words: Iterator[int] = iter(())

    def draw(self, sides: int) -> int:
        """The next die. Words past the last whole multiple of `sides` are skipped, so no face is favoured."""
        fair_below = _WORD_VALUES - _WORD_VALUES % sides
        while True:
            for word in self._words:
                if word < fair_below:
                    return word % sides + 1
            digest = sha256(f"{self._purpose}:{self._block}:{self._seed}".encode()).digest()
            self._words = iter(_WORDS_OF_BLOCK(digest))
            self._block += 1


def next_seed(seed: str) -> str:
    """The seed that follows this one in a chain of actions."""
    return sha256(f"next:{seed}".encode()).hexdigest()[:32]
