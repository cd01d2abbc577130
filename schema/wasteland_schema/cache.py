"""A cache that is bounded both in entries and in bytes, and is safe between threads."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock
from typing import Generic, Protocol, TypeVar


class Weighed(Protocol):
    @property
    def weight(self) -> int: ...


T = TypeVar("T", bound=Weighed)


class BoundedCache(Generic[T]):
    """Forgets first what was used longest ago."""

    def __init__(self, most_entries: int, most_weight: int) -> None:
        self._most_entries = most_entries
        self._most_weight = most_weight
        self._entries: OrderedDict[Hashable, T] = OrderedDict()
        self._weight = 0
        self._lock = Lock()

    def get(self, key: Hashable) -> T | None:
        with self._lock:
            value = self._entries.get(key)
            if value is not None:
                self._entries.move_to_end(key)
            return value

    def put(self, key: Hashable, value: T) -> T:
        """Keep a value, unless it alone is too heavy, and return it."""
        with self._lock:
            if key not in self._entries and value.weight <= self._most_weight:
                self._entries[key] = value
                self._weight += value.weight
                self._forget_down_to(self._most_weight)
        return value

    def make_room(self, weight: int) -> None:
        """Forget now what a value of this weight would push out, so that it is built in their memory."""
        with self._lock:
            if weight <= self._most_weight:
                self._forget_down_to(self._most_weight - weight)

    def _forget_down_to(self, weight: int) -> None:
        while len(self._entries) > self._most_entries or self._weight > weight:
            self._weight -= self._entries.popitem(last=False)[1].weight
