"""The cheapest ways over a board, from square to square in sixteen directions.

Lengths are in fifths of a metre: 5 for a step along an axis, 7 for a diagonal one, and 11 for a knight's.
A step costs its length times the rate of the ground, so costs are in fifths of an AP.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Any, Final

from wasteland_engine.core import work
from wasteland_engine.fallout.map.board import Board, Square, first_touch, place_of
from wasteland_engine.fallout.map.segments import METRE, Box, Segment
from wasteland_engine.fallout.map.types import Terrain
from wasteland_engine.fallout.types import MAP_EDGE, Position

FIFTHS: Final = 5
MOST_SEARCHED: Final = 20_000
# Fewer squares than that lie within this many metres, so a way is found to each one that is in reach.
FURTHEST_REACH: Final = 75
_LONGEST_STEP: Final = 2
_MARGIN: Final = _LONGEST_STEP + 1  # no cheapest way goes further than this outside all that it must avoid
# A search that has taken many squares also takes some round its goal, in case that is shut in.
_LONG_SEARCH: Final = 200
_FOR_EACH_AT_THE_GOAL: Final = 4
_NEVER: Final = 2**60
_OPEN: Final = Terrain.OPEN
# A search names a square by one number, x * _COLUMN + y, which is quicker to step from and to look up.
_COLUMN: Final = 4 * MAP_EDGE + 37

# Its cost, and the numbers that lead to where it ends and to the two squares that it crosses.
_Step = tuple[int, int, int, int]
# Some squares, and what each costs. As two rows of shared values, they take an eighth of the room of pairs.
Reach = tuple[tuple[Square, ...], tuple[int, ...]]
_REACHED_PER_ENTRY: Final = 8


def open_length(dx: int, dy: int) -> int:
    """The length of the shortest way with nothing in it."""
    long, short = abs(dx), abs(dy)
    if long < short:
        long, short = short, long
    return 5 * long + short if long >= 2 * short else 4 * long + 3 * short


def whole(fifths: int) -> int:
    """In whole metres or AP: one that is begun counts."""
    return -(-fifths // FIFTHS)


def _number(x: int, y: int) -> int:
    return x * _COLUMN + y


def _square(number: int) -> Square:
    x = (number + _COLUMN // 2) // _COLUMN
    return x, number - x * _COLUMN


def _entered(dx: int, dy: int) -> tuple[Square, Square, Square]:
    """Where a step ends, and the two squares that it crosses: for any but a knight's, its end again."""
    if abs(dx) == _LONGEST_STEP:
        return (dx, dy), (dx // 2, 0), (dx // 2, dy)
    if abs(dy) == _LONGEST_STEP:
        return (dx, dy), (0, dy // 2), (dx, dy // 2)
    return (dx, dy), (dx, dy), (dx, dy)


def _step(dx: int, dy: int, rate: int) -> _Step:
    end, one, other = _entered(dx, dy)
    return open_length(dx, dy) * rate, _number(*end), _number(*one), _number(*other)


_AROUND: Final = [(dx, dy) for dx in range(-2, 3) for dy in range(-2, 3) if dx % 2 or dy % 2]


class Way:
    """The squares after the start. For each: the length and cost so far, and the ground that set the rate."""

    def __init__(self, start: Square) -> None:
        self.start = start
        self.squares: list[Square] = []
        self.lengths: list[int] = []
        self.costs: list[int] = []
        self.terrains: list[Terrain] = []
        self.trodden: set[Square] = set()

    def add(self, square: Square, length: int, rate: int, terrain: Terrain) -> None:
        self.lengths.append(length + (self.lengths[-1] if self.squares else 0))
        self.costs.append(length * rate + (self.costs[-1] if self.squares else 0))
        self.terrains.append(terrain)
        self.squares.append(square)

    def cost_beyond(self, length: int) -> int:
        """What is left to pay once this much of it has been covered."""
        if not length:
            return self.costs[-1]
        covered = paid = 0
        for reached, cost in zip(self.lengths, self.costs, strict=True):
            if reached >= length:
                return self.costs[-1] - cost + (reached - length) * (cost - paid) // (reached - covered)
            covered, paid = reached, cost
        return 0


class Grid:
    """A board as someone finds it who pays these rates. Ground that has no rate is closed."""

    def __init__(self, board: Board, rates: dict[Terrain, int]) -> None:
        self.board = board
        self.rates = rates
        self._least_rate = min(rates.values())
        self._is_even = len(rates) == len(board.terrains) and self._least_rate == max(rates.values())
        self._steps: dict[int, list[_Step]] = {}
        # All that is kept shares these. Typed as squares, mypyc would make a new tuple for each use.
        self._squares: dict[int, Any] = {}
        # Most squares have the same steps as many others, and share one list.
        self._shared_steps: dict[tuple[int, ...], list[_Step]] = {}

    def way(self, start: Square, goal: Square, taken: set[Square] | None = None) -> Way | None:
        """The cheapest way that keeps off the squares that are taken, if one is found."""
        key = (self, start, goal)
        way: Way | None
        if key in self.board.kept:
            way = self.board.kept[key]
        else:
            way = self._search(start, goal, set())
            self.board.keep(key, way, 1 + 3 * len(way.squares) if way else 1)
        if way and taken and not taken.isdisjoint(way.trodden):
            return self._search(start, goal, taken)
        return way

    def reach(self, start: Square, most: int, taken: set[Square]) -> Reach:
        """Every other square that can be reached for this cost, cheapest first, with its own."""
        most = min(most, FURTHEST_REACH * FIFTHS * self._least_rate)
        (x, y), length = start, most // self._least_rate
        near = frozenset([_number(*at) for at in taken if open_length(at[0] - x, at[1] - y) <= length])
        key = (self, start, most, near)
        found: Reach | None = self.board.kept.get(key)
        if found is None:
            found = self._flood(_number(x, y), most, near)
            self.board.keep(key, found, 4 + len(found[0]) // _REACHED_PER_ENTRY)
        return found

    def _search(self, start: Square, goal: Square, taken: set[Square]) -> Way | None:
        """A*. Of two squares that promise the same it takes the one further on, and then the lower number."""
        first, last, barred = _number(*start), _number(*goal), {_number(*square) for square in taken}
        left, top, right, bottom = _region(self.board.bounds, [start, goal, *taken])
        best, came_from, queue = {first: 0}, {first: first}, [(0, 0, first)]
        searched, named = 0, self._squares
        round_goal = self._cut_off(last, barred, best)
        while queue and searched < MOST_SEARCHED:
            _, against, here = heappop(queue)
            if here == last:
                return self._way_back(came_from, last)
            if -against > best[here]:
                continue
            searched += 1
            if searched > _LONG_SEARCH and not searched % _FOR_EACH_AT_THE_GOAL and next(round_goal, False):
                break
            self.board.budget.spend_work(work.PATH_SQUARE)
            for price, end, one, other in self._steps.get(here) or self._steps_from(here):
                cost, there = price - against, here + end
                if cost >= best.get(there, _NEVER):
                    continue
                if barred and (there in barred or here + one in barred or here + other in barred):
                    continue
                x, y = named.get(there) or named.setdefault(there, _square(there))
                if left <= x <= right and top <= y <= bottom:
                    best[there], came_from[there] = cost, here
                    at_least = cost + self._least_rate * open_length(goal[0] - x, goal[1] - y)
                    heappush(queue, (at_least, -cost, there))
        return None

    def _cut_off(self, goal: int, barred: set[int], reached: dict[int, int]) -> Iterator[bool]:
        """Square by square, whether all that leads to a goal has been seen. It stops at any `reached`.

        Only a first step, off a wall or closed ground, cannot be taken both ways, and that one is `reached`.
        """
        found, seen = [goal], {goal}
        for here in found:
            if here in reached:
                return
            self.board.budget.spend_work(work.PATH_SQUARE)
            for _, end, one, other in self._steps.get(here) or self._steps_from(here):
                if here + end not in seen and barred.isdisjoint((here + end, here + one, here + other)):
                    seen.add(here + end)
                    found.append(here + end)
            yield False
        yield seen.isdisjoint(reached)

    def _way_back(self, came_from: dict[int, int], last: int) -> Way:
        numbers = [last]
        while came_from[numbers[-1]] != numbers[-1]:
            numbers.append(came_from[numbers[-1]])
        way = Way(_square(numbers.pop()))
        x, y = way.start
        for number in reversed(numbers):
            square = self._named(number)
            dx, dy = square[0] - x, square[1] - y
            entered = [self._named(_number(x + across, y + down)) for across, down in _entered(dx, dy)]
            terrain = self._dearest_of(entered) if self.board.map.ground else _OPEN
            way.add(square, open_length(dx, dy), self.rates[terrain], terrain)
            way.trodden.update(entered)
            x, y = square
        return way

    def _named(self, number: int) -> Any:
        return self._squares.get(number) or self._squares.setdefault(number, _square(number))

    def _dearest_of(self, squares: list[Square]) -> Terrain:
        return max([self.board.terrain_at(each) for each in squares], key=self.rates.__getitem__)

    def _flood(self, first: int, most: int, barred: frozenset[int]) -> Reach:
        """Dijkstra's search, with a list of squares for each cost in place of a heap."""
        best = dict.fromkeys(barred, -1)
        best[first] = 0
        waiting: list[list[int]] = [[] for _ in range(most + 1)]
        waiting[0].append(first)
        squares: list[Any] = []
        costs: list[int] = []
        known, named, beyond = self._steps, self._squares, most + 1
        for spent, numbers in enumerate(waiting):
            if numbers:
                self.board.budget.spend_work(work.REACHED_SQUARE * len(numbers))
            for here in numbers:
                if best[here] < spent:
                    continue
                squares.append(named.get(here) or named.setdefault(here, _square(here)))
                costs.append(spent)
                if spent + FIFTHS > most:
                    continue
                for price, end, one, other in known.get(here) or self._steps_from(here):
                    cost = spent + price
                    if cost > most:
                        break
                    there = here + end
                    if cost >= best.get(there, beyond):
                        continue
                    if one == end or not barred or (here + one not in barred and here + other not in barred):
                        best[there] = cost
                        waiting[cost].append(there)
        return tuple(squares[1:]), tuple(costs[1:])

    def _steps_from(self, number: int) -> list[_Step]:
        """The steps that can be taken from a square, cheapest first."""
        board, (x, y) = self.board, _square(number)
        walls = board.solid_round((x, y), _LONGEST_STEP)
        board.budget.spend_work(work.SQUARE_STEPS + work.MAP_CROSSING * len(_AROUND) * len(walls))
        rates = [self._least_rate] * len(_AROUND) if self._is_even else self._rates_round(x, y)
        if walls or max(abs(x), abs(y)) > MAP_EDGE - _LONGEST_STEP:
            for place, (dx, dy) in enumerate(_AROUND):
                line = Segment(x * METRE, y * METRE, (x + dx) * METRE, (y + dy) * METRE)
                if first_touch(line, walls) is not None or max(abs(x + dx), abs(y + dy)) > MAP_EDGE:
                    rates[place] = 0
        steps = self._shared_steps.get(key := tuple(rates))
        if steps is None:
            steps = sorted(
                [_step(dx, dy, rate) for (dx, dy), rate in zip(_AROUND, rates, strict=True) if rate]
            )
            self._shared_steps[key] = steps
        self._steps[number] = steps
        return steps

    def _rates_round(self, x: int, y: int) -> list[int]:
        """The rate of each step from a square, or 0 where it is closed."""
        self.board.budget.spend_work(work.SQUARE_RATES)
        at = {(dx, dy): self.rates.get(self.board.terrain_at((x + dx, y + dy)), _NEVER) for dx, dy in _AROUND}
        dearest = [max([at[square] for square in _entered(dx, dy)]) for dx, dy in _AROUND]
        return [0 if rate == _NEVER else rate for rate in dearest]


def grid_of(board: Board, rates: dict[Terrain, int]) -> Grid:
    key = ("grid", *rates.items())
    grid: Grid | None = board.kept.get(key)
    return grid or board.keep(key, Grid(board, rates))


def corners(board: Board, start: Position, squares: list[Square], end: Position) -> tuple[Position, ...]:
    """A way from the square of one place to that of another as straight legs, between the very places."""
    turns = [
        here
        for before, here, after in zip(squares, squares[1:], squares[2:], strict=False)
        if (here[0] - before[0], here[1] - before[1]) != (after[0] - here[0], after[1] - here[1])
    ]
    points = [start, *[place_of(square) for square in (squares[0], *turns, squares[-1])], end]
    # Each end goes by the centre of its square only if it must.
    if points[1] == start or board.is_clear(start, points[2]):
        del points[1]
    if points[-2] == end or board.is_clear(points[-3], end):
        del points[-2]
    return tuple(points)


def _region(bounds: Box, squares: list[Square]) -> Box:
    xs = [bounds[0], bounds[2], *[square[0] for square in squares]]
    ys = [bounds[1], bounds[3], *[square[1] for square in squares]]
    return min(xs) - _MARGIN, min(ys) - _MARGIN, max(xs) + _MARGIN, max(ys) + _MARGIN
