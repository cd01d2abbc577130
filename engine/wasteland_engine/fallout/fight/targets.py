"""Which weapon to use, and on whom."""

from math import pow as power
from typing import Final

from wasteland_engine.core import work
from wasteland_engine.fallout.fight.arsenal import Arm
from wasteland_engine.fallout.fight.estimates import NO_COVER, best_use, shots_of, turn_share
from wasteland_engine.fallout.fight.footwork import DECENT, points_to_reach
from wasteland_engine.fallout.fight.outlook import Foe, Opening, Outlook

# What is left of an attack's worth for each turn that it must wait.
_AFTER_A_TURN: Final = 0.55
_FOR_EVER: Final = 500.0  # turns, after which a float would have nothing left
# And for each chore, so that one which costs no AP must still gain something.
_AFTER_A_CHORE: Final = 0.9
# A foe behind a wall is taken to be this much further off.
_ROUND_A_WALL: Final = 3
_MOST_TRACKED: Final = 3


def choose_arm(view: Outlook) -> Arm | None:
    """The arm that promises most. The AP left do not bear on it, so the choice holds while it is readied."""
    arms = view.arsenal.contenders
    if len(arms) < 2:
        return arms[0] if arms else None
    view.board.budget.spend_work(work.TACTIC_SQUARE * len(arms) * len(view.foes))
    best, most = None, 0.0
    for arm in arms:
        wait = _after(arm.delay / view.pool) * power(_AFTER_A_CHORE, len(arm.chores))
        worth = wait * max([_promise(view, arm, foe) for foe in view.foes])
        if worth > most:
            best, most = arm, worth
    return best


def most_promising(view: Outlook, arm: Arm) -> list[Foe]:
    """The foes, by what attacking each is worth once it has been reached."""
    view.board.budget.spend_work(work.TACTIC_SQUARE * len(view.foes))
    return sorted(view.foes, key=lambda foe: -_promise(view, arm, foe))


def quarry(view: Outlook, arm: Arm) -> Foe:
    """The foe to go after. Behind walls it counts the real way, or a detour could lead to and fro."""
    foes = most_promising(view, arm)
    if view.board.obstacles_between(view.square, foes[0].square):
        return foes[0]
    best, most, searches = None, 0.0, _MOST_TRACKED
    shut_off: list[Foe] = []
    for foe in foes:
        # A search that fails is a long one, so it is not made again for another in the same room.
        if not searches or any(view.board.obstacles_between(each.square, foe.square) for each in shut_off):
            continue
        searches -= 1
        if (points := points_to_reach(view, foe)) is None:
            shut_off.append(foe)
        elif (worth := view.ideal_worth(arm, foe, view.pool) * _after(points / view.pool)) > most or not best:
            best, most = foe, worth
    in_sight = [foe for foe in foes if view.board.obstacles_between(view.square, foe.square)]
    return best or (in_sight or foes)[0]


def best_opening(view: Outlook, arm: Arm, points: int) -> Opening | None:
    """The best attack from where it stands."""
    view.board.budget.spend_work(work.TACTIC_SQUARE * len(view.foes))
    rough = [(view.rough_worth(arm, foe, view.square, points), foe) for foe in view.foes]
    best: Opening | None = None
    for worth, foe in sorted(rough, key=lambda each: -each[0]):
        # Bystanders seldom add much to anything but a blast or a sweep, and a rough worth leaves out hiding.
        if not worth or (
            best and best.worth >= worth and not (arm.explodes or arm.leaps or view.actor.hidden_from)
        ):
            break
        opening = view.opening(arm, foe, view.square, points)
        if opening and (best is None or opening.worth > best.worth):
            best = opening
    return best


def is_decent(view: Outlook, arm: Arm, opening: Opening, points: int) -> bool:
    """Whether an attack is better made than put off for a better place."""
    # No place makes it safe to fire on a friend, so a lighter attack is judged by what the place would allow.
    worth = view.rough_worth(arm, opening.foe, opening.square, points) if opening.held_back else opening.worth
    # To move a weapon that is set up costs a further turn.
    return worth >= DECENT / (2 if arm.mounted else 1) * view.ideal_worth(arm, opening.foe, points)


def _promise(view: Outlook, arm: Arm, foe: Foe) -> float:
    """What a turn's attacks on a foe are worth, less for the time that it takes to get within range."""
    metres, cover = foe.lines.get(view.square) or foe.line_from(view.square)
    walk = max(0, metres - arm.range)
    if cover is None:
        walk += _ROUND_A_WALL
    metres = min(metres, arm.range)
    if arm.explodes:
        shots, scene = shots_of(view.board, arm, foe.guard, metres, NO_COVER), view.scene(foe, view.square)
        share, _ = best_use(
            shots, [each.share_of(foe.health) + view.spill(each, scene) for each in shots], view.pool
        )
    else:
        share = turn_share(view.board, arm, foe.guard, foe.health, metres, NO_COVER, view.pool)
    return share * foe.threat * _after(walk / view.pool)


def _after(turns: float) -> float:
    return power(_AFTER_A_TURN, min(turns, _FOR_EVER))
