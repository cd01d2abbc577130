"""The dice that were supplied for a whole batch, which its steps use up in order."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from wasteland_engine.core.envelope import SuppliedDice
from wasteland_engine.core.model import evolve


class _Entry(NamedTuple):
    dice: SuppliedDice
    place: int
    """Its index in the batch's `dice`."""
    used: int
    """How many faces are gone from its front."""


class SharedDice:
    def __init__(self, dice: Iterable[SuppliedDice]) -> None:
        self._entries = [_Entry(entry, place, 0) for place, entry in enumerate(dice) if entry.faces]

    @property
    def left(self) -> tuple[SuppliedDice, ...]:
        return tuple(entry.dice for entry in self._entries)

    def pointer(self, entry: int, face: int) -> str:
        """Where a face of `left` is in the request."""
        return f"/dice/{self._entries[entry].place}/faces/{self._entries[entry].used + face}"

    def settle(self, unused: tuple[SuppliedDice, ...]) -> tuple[SuppliedDice, ...]:
        """Take back what a step did not use, and return the part that was the step's own.

        A step has its own faces first and ours after them, so ours are the last of any that are left.
        """
        lent = Counter[str]()
        for entry in self._entries:
            lent[entry.dice.purpose] += len(entry.dice.faces)
        spent = lent - Counter({dice.purpose: len(dice.faces) for dice in unused})
        entries = []
        for dice, place, used in self._entries:
            gone = min(spent[dice.purpose], len(dice.faces))
            spent[dice.purpose] -= gone
            if gone < len(dice.faces):
                entries.append(_Entry(evolve(dice, faces=dice.faces[gone:]), place, used + gone))
        self._entries = entries
        return tuple(
            evolve(dice, faces=dice.faces[:own])
            for dice in unused
            if (own := len(dice.faces) - lent[dice.purpose]) > 0
        )
