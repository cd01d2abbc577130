"""Where to stand: to attack, to close in, to take cover, and to get away."""

from collections.abc import Iterable
from math import hypot
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.errors import Corrected, Refusal
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat.scene import where
from wasteland_engine.fallout.fight.actions import plan_route
from wasteland_engine.fallout.fight.arsenal import Arm
from wasteland_engine.fallout.fight.estimates import NO_COVER
from wasteland_engine.fallout.fight.outlook import Foe, Opening, Outlook
from wasteland_engine.fallout.map.board import Square, place_of
from wasteland_engine.fallout.map.paths import open_length, whole
from wasteland_engine.fallout.turn.movement import metres_for
from wasteland_engine.fallout.turn.routes import MovePlan, each_in_reach, way_towards
from wasteland_engine.fallout.turn.types import Gait
from wasteland_engine.fallout.types import Stance

# An attack that is worth less than this share of what it could be is a reason to find a better place.
DECENT: Final = 0.4
# A move must gain at least this much, so that nobody shuffles about for nothing.
_WORTH_A_MOVE: Final = 1.15
# Nobody hides from fire that takes no more than this share of its health in a round.
_SLIGHT_DANGER: Final = 0.05
# However many AP it has, it looks no further than they would take an ordinary character in a few turns.
_MOST_POINTS: Final = 20
_MOST_TRIED: Final = 12
_MOST_WATCHED: Final = 3
_FURTHEST_COVER: Final = 5
_SAFE_DISTANCE: Final = 30
_WALK: Final = Gait.WALK
_RUN: Final = Gait.RUN


def route_to(view: Outlook, square: Square, gait: Gait = _WALK) -> MovePlan | None:
    """The move to a square, if the rules allow it now."""
    try:
        return plan_route(view.battle, view.actor, place_of(square), gait)
    except Corrected:
        raise
    except Refusal:
        return None


def may_gain_by_moving(view: Outlook, arm: Arm, to_beat: float) -> bool:
    """False where even the best of places, a step away, would not be worth the step."""
    points = view.points - (0 if view.free_metres else 1)
    return points >= arm.least_cost and _could_beat(view, arm, view.foes, points, to_beat * _WORTH_A_MOVE)


def vantage(view: Outlook, arm: Arm, foes: list[Foe], to_beat: float, gait: Gait) -> Opening | None:
    """The best attack on any of these foes that a move first allows, if it is worth well over `to_beat`."""
    points, free, floor = view.points, view.free_metres, to_beat * _WORTH_A_MOVE
    spare = min(points - arm.least_cost, _MOST_POINTS)
    furthest = arm.reach + metres_for(view.actor, gait, spare) + free
    foes = [foe for foe in foes if foe.metres_from(view.square) <= furthest]
    # It looks only as far as leaves the AP to gain anything.
    while spare >= 0 and not _could_beat(view, arm, foes, points - spare, floor):
        spare -= 1
    if spare < 0 or spare + free == 0:
        return None
    best: Opening | None = None
    cost_so_far, tries = -1, _MOST_TRIED
    for square, cost in _in_reach(view, spare, gait):
        if cost > cost_so_far:
            cost_so_far, foes = (
                cost,
                [foe for foe in foes if view.ideal_worth(arm, foe, points - cost) > floor],
            )
            if not foes:
                break
        view.board.budget.spend_work(work.TACTIC_SQUARE * len(foes))
        for foe in foes:
            if view.rough_worth(arm, foe, square, points - cost) <= floor:
                continue
            opening = view.opening(arm, foe, square, points - cost)
            if opening and opening.worth > floor:
                best, floor = opening, opening.worth * _WORTH_A_MOVE
                cost_so_far = -1  # so that the foes are sifted again
            elif not (tries := tries - 1):
                return best
    return best


def approach(view: Outlook, arm: Arm, foe: Foe) -> MovePlan | None:
    """A move towards where a foe can be attacked: at a run, if a walk would not get there in time."""
    enough = DECENT * view.ideal_worth(arm, foe, view.pool)
    if not arm.melee and view.rough_worth(arm, foe, view.square, view.pool) >= enough > 0:
        return _sidestep(view, arm, foe, enough)
    way, is_hidden = _way_to_attack(view, arm, foe, enough), _is_hidden(view, foe, view.square)
    if not way:  # there is none, but it may yet get near enough
        return None if is_hidden else _nearest_to(view, foe.square)
    points, length = view.points, way[-1][1]
    # What it can walk next turn, and still attack.
    lead = 0 if arm.mounted else view.pool - arm.least_cost
    if length > points + lead and points >= view.pool:
        far = metres_for(view.actor, _RUN, points)
        if run := _along(view, [square for square, cost in way if cost <= far], _RUN):
            return run
    squares = [square for square, cost in way if cost <= max(points, 1)]
    if view.temperament.caution and lead:
        # It waits out of sight, if it can step out and attack next turn.
        if is_hidden and length <= lead and points < view.pool:
            return None
        near = [square for square, cost in way if length - lead <= cost <= points]
        if hidden := [square for square in near if _is_hidden(view, foe, square)]:
            squares = squares[: squares.index(hidden[-1]) + 1]
    return (_along(view, squares, _WALK) or _nearest_to(view, squares[-1])) if squares else None


