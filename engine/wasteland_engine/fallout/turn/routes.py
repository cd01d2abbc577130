"""Moving on a map: planning a move round walls and people, making it, and where one could go."""

from collections.abc import Iterable
from itertools import chain, repeat
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput, Refusal
from wasteland_engine.core.glossary import NOTHING_TO_DO, Rule
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.action_points import Cost, require_able
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.map.board import Board, Square, place_of
from wasteland_engine.fallout.map.glossary import PATHS
from wasteland_engine.fallout.map.paths import FIFTHS, FURTHEST_REACH, Grid, Way, corners, grid_of, whole
from wasteland_engine.fallout.map.types import Terrain
from wasteland_engine.fallout.tables.weapons import GLUE_STEP_ACTION_POINTS
from wasteland_engine.fallout.turn import glossary, movement
from wasteland_engine.fallout.turn.glossary import CANNOT_MOVE
from wasteland_engine.fallout.turn.types import Gait
from wasteland_engine.fallout.types import Position

_OPEN: Final = Terrain.OPEN
_WATER: Final = Terrain.WATER
_WALK: Final = Gait.WALK
_RUN: Final = Gait.RUN

# Some squares, and the AP of a move to each.
_Priced = tuple[tuple[Square, ...], Iterable[int]]


class Mover:
    """A character who can set out at some gait, and what the ground costs it. Making one may refuse."""

    def __init__(self, actor: Combatant, board: Board, gait: Gait, onto: Terrain = _OPEN) -> None:
        board.budget.spend_work(work.MOVER)
        self.actor = actor
        self.start = _position_of(actor)
        self.square = board.square_of(self.start)
        require_able(actor)
        movement.require_legs(actor)
        movement.require_bearable_load(actor, onto)
        self.gait = gait
        self.rule: Rule = (
            glossary.MOVEMENT
            if gait is _WALK
            else movement.require_gait(actor, gait, movement.dearest_going(actor, onto))
        )
        self.grid = _grid_for(actor, board, gait)
        self.open_rate = self.grid.rates[_OPEN]
        self.free = movement.free_metres(actor)
        self.speed = movement.speed_of(actor, gait)
        self.glue = movement.metres_of_glue(actor)

    def points_for(self, cost: int) -> int:
        """The AP for ground that costs this many fifths of one, after its free metres and at its speed."""
        return movement.points_at(self.speed, max(0, whole(cost) - self.free * self.open_rate))

    def points_along(self, way: Way) -> int:
        glued = min(self.glue, whole(way.lengths[-1]))
        return glued * GLUE_STEP_ACTION_POINTS + self.points_for(way.cost_beyond(glued * FIFTHS))


class MovePlan:
    """A move that the rules allow. It is good until anyone moves, or the mover changes."""

    def __init__(self, mover: Mover, way: Way, goal: Position) -> None:
        self.mover = mover
        self.way = way
        self.goal = goal
        self.metres = whole(way.lengths[-1])
        self.due: Cost = movement.price_move(mover.actor, self.metres, mover.points_along(way), mover.gait)
        self.cost = self.due.points

    @property
    def path(self) -> tuple[Position, ...]:
        return self.path_for(self.metres)

    def path_for(self, metres: int) -> tuple[Position, ...]:
        """The corners of its first metres, from the start to where they end."""
        mover, squares = self.mover, self.way.squares[: self.steps_in(metres)]
        if not squares:
            return (mover.start,)
        end = self.goal if metres == self.metres else place_of(squares[-1])
        return corners(mover.grid.board, mover.start, [mover.square, *squares], end)

    def steps_in(self, metres: int) -> int:
        return len([length for length in self.way.lengths if length <= metres * FIFTHS])


