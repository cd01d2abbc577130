"""A map while the rules work on it: what lies between two places, and what is underfoot."""

from math import floor, hypot
from typing import Any, Final, TypeVar

from wasteland_engine.core import work
from wasteland_engine.core.errors import LimitExceeded
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import maker
from wasteland_engine.core.text import say
from wasteland_engine.fallout.geometry import on_map
from wasteland_engine.fallout.map.segments import END, METRE, Box, Segment, micrometres
from wasteland_engine.fallout.map.types import BattleMap, Ground, MapInPlay, Terrain, Wall, WallKind
from wasteland_engine.fallout.types import Position

T = TypeVar("T")
# A square is named by its centre, which is at whole metres.
Square = tuple[int, int]
# For some squares, the metres to one place and the `obstacles_between` them.
Lines = dict[Square, tuple[int, tuple[int, int] | None]]

_FEW_WALLS: Final = 24  # quicker to try them all than to look them up
_BLOCK: Final = 16  # the side, in squares, of an area for which the patches of ground are picked out at once
_MOST_KEPT: Final = 60_000  # so that the runs of a simulation cannot add up to more memory than this
_JUST_SHORT: Final = 0.25
_NO_COVER: Final = (0, 0)
_UNSEEN: Final[Any] = object()
_SOLID: Final = WallKind.SOLID
_FULL_COVER: Final = WallKind.FULL_COVER
_OPEN: Final = Terrain.OPEN
_position: Final = maker(Position)


def place_of(square: Square) -> Position:
    return _position(float(square[0]), float(square[1]))