def points_to_reach(view: Outlook, foe: Foe) -> int | None:
    """The AP of the walk to a foe, or None if there is no way."""
    way = _way_to(view, foe)
    return way[-1][1] if way else None


def shelter(view: Outlook, arm: Arm) -> tuple[Square, Foe] | None:
    """A square with better cover from which it can fight on, and the foe that it most hides from.

    It must be safer from all its foes together, so that no later move can lead back.
    """
    board, here = view.board, view.square
    watched = [foe for foe in view.foes if board.obstacles_between(here, foe.square)][:_MOST_WATCHED]
    exposed = [view.danger(foe, here) for foe in view.foes] if watched and board.map.walls else []
    if sum(exposed) <= _SLIGHT_DANGER * view.arsenal.threat:
        return None
    squares = _with_more_cover(view, watched)
    fire = _firepower(view, arm, watched, here, view.pool) if squares else 0.0
    if not fire:
        return None
    caution = view.temperament.caution / 100
    most, best = caution * sum(exposed) * (_WORTH_A_MOVE - 1), None
    for square, cost in squares:
        board.budget.spend_work(work.TACTIC_SQUARE * len(view.foes))
        saved = [exposed[place] - view.danger(foe, square) for place, foe in enumerate(view.foes)]
        if caution * sum(saved) <= most:
            continue
        stepping_out = _firepower(view, arm, watched, here, view.pool - cost)
        kept = max(stepping_out, _firepower(view, arm, watched, square, view.pool))
        if kept and (gain := caution * sum(saved) - max(0.0, fire - kept)) > most:
            most, best = gain, (square, view.foes[saved.index(max(saved))])
    return best


def retreat(view: Outlook, threats: list[Combatant]) -> MovePlan | None:
    """A move that gets further from the nearest of these, unless it is far enough already."""
    (x, y), places = view.square, [where(each) for each in threats]
    places = sorted(places, key=lambda place: hypot(place.x - x, place.y - y))[:_MOST_WATCHED]

    def gap(square: Square) -> float:
        return min([hypot(place.x - square[0], place.y - square[1]) for place in places])

    if not places or (now := gap(view.square)) >= _SAFE_DISTANCE:
        return None
    for gait in (_RUN, _WALK):
        metres = metres_for(view.actor, gait, min(view.points, _MOST_POINTS)) - 1
        share = metres / max(now, 1)
        away = x + round((x - places[0].x) * share), y + round((y - places[0].y) * share)
        is_open = gap(away) > now + metres / 2 and view.board.is_clear(place_of(view.square), place_of(away))
        if is_open and (plan := route_to(view, away, gait)):
            return plan
    best = max(_all_in_reach(view), key=gap, default=None)
    return route_to(view, best) if best and gap(best) > now + 1 else None


def beside(view: Outlook, other: Combatant, metres: int) -> MovePlan | None:
    """The cheapest walk that ends this near to someone, with no wall between."""
    place = where(other)
    for square, _ in _in_reach(view, min(view.points, _MOST_POINTS)):
        is_near = hypot(place.x - square[0], place.y - square[1]) < metres + 0.5
        if is_near and square != view.board.square_of(place) and view.board.sees(place_of(square), place):
            return route_to(view, square)
    return None


def _could_beat(view: Outlook, arm: Arm, foes: list[Foe], points: int, floor: float) -> bool:
    return any(view.ideal_worth(arm, foe, points) > floor for foe in foes)


def _in_reach(view: Outlook, points: int, gait: Gait = _WALK) -> Iterable[tuple[Square, int]]:
    (x, y), furthest = view.square, metres_for(view.actor, gait, points) + view.free_metres + 2
    near = [
        each
        for each in view.battle.actors
        if (at := each.position) and abs(at.x - x) <= furthest and abs(at.y - y) <= furthest
    ]
    return each_in_reach(view.actor, view.board, near, gait, points)


