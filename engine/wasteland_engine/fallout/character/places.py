"""Distances on the map."""

from math import floor, hypot

from wasteland_engine.fallout.terms import Position

# Far below any real measurement, but enough to stop 4.1 - 1.6 from falling short of 2.5.
_TOLERANCE = 1e-9


def exact_distance(start: Position, end: Position) -> float:
    return hypot(end.x - start.x, end.y - start.y)


def distance(start: Position, end: Position) -> int:
    """The exact distance in whole metres, halves rounding up."""
    return floor(exact_distance(start, end) + 0.5 + _TOLERANCE)
