"""Steps through dice as they were typed, and says where it cannot go on. Both dice parsers use it."""

import re
import unicodedata
from typing import Final

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.text import Text, say

MAX_LENGTH: Final = 200

# What word processors and phone keyboards make of the operators.
_OPERATORS: Final = str.maketrans(
    {
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
        **dict.fromkeys("\u00d7\u00b7\u2217\u22c5\u2715\u2716", "*"),
        "\u00f7": "/",
        "\u2264": "<=",
        "\u2265": ">=",
    }
)
_SPACE: Final = re.compile(r"\s*")
_SIGNS: Final = re.compile(r"[\s+-]*")
_NUMBER: Final = re.compile(r"\s*([0-9]+)")
_DICE: Final = re.compile(r"\s*(?:([0-9]+)\s*)?d\s*([0-9]+|%)")
_PART: Final = re.compile(r".[^\s+*/()-]*", re.DOTALL)


class DiceReader:
    """A place in an expression. Patterns are matched against `plain`, which is lower-case and narrow."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self.position = 0
        self.plain = typed.lower()
        self._origins = list(range(len(typed) + 1))
        if not typed.isascii():
            pieces = [unicodedata.normalize("NFKC", each).translate(_OPERATORS).lower() for each in typed]
            self.plain = "".join(pieces)
            # A character may become several, so each plain one remembers the typed one that it came from.
            self._origins = [index for index, piece in enumerate(pieces) for _ in piece] + [len(typed)]

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.plain, self.position)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Step over the pattern, if it comes next."""
        found = self.peek(pattern)
        if found:
            self.position = found.end()
        return found

    def at_end(self) -> bool:
        return self._after_space(self.position) == len(self.plain)

    def sign(self) -> int:
        """What a run of signs comes to: -1 for `+ -`, 1 for `- -`, and 0 if there is none."""
        run = self.peek(_SIGNS)
        if run is None or not run[0].strip():
            return 0
        self.position = run.end()
        return -1 if run[0].count("-") % 2 else 1

    def number(self) -> int | None:
        found = self.take(_NUMBER)
        return int(found[1]) if found else None

    def dice(self) -> tuple[int, int] | None:
        """How many dice come next, and their sides."""
        found = self.take(_DICE)
        if found is None:
            return None
        sides = 100 if found[2] == "%" else int(found[2])
        if sides == 0:
            raise self.fault(say("a die has at least one side"), found.start(), found.end())
        return int(found[1] or "1"), sides

    def as_typed(self, start: int, end: int) -> str:
        """The typed text behind a stretch of the plain text."""
        return self.typed[self._origins[start] : self._origins[end - 1] + 1] if end > start else ""

    def fault(self, why: Text, start: int | None = None, end: int | None = None) -> InvalidInput:
        """An error that quotes a stretch of the text: by default, the word or sign that comes next."""
        first = self._after_space(self.position if start is None else start)
        part = _PART.match(self.plain, first)
        if part is None:
            return InvalidInput.at("", say("{typed!r} ends too soon: {why}", typed=self.typed, why=why))
        quoted = self.as_typed(first, part.end() if end is None else end)
        place = self._origins[first] + 1
        return InvalidInput.at(
            "",
            say(
                "cannot read {quoted!r} at character {place} of {typed!r}: {why}",
                quoted=quoted,
                place=place,
                typed=self.typed,
                why=why,
            ),
        )

    def _after_space(self, position: int) -> int:
        space = _SPACE.match(self.plain, position)
        return space.end() if space else position


def check_length(typed: str) -> None:
    if len(typed) > MAX_LENGTH:
        raise InvalidInput.at("", say("a dice expression has at most {most} characters", most=MAX_LENGTH))