def _is_hidden(view: Outlook, foe: Foe, square: Square) -> bool:
    return view.board.obstacles_between(square, foe.square) is None


def _sidestep(view: Outlook, arm: Arm, foe: Foe, enough: float) -> MovePlan | None:
    """Where only people are in the way, the shortest walk to where they are not."""
    tries = _MOST_TRIED
    for square, _ in _in_reach(view, min(view.points, _FURTHEST_COVER)):
        view.board.budget.spend_work(work.TACTIC_SQUARE)
        if view.rough_worth(arm, foe, square, view.pool) >= enough:
            opening, tries = view.opening(arm, foe, square, view.pool), tries - 1
            if opening and opening.worth >= enough:
                return route_to(view, square)
            if not tries:
                break
    return None


def _way_to(view: Outlook, foe: Foe) -> list[tuple[Square, int]]:
    """Over open ground it is the straight line, since friends would queue on the ways that a search finds."""
    actor, board, (x, y) = view.actor, view.board, view.square
    is_plain = len(board.terrains) == 1 and not actor.conditions and actor.stance is Stance.STANDING
    if not (is_plain and board.is_clear(where(actor), where(foe.actor))):
        return way_towards(actor, board, foe.square)
    dx, dy = foe.square[0] - x, foe.square[1] - y
    steps, free = max(abs(dx), abs(dy)), view.free_metres
    board.budget.spend_work(steps)
    offsets = [(round(dx * step / steps), round(dy * step / steps)) for step in range(1, steps + 1)]
    return [
        ((x + across, y + down), max(0, whole(open_length(across, down)) - free)) for across, down in offsets
    ]


def _way_to_attack(view: Outlook, arm: Arm, foe: Foe, enough: float) -> list[tuple[Square, int]]:
    """The way to a foe, as far as the first square with a decent attack, or as three turns would go."""
    way = _way_to(view, foe)[:-1]
    for place, (square, cost) in enumerate(way):
        view.board.budget.spend_work(work.TACTIC_SQUARE)
        is_near = foe.metres_from(square) <= arm.range
        if cost > 3 * view.pool or (is_near and view.rough_worth(arm, foe, square, view.pool) >= enough):
            return way[: place + 1]
    return way


def _along(view: Outlook, squares: list[Square], gait: Gait) -> MovePlan | None:
    """The move to the last of these that is free, or to the one before."""
    board = view.board
    taken = {board.square_of(where(each)) for each in view.battle.actors if each.is_conscious}
    free = [square for square in squares if square not in taken]
    if gait is _WALK and len(free) < len(squares):  # the way round them may be long, or shut
        return None
    for square in reversed(free[-2:]):
        if plan := route_to(view, square, gait):
            return plan
    return None


def _nearest_to(view: Outlook, goal: Square) -> MovePlan | None:
    """The walk that ends nearest to a square, and in sight of it."""

    def length(square: Square) -> int:
        return open_length(goal[0] - square[0], goal[1] - square[1])

    # Its own square comes first among equals, so that a move must gain.
    for square in sorted([view.square, *_all_in_reach(view)], key=length):
        if view.board.obstacles_between(square, goal):
            return None if square == view.square else route_to(view, square)
    return None


def _all_in_reach(view: Outlook) -> list[Square]:
    reach = [square for square, _ in _in_reach(view, min(view.points, _MOST_POINTS))]
    view.board.budget.spend_work(work.TACTIC_SQUARE * len(reach))
    return reach


def _with_more_cover(view: Outlook, foes: list[Foe]) -> list[tuple[Square, int]]:
    """The nearest square in reach, and its AP, for each way of being better covered from some of these."""
    board, found = view.board, []
    now = [board.obstacles_between(view.square, foe.square) or NO_COVER for foe in foes]
    seen: set[tuple[object, ...]] = {tuple(now)}
    reach = dict(_in_reach(view, min(view.points, _FURTHEST_COVER)))
    board.budget.spend_work(work.TACTIC_SQUARE * len(reach))
    by_foe = [[(foe.lines.get(square) or foe.line_from(square))[1] for square in reach] for foe in foes]
    for square, covers in zip(reach, zip(*by_foe, strict=True), strict=True):
        if covers not in seen:
            seen.add(covers)
            if any(cover is None or cover > now[place] for place, cover in enumerate(covers)):
                found.append((square, reach[square]))
    return found


def _firepower(view: Outlook, arm: Arm, foes: list[Foe], square: Square, points: int) -> float:
    return max([view.rough_worth(arm, foe, square, points) for foe in foes])
