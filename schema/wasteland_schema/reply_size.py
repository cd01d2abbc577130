"""The limit on a reply's size, held while the reply is written.

A small result can make a vast reply: each roll repeats its subject's ref, and each alias repeats the rolls.
"""

from collections.abc import Callable, Sequence
from typing import Any

import orjson

from wasteland_engine.core.errors import LimitExceeded
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.text import say

DEFAULT_REPLY_BYTES = 16 * 1024 * 1024

# An item takes up to twenty times more memory as a dict than as JSON, so only the first few stay dicts.
_UNWRITTEN_ITEMS = 2_000
_ITEMS_AT_ONCE = 100

Encode = Callable[[Any, "ReplyWriter"], Any]


class ReplyTooLarge(LimitExceeded):
    def __init__(self, maximum: int) -> None:
        detail = say(
            "the reply would be larger than {most:,} bytes; ask for less in one request", most=maximum
        )
        super().__init__("reply_bytes", maximum, detail)


def within_limit(body: bytes, maximum: int) -> bytes:
    if len(body) > maximum:
        raise ReplyTooLarge(maximum)
    return body


class ReplyWriter:
    """Counts one reply as it grows. It never counts too much, so a reply that fits is never refused."""

    __slots__ = ("_items", "_maximum", "_size", "budget")

    def __init__(self, budget: Budget, maximum: int) -> None:
        self.budget = budget
        self._maximum = maximum
        self._size = 0
        self._items = 0

    def items(self, encode: Encode, items: Sequence[Any], work: int) -> Any:
        """A list that is not empty, as something that orjson can write. Each item costs `work`."""
        self.budget.spend_work(len(items) * work)
        self._items += len(items)
        if self._items > _UNWRITTEN_ITEMS:
            return self._written(encode, items)
        encoded = []
        for item in items:  # before Python 3.12, a comprehension costs a call of its own
            encoded.append(encode(item, self))
        return encoded

    def _written(self, encode: Encode, items: Sequence[Any]) -> orjson.Fragment:
        pieces = []
        for start in range(0, len(items), _ITEMS_AT_ONCE):
            before = self._size
            piece = orjson.dumps([encode(item, self) for item in items[start : start + _ITEMS_AT_ONCE]])[1:-1]
            self._size = before  # whatever the items counted of themselves is in the piece
            self.count(len(piece))
            pieces.append(piece)
        return orjson.Fragment(b"[%b]" % b",".join(pieces))

    def text(self, text: str) -> str:
        """A string that aliases may repeat."""
        self.count(len(orjson.dumps(text)))
        return text

    def finish(self, data: object) -> bytes:
        return within_limit(orjson.dumps(data), self._maximum)

    def count(self, size: int) -> None:
        self._size += size
        if self._size > self._maximum:
            raise ReplyTooLarge(self._maximum)
