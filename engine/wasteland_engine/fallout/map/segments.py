"""Where straight lines meet. It is all in whole micrometres, so that no rounding opens a gap in a wall."""

from typing import Final

from wasteland_engine.fallout.map.types import WallKind

METRE: Final = 1_000_000
# A place along a line is a number from 0, at its start, to this, at its end.
END: Final = 2**48
_CELL: Final = 4 * METRE

# The least x and y, and the greatest.
Box = tuple[int, int, int, int]


def micrometres(metres: float) -> int:
    return round(metres * METRE)


class Segment:
    """A wall, or a line that is tried against walls. Both of its ends are part of it."""

    __slots__ = ("bottom", "dx", "dy", "kind", "left", "right", "top", "x", "y")

    def __init__(self, x: int, y: int, end_x: int, end_y: int, kind: WallKind | None = None) -> None:
        self.x, self.y = x, y
        self.dx, self.dy = end_x - x, end_y - y
        self.left, self.right = (x, end_x) if x < end_x else (end_x, x)
        self.top, self.bottom = (y, end_y) if y < end_y else (end_y, y)
        self.kind = kind

    def among(self, walls: list["Segment"]) -> list["Segment"]:
        """The walls whose boxes touch its own."""
        left, top, right, bottom = self.left, self.top, self.right, self.bottom
        return [
            wall
            for wall in walls
            if wall.left <= right and left <= wall.right and wall.top <= bottom and top <= wall.bottom
        ]

    def meets(self, wall: "Segment") -> tuple[int, int] | None:
        """The first and last places along it that it shares with a wall. It must have some length."""
        x, y = wall.x - self.x, wall.y - self.y
        whole = self.dx * wall.dy - self.dy * wall.dx
        along, along_wall = x * wall.dy - y * wall.dx, x * self.dy - y * self.dx
        if whole < 0:
            whole, along, along_wall = -whole, -along, -along_wall
        if whole:
            if 0 <= along <= whole and 0 <= along_wall <= whole:
                place = _place(along, whole)
                return place, place
            return None
        if along_wall:
            return None  # side by side
        whole, near = self.dx * self.dx + self.dy * self.dy, x * self.dx + y * self.dy
        far = near + wall.dx * self.dx + wall.dy * self.dy
        first, last = max(0, min(near, far)), min(whole, max(near, far))
        return (_place(first, whole), _place(last, whole)) if first <= last else None

    def holds(self, x: int, y: int) -> bool:
        inside = self.left <= x <= self.right and self.top <= y <= self.bottom
        return inside and (x - self.x) * self.dy == (y - self.y) * self.dx

    def cells(self, within: Box) -> list[tuple[int, int]]:
        """The cells of a coarse grid that it touches inside a box. Two segments that meet share one."""
        left, right = max(self.left, within[0]), min(self.right, within[2])
        top, bottom = max(self.top, within[1]), min(self.bottom, within[3])
        cells: list[tuple[int, int]] = []
        for column in range(left // _CELL, right // _CELL + 1):
            low, high = top, bottom
            if self.dx:
                enters = self.y + (column * _CELL - self.x) * self.dy // self.dx
                leaves = self.y + ((column + 1) * _CELL - self.x) * self.dy // self.dx
                low, high = max(top, min(enters, leaves)), min(bottom, max(enters, leaves))
            cells += [(column, row) for row in range(low // _CELL, high // _CELL + 1)]
        return cells

    def cells_of_box(self) -> list[tuple[int, int]]:
        rows = range(self.top // _CELL, self.bottom // _CELL + 1)
        return [
            (column, row) for column in range(self.left // _CELL, self.right // _CELL + 1) for row in rows
        ]


def _place(along: int, whole: int) -> int:
    """Only the very start is 0, and only the very end is `END`."""
    return max(1, along * END // whole) if along else 0
