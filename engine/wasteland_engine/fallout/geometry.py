"""Distances, lines and shapes on the map."""

from math import acos, asin, cos, floor, hypot, pi, sin
from typing import Final

from wasteland_engine.fallout.types import MAP_EDGE, Position

# Far below any real measurement, but enough to stop 4.1 - 1.6 from falling short of 2.5.
_TOLERANCE: Final = 1e-9
# Measurements are rounded to a nanometre, so that a float's error cannot carry one across a threshold.
_NANOMETRES: Final = 1e9
_WRITTEN_DIGITS: Final = 6
_SIDES_OF_AN_ARC: Final = 6
ORIGIN: Final = Position()


def distance(start: Position, end: Position) -> int:
    """The distance in whole metres, halves rounding up."""
    return floor(hypot(end.x - start.x, end.y - start.y) + 0.5 + _TOLERANCE)


def exact_distance(start: Position, end: Position) -> float:
    """The distance, fit to compare with another."""
    return _measured(hypot(end.x - start.x, end.y - start.y))


def on_map(point: Position) -> Position:
    """A point as a result gives it: on the map, to a micrometre, and never at -0."""
    return Position(x=_written(point.x), y=_written(point.y))


class Line:
    """From an attacker to what it attacks. One of no length points along the x axis."""

    def __init__(self, start: Position, end: Position) -> None:
        self._end_x, self._end_y = end.x, end.y
        x, y = self._end_x - start.x, self._end_y - start.y
        length = hypot(x, y)
        if length < 1 and not _measured(length):
            length = 0.0
        self.start = start
        self.end = end
        self.length = length
        # One metre's step along it.
        self._dx = x / length if length else 1.0
        self._dy = y / length if length else 0.0

    def offset(self, point: Position) -> tuple[float, float]:
        """The metres by which a point is past the line's end, and to the attacker's right of it."""
        x, y = point.x - self._end_x, point.y - self._end_y
        further, rightward = x * self._dx + y * self._dy, y * self._dx - x * self._dy
        return _measured(further), _measured(rightward)

    def passing(self, points: list[Position | None], within: float) -> list[int]:
        """The indexes of the points that may be this near to either side. It is quicker than `offset`."""
        x, y, dx, dy, most = self._end_x, self._end_y, self._dx, self._dy, within + _TOLERANCE
        return [
            index
            for index, point in enumerate(points)
            if point and -most <= (point.y - y) * dx - (point.x - x) * dy <= most
        ]

    def spans(self, further: float) -> bool:
        """Whether a point this far past the end lies between the two ends."""
        return -_measured(self.length) < further < 0

    def step(self, point: Position, further: float, rightward: float = 0.0) -> Position:
        """A point moved along the line and across it. With y down, the right of (1, 0) is (0, 1)."""
        return Position(
            x=point.x + further * self._dx - rightward * self._dy,
            y=point.y + further * self._dy + rightward * self._dx,
        )

    def cone(self, gap: float, width: float, depth: float) -> list[Position]:
        """The outline of a box behind the end and an arc on each side, which stay `gap` clear of the line."""
        first, last = acos(gap / width), pi - asin(gap / width)
        angles = [first + (last - first) * side / _SIDES_OF_AN_ARC for side in range(_SIDES_OF_AN_ARC + 1)]
        arc = [(width * cos(angle), width * sin(angle)) for angle in angles]
        right = [(depth, width), (gap, width), *arc, (gap, gap)]
        left = [(further, -rightward) for further, rightward in reversed(right)]
        return [self.step(self.end, further, rightward) for further, rightward in right + left]


def _measured(metres: float) -> float:
    return floor(metres * _NANOMETRES + 0.5) / _NANOMETRES  # `round` would write out its digits


def _written(metres: float) -> float:
    edge = float(MAP_EDGE)
    return round(max(-edge, min(metres, edge)), _WRITTEN_DIGITS) + 0.0
