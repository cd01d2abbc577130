"""Counting the ways in which dice can fall, in whole numbers."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from math import log2, prod
from operator import sub
from typing import NamedTuple

from wasteland_engine.core.notation import DiceGroup

Groups = tuple[DiceGroup, ...]


class Histogram(NamedTuple):
    """`ways[i]` counts the falls that come to `lowest + i`."""

    lowest: int
    ways: list[int]


def falls(groups: Groups) -> int:
    """All the ways in which these dice can fall."""
    return prod([sides**number for number, sides, _ in groups])


def extremes(groups: Groups) -> tuple[int, int]:
    """The lowest and the highest that these dice can come to."""
    lowest = sum([number if sign > 0 else -number * sides for number, sides, sign in groups])
    return lowest, lowest + span(groups) - 1


def span(groups: Groups) -> int:
    return 1 + sum([number * (sides - 1) for number, sides, _ in groups])


def bits(groups: Groups) -> float:
    """The size of `falls`, without working it out."""
    return sum([number * log2(sides) for number, sides, _ in groups])


def growth(wanted: Iterable[Groups]) -> Iterator[tuple[Groups, Groups, Groups]]:
    """Each set of dice, a smaller one before it to start from, and the dice to add to that.

    A burst wants the same dice for one round, two rounds and so on, so each costs only one round more.
    """
    latest: dict[tuple[tuple[int, int], ...], Groups] = {}
    for groups in sorted(set(wanted)):
        shape = tuple([(sides, sign) for _, sides, sign in groups])
        start = latest.get(shape, ())
        pairs = zip(groups, start, strict=False)
        extra = tuple([new._replace(number=new.number - old.number) for new, old in pairs])
        if not start or any(group.number < 0 for group in extra):
            start, extra = (), groups
        latest[shape] = groups
        yield groups, start, extra


def histograms_of(steps: Iterable[tuple[Groups, Groups, Groups]]) -> dict[Groups, Histogram]:
    """The histogram of each set of dice in a `growth`."""
    histograms: dict[Groups, Histogram] = {(): Histogram(0, [1])}
    for groups, start, extra in steps:
        ways = histograms[start].ways
        for number, sides, _ in extra:
            for _ in range(number):
                ways = _with_die(ways, sides)
        histograms[groups] = Histogram(extremes(groups)[0], ways)
    return histograms


def sum_of(terms: list[tuple[Histogram, int]]) -> Histogram:
    """The histogram of a sum of independent terms, each counted some number of times.

    With each histogram packed into one big integer, a slot an amount, multiplying them convolves them.
    """
    width = prod([sum(histogram.ways) ** times for histogram, times in terms]).bit_length() // 8 + 1
    slots = 1 + sum([(len(histogram.ways) - 1) * times for histogram, times in terms])
    product, lowest = 1, 0
    for histogram, times in terms:
        packed = b"".join([ways.to_bytes(width, "little") for ways in histogram.ways])
        product *= int.from_bytes(packed, "little") ** times
        lowest += histogram.lowest * times
    packed = product.to_bytes(slots * width, "little")
    starts = range(0, len(packed), width)
    return Histogram(lowest, [int.from_bytes(packed[start : start + width], "little") for start in starts])


def _with_die(ways: list[int], sides: int) -> list[int]:
    """A sliding window: each total is reached from the `sides` totals just below it."""
    return list(accumulate(map(sub, ways + [0] * (sides - 1), [0] * sides + ways)))