class Board:
    """It lasts for a request, pays from its budget, and keeps its answers. What is kept changes none."""

    def __init__(self, battle_map: BattleMap, budget: Budget) -> None:
        pieces = len(battle_map.walls), len(battle_map.ground)
        if max(pieces) > (most := budget.limits.walls):
            raise LimitExceeded(
                "walls",
                most,
                say("a map has at most {most:,} walls, and as many patches of ground", most=most),
            )
        budget.spend_work(work.MAP_PIECE * (1 + sum(pieces)))
        self.map = battle_map
        self.budget = budget
        self._walls = [_segment_of(wall, wall.kind) for wall in battle_map.walls]
        self._patches = [(_segment_of(patch), patch.terrain) for patch in reversed(battle_map.ground)]
        self._box = _box_round(self._walls + [patch for patch, _ in self._patches])
        left, top, right, bottom = self._box
        self.require_size(max(right - left, bottom - top) / METRE)
        # The squares outside these have nothing on them.
        self.bounds: Box = (left // METRE, top // METRE, -(-right // METRE), -(-bottom // METRE))
        self.terrains = tuple(dict.fromkeys([_OPEN, *[terrain for _, terrain in self._patches]]))
        self._cells: dict[tuple[int, int], list[Segment]] = {}
        if len(self._walls) > _FEW_WALLS:
            self._index_walls()
        self.kept: dict[object, Any] = {}
        self._kept_size = 0
        self._marks: dict[tuple[float, float], tuple[Square, Lines]] = {}

    def require_size(self, metres: float) -> None:
        if metres > (most := self.budget.limits.map_size):
            detail = say(
                "a map, or a move on one, is at most {most:,} m across, and this is {metres:,.7g} m",
                most=most,
                metres=metres,
            )
            raise LimitExceeded("map_size", most, detail)

    def keep(self, key: object, value: T, size: int = 1) -> T:
        """Put something in `kept`, which starts again when it is full."""
        self._kept_size += size
        if self._kept_size > _MOST_KEPT:
            self.kept.clear()
            for _, lines in self._marks.values():
                lines.clear()
            self._marks.clear()
            self._kept_size = size
        self.kept[key] = value
        return value

    # Sight

    def obstacles(self, start: Position, end: Position) -> tuple[int, int] | None:
        """The full and the half cover between two places, or None if a solid wall is between them."""
        key = (start.x, start.y, end.x, end.y)
        found = self.kept.get(key, _UNSEEN)
        if found is _UNSEEN:
            found = self.keep(key, self._obstacles_on(_line(start, end)))
        cover: tuple[int, int] | None = found
        return cover

    def obstacles_between(self, start: Square, end: Square) -> tuple[int, int] | None:
        key = (start[0], start[1], end[0], end[1])
        found = self.kept.get(key, _UNSEEN)
        if found is _UNSEEN:
            line = Segment(start[0] * METRE, start[1] * METRE, end[0] * METRE, end[1] * METRE)
            found = self.keep(key, self._obstacles_on(line))
        cover: tuple[int, int] | None = found
        return cover

    def mark(self, place: Position) -> tuple[Square, Lines]:
        """A place's square, and the lines to it that its callers have noted. They go when `kept` does."""
        key = (place.x, place.y)
        mark = self._marks.get(key)
        if mark is None:
            mark = self._marks[key] = self.square_of(place), {}
        return mark

    def sees(self, start: Position, end: Position) -> bool:
        return self.obstacles(start, end) is not None

    # Going in a straight line

    def is_clear(self, start: Position, end: Position) -> bool:
        """Whether a straight move touches no solid wall, other than where it starts."""
        line = _line(start, end)
        return first_touch(line, self._solid_near(line)) is None

    def as_far_as(self, start: Position, end: Position) -> Position:
        """Where something that flies from one place to another comes down: there, or just short of a wall."""
        line = _line(start, end)
        touch = first_touch(line, self._solid_near(line))
        if touch is None:
            return end
        x, y = end.x - start.x, end.y - start.y
        share = touch / END - _JUST_SHORT / hypot(x, y)
        short = on_map(Position(x=start.x + x * share, y=start.y + y * share))
        return short if share > 0 and self.is_clear(start, short) else start

    def solid_round(self, square: Square, metres: int) -> list[Segment]:
        """The solid walls that may come this near a square's centre, along either axis."""
        x, y, reach = square[0] * METRE, square[1] * METRE, metres * METRE
        box = Segment(x - reach, y - reach, x + reach, y + reach)
        walls = self._in_cells(box.cells_of_box()) if self._cells else self._walls
        return [wall for wall in box.among(walls) if wall.kind is _SOLID]

    # Squares

    def square_of(self, position: Position) -> Square:
        """The nearest centre with no solid wall between; or, for a place shut off from all, the nearest."""
        across, down = position.x, position.y
        x, y = floor(across + 0.5), floor(down + 0.5)
        if x == across and y == down:
            return x, y
        key = (across, down)
        square: Square | None = self.kept.get(key)
        return square or self.keep(key, self._nearest_square(position, x, y))

    def is_open(self, square: Square) -> bool:
        """Whether its centre is off every solid wall."""
        x, y = square[0] * METRE, square[1] * METRE
        return not any(wall.holds(x, y) for wall in self._solid_near(Segment(x, y, x, y)))

    def terrain_at(self, square: Square) -> Terrain:
        if not self._patches:
            return _OPEN
        key = ("terrain", square)
        terrain: Terrain | None = self.kept.get(key)
        return terrain or self.keep(key, self._top_patch(square))

    def _obstacles_on(self, line: Segment) -> tuple[int, int] | None:
        crossings: list[tuple[int, int, bool]] = []
        for wall in self._near(line) if line.dx or line.dy else []:
            shared = line.meets(wall)
            if shared is not None and shared[1] > 0 and shared[0] < END:
                if wall.kind is _SOLID:
                    return None
                crossings.append((shared[0], shared[1], wall.kind is _FULL_COVER))
        return _count_cover(crossings) if crossings else _NO_COVER

    def _nearest_square(self, position: Position, x: int, y: int) -> Square:
        if self.is_clear(position, place_of((x, y))):
            return x, y
        around = [(x + dx, y + dy) for dx in (1, 0, -1) for dy in (1, 0, -1)]
        around.sort(key=lambda square: round(hypot(square[0] - position.x, square[1] - position.y), 9))
        for square in around:
            if self.is_clear(position, place_of(square)):
                return square
        return x, y

    def _top_patch(self, square: Square) -> Terrain:
        column, row = square[0] // _BLOCK, square[1] // _BLOCK
        patches: list[tuple[Segment, Terrain]] | None = self.kept.get(("patches", column, row))
        if patches is None:
            self.budget.spend_work(len(self._patches) // work.MAP_BOXES_PER_UNIT)
            side = _BLOCK * METRE
            patches = [
                (patch, terrain)
                for patch, terrain in self._patches
                if patch.left // side <= column <= patch.right // side
                and patch.top // side <= row <= patch.bottom // side
            ]
            self.keep(("patches", column, row), patches, 1 + len(patches))
        self.budget.spend_work(1 + len(patches) // work.MAP_BOXES_PER_UNIT)
        x, y = square[0] * METRE, square[1] * METRE
        for patch, terrain in patches:
            if patch.left <= x <= patch.right and patch.top <= y <= patch.bottom:
                return terrain
        return _OPEN

    # The walls nearby

    def _index_walls(self) -> None:
        for wall in self._walls:
            cells = wall.cells(self._box)
            self.budget.spend_work(work.MAP_INDEXED_CELL * len(cells))
            for cell in cells:
                self._cells.setdefault(cell, []).append(wall)

    def _near(self, line: Segment) -> list[Segment]:
        walls = line.among(self._in_cells(line.cells(self._box)) if self._cells else self._walls)
        self.budget.spend_work(work.MAP_LINE + work.MAP_CROSSING * len(walls))
        return walls

    def _solid_near(self, line: Segment) -> list[Segment]:
        return [wall for wall in self._near(line) if wall.kind is _SOLID]

    def _in_cells(self, cells: list[tuple[int, int]]) -> list[Segment]:
        walls: list[Segment] = []
        for cell in cells:
            walls += self._cells.get(cell, ())
        self.budget.spend_work(work.MAP_CELL * len(cells) + len(walls) // work.MAP_BOXES_PER_UNIT)
        return list(dict.fromkeys(walls))


def board_of(battle_map: BattleMap, budget: Budget) -> Board:
    board: Board = battle_map.board if isinstance(battle_map, MapInPlay) else Board(battle_map, budget)
    return board


def first_touch(line: Segment, walls: list[Segment]) -> int | None:
    """The first place along a move at which it touches one of these walls. Its very start does not count."""
    first: int | None = None
    for wall in walls if line.dx or line.dy else []:
        shared = line.meets(wall)
        if shared is not None and shared[1] > 0 and (first is None or shared[0] < first):
            first = shared[0]
    return first


def _line(start: Position, end: Position, kind: WallKind | None = None) -> Segment:
    return Segment(micrometres(start.x), micrometres(start.y), micrometres(end.x), micrometres(end.y), kind)


def _segment_of(piece: Wall | Ground, kind: WallKind | None = None) -> Segment:
    """A wall, or the diagonal of a patch."""
    return _line(piece.from_, piece.to, kind)


def _box_round(pieces: list[Segment]) -> Box:
    if not pieces:
        return 0, 0, 0, 0
    left, top = min([piece.left for piece in pieces]), min([piece.top for piece in pieces])
    return left, top, max([piece.right for piece in pieces]), max([piece.bottom for piece in pieces])


def _count_cover(crossings: list[tuple[int, int, bool]]) -> tuple[int, int]:
    """Pieces that meet where they are crossed are one obstacle, as good as the better of them."""
    obstacles: list[bool] = []
    reached = -1
    for first, last, is_full in sorted(crossings):
        if first > reached:
            obstacles.append(is_full)
        elif is_full:
            obstacles[-1] = True
        reached = max(reached, last)
    full = obstacles.count(True)
    return full, len(obstacles) - full
