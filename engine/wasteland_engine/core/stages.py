"""Work that pauses between its stages, where a server may turn to other requests."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Stages = Generator[None, None, T]


def finish(stages: Stages[T]) -> T:
    """Run the stages with no pause."""
    while True:
        try:
            next(stages)
        except StopIteration as end:
            answer: T = end.value
            return answer