def plan_move(
    actor: Combatant, board: Board, others: list[Combatant], goal: Position, gait: Gait
) -> MovePlan:
    """Find the cheapest way, or refuse. It changes nobody, and records nothing."""
    start = _position_of(actor)
    board.require_size(max(abs(goal.x - start.x), abs(goal.y - start.y)))
    if start == goal:
        raise actor.refusal(NOTHING_TO_DO, "already-there", glossary.MOVEMENT, "{subject} is already there")
    square = board.square_of(goal)
    mover = Mover(actor, board, gait, board.terrain_at(square))
    standing = _standing(actor, board, others)
    if other := standing.get(square):
        raise actor.refusal(
            CANNOT_MOVE, "occupied", PATHS, "{subject} cannot stop where {target} is", target=other.name
        )
    way = None
    if _joins(board, start, mover.square) and _can_stop(board, square, goal):
        way = (
            _shuffle(mover) if square == mover.square else mover.grid.way(mover.square, square, set(standing))
        )
    if way is None:
        raise actor.refusal(CANNOT_MOVE, "no-path", PATHS, "{subject} finds no way there")
    return MovePlan(mover, way, goal)


def carry_out(plan: MovePlan) -> tuple[int, int]:
    """Make the move. Return the metres, which only glue can cut short, and the AP."""
    mover, way = plan.mover, plan.way
    actor, glued = mover.actor, min(mover.glue, plan.metres)
    points = whole(way.cost_beyond(glued * FIFTHS))
    free = min(mover.free, -(-points // mover.open_rate))
    parts = _cost_parts(plan, glued, points, free)
    moved, cost = movement.set_out(actor, plan.metres, glued, free, parts, plan.due, mover.gait, mover.rule)
    if moved == plan.metres:
        actor.move_to(plan.goal)
    elif steps := plan.steps_in(moved):
        moved = whole(way.lengths[steps - 1])
        actor.move_to(place_of(way.squares[steps - 1]))
    else:
        return 0, cost
    going = movement.dearest_going(actor, max(way.terrains, key=mover.grid.rates.__getitem__))
    movement.arrive(actor, moved, glued, going, mover.gait, mover.rule)
    return moved, cost


def squares_in_reach(
    actor: Combatant, board: Board, others: list[Combatant], gait: Gait, points: int | None = None
) -> dict[Square, int]:
    """Each square but its own that a character can move to now, or could with these AP, and what it costs.

    The nearest come first, and none is more than `FURTHEST_REACH` metres away.
    """
    return dict(each_in_reach(actor, board, others, gait, points))


def each_in_reach(
    actor: Combatant, board: Board, others: list[Combatant], gait: Gait, points: int | None = None
) -> Iterable[tuple[Square, int]]:
    """The same one at a time, for a search that may stop early."""
    try:
        mover = Mover(actor, board, gait)
    except Refusal:
        return ()
    pool = actor.action_points if points is None else points
    is_full = pool >= max(actor.max_action_points, 1)
    if pool < 0 or not _joins(board, mover.start, mover.square) or (gait is _RUN and not is_full):
        return ()
    taken = set(_standing(actor, board, others))
    squares, prices = _through_glue(mover, pool, taken) if mover.glue else _unhindered(mover, pool, taken)
    if gait is _RUN:
        return zip(squares, repeat(pool))
    dear: list[tuple[Square, int]] = []
    if is_full:  # a whole turn buys one metre that is otherwise out of reach
        x, y = mover.square
        for square in ((x - 1, y), (x, y - 1), (x, y + 1), (x + 1, y)):
            if square not in taken and square not in squares and _is_one_step(mover, square):
                dear.append((square, pool))
    return chain(zip(squares, prices, strict=True), dear)


def way_towards(actor: Combatant, board: Board, goal: Square) -> list[tuple[Square, int]]:
    """The squares after its own on a character's cheapest walk to a goal, were nobody in the way.

    With each are the AP to get that far, less its free metres and leaving glue aside.
    """
    start, grid = _position_of(actor), _grid_for(actor, board, _WALK)
    square = board.square_of(start)
    way = grid.way(square, goal) if _joins(board, start, square) else None
    if way is None:
        return []
    board.budget.spend_work(work.MOVER + len(way.squares) // work.LISTED_SQUARES_PER_UNIT)
    free = movement.free_metres(actor) * grid.rates[_OPEN]
    return [(each, max(0, whole(cost) - free)) for each, cost in zip(way.squares, way.costs, strict=True)]


def _position_of(actor: Combatant) -> Position:
    if actor.position is None:
        raise InvalidInput.at(f"{actor.pointer}/position", say("on a `map`, whoever moves needs a position"))
    return actor.position


def _grid_for(actor: Combatant, board: Board, gait: Gait) -> Grid:
    rates: dict[Terrain, int] = {}
    for terrain in board.terrains:
        rate = movement.dearest_going(actor, terrain).action_points
        sinks = terrain is _WATER and not movement.can_swim(actor)
        if not sinks and (gait is _WALK or rate <= 1):
            rates[terrain] = rate
    return grid_of(board, rates)


def _standing(actor: Combatant, board: Board, others: list[Combatant]) -> dict[Square, Combatant]:
    board.budget.spend_work(work.IN_THE_WAY * len(others))
    return {
        board.square_of(other.position): other
        for other in others
        if other.position and other is not actor and other.is_conscious
    }


def _joins(board: Board, place: Position, square: Square) -> bool:
    """Whether a place leads to its square, as one that is walled in between the centres does not."""
    return (place.x == square[0] and place.y == square[1]) or board.is_clear(place, place_of(square))


def _can_stop(board: Board, square: Square, goal: Position) -> bool:
    is_centre = goal.x == square[0] and goal.y == square[1]
    return board.is_open(square) and (is_centre or board.is_clear(place_of(square), goal))


def _shuffle(mover: Mover) -> Way:
    """A move within one square, which is a metre."""
    way, terrain = Way(mover.square), mover.grid.board.terrain_at(mover.square)
    way.add(mover.square, FIFTHS, mover.grid.rates[terrain], terrain)
    return way


def _cost_parts(plan: MovePlan, glued: int, points: int, free: int) -> list[Part]:
    """What the metres beyond any glue cost: as open ground, what the rough adds, and what is taken off."""
    if not points:
        return []
    mover = plan.mover
    as_open = whole((plan.way.lengths[-1] - glued * FIFTHS) * mover.open_rate)
    going = movement.dearest_going(mover.actor, _OPEN)
    parts = movement.metres_parts(mover.actor, plan.metres - glued, going, as_open)
    if points != as_open:
        parts.append(Part(PATHS, say("Rough ground"), points - as_open))
    saved = min(points, free * mover.open_rate)
    return parts + movement.savings(mover.actor, points, saved, mover.gait, mover.rule)


def _unhindered(mover: Mover, pool: int, taken: set[Square]) -> _Priced:
    most = min(
        movement.metres_for(mover.actor, mover.gait, pool) + mover.free * mover.open_rate,
        FURTHEST_REACH * mover.open_rate,
    )
    squares, costs = mover.grid.reach(mover.square, most * FIFTHS, taken)
    mover.grid.board.budget.spend_work(len(squares) // work.LISTED_SQUARES_PER_UNIT)
    return squares, map(_prices(mover, most).__getitem__, costs)


def _prices(mover: Mover, most: int) -> list[int]:
    """The AP for each cost in fifths, up to this many whole ones."""
    key, board = ("prices", mover.speed, mover.free * mover.open_rate, most), mover.grid.board
    prices: list[int] | None = board.kept.get(key)
    if prices is None:
        board.budget.spend_work(FIFTHS * most)
        prices = board.keep(key, [mover.points_for(cost) for cost in range(most * FIFTHS + 1)], 1 + most)
    return prices


def _through_glue(mover: Mover, pool: int, taken: set[Square]) -> _Priced:
    """What glue costs depends on the very way, so each square that may be near enough is tried."""
    board, wading = mover.grid.board, mover.glue * GLUE_STEP_ACTION_POINTS
    metres = pool // GLUE_STEP_ACTION_POINTS if pool < wading else mover.glue + pool - wading + mover.free
    by_length = grid_of(board, dict.fromkeys(mover.grid.rates, 1))
    reach: dict[Square, int] = {}
    for square in by_length.reach(mover.square, metres * FIFTHS, taken)[0]:
        board.budget.spend_work(work.PATH_SQUARE)
        way = mover.grid.way(mover.square, square, taken)
        if way and (points := mover.points_along(way)) <= pool:
            reach[square] = points
    return tuple(reach), reach.values()


def _is_one_step(mover: Mover, square: Square) -> bool:
    """Whether it can step straight to a square beside its own. No other way there can be cheaper."""
    grid = mover.grid
    is_clear = grid.board.is_clear(place_of(mover.square), place_of(square))
    return is_clear and grid.board.terrain_at(square) in grid.rates and bool(grid.way(mover.square, square))
