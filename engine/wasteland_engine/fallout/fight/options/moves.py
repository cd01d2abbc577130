"""The options that begin with a move, and the squares within reach."""

from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.text import Text, say
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.combat.attempt import UNAIMED
from wasteland_engine.fallout.fight import actions, footwork
from wasteland_engine.fallout.fight.arsenal import Arm
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.options import chores
from wasteland_engine.fallout.fight.options.attacks import attacks_on, ways_of
from wasteland_engine.fallout.fight.options.option import Option, after_move
from wasteland_engine.fallout.fight.options.types import OptionKind, ReachableSquare
from wasteland_engine.fallout.fight.outlook import Foe, Outlook
from wasteland_engine.fallout.fight.targets import is_decent
from wasteland_engine.fallout.hazards.treatment import CARERS_REACH
from wasteland_engine.fallout.map.board import Square
from wasteland_engine.fallout.turn.movement import can_charge
from wasteland_engine.fallout.turn.routes import MovePlan, squares_in_reach
from wasteland_engine.fallout.turn.types import Gait

# Moves are looked for against the nearest foe first, and against no more once this much work is done.
_SEARCHING_WORK: Final = 400_000


def squares_of(battle: Battle, actor: Combatant) -> tuple[ReachableSquare, ...]:
    found: dict[Square, ReachableSquare] = {}
    teams = battle.narrow_to([actor])  # as `move` has it
    for gait in (Gait.WALK, Gait.CHARGE, Gait.RUN):
        reach = squares_in_reach(actor, battle.board, battle.actors, gait)
        battle.board.budget.spend_work(work.OPTION_SQUARE * len(reach))
        for (x, y), cost in reach.items():
            if (x, y) not in found:
                found[x, y] = ReachableSquare(x=x, y=y, action_point_cost=cost, gait=gait)
    battle.widen([actor], teams)
    return tuple(found.values())


def moving(plan: MovePlan, label: Text, target: str | None = None) -> Option:
    return Option(label, OptionKind.MOVE, [actions.move(plan)], plan.cost, target)


def against(view: Outlook, arm: Arm, foes: list[Foe]) -> list[Option]:
    """For each foe, a move to a better attack on it, or else a move towards one."""
    budget, options = view.board.budget, []
    floor = budget.work_left - _SEARCHING_WORK
    for foe in foes:
        if budget.work_left < floor:
            break
        attacks = _to_attack(view, arm, foe, Gait.WALK)
        if not attacks and can_charge(view.actor):
            attacks = _to_attack(view, arm, foe, Gait.CHARGE)
        options += attacks or _closing_in(view, arm, foe)
    return options


def to_safety(view: Outlook, arm: Arm | None) -> list[Option]:
    options = []
    found = (footwork.shelter(view, arm) if arm else None) or _nearest_cover(view)
    if found and (plan := footwork.route_to(view, found[0])):
        options.append(moving(plan, say("Take cover from {target}", target=found[1].actor.name)))
    if plan := footwork.retreat(view, view.enemies):
        options.append(moving(plan, say("Fall back {distance} m", distance=plan.metres)))
    return options


def to_aid(view: Outlook, patient: Combatant) -> list[Option]:
    """Walking up to someone, and treating it if the AP that are left allow."""
    plan = footwork.beside(view, patient, CARERS_REACH)
    if plan is None:
        return []
    lead = after_move(view.battle, plan)
    treatments = chores.aid(lead, patient) if lead else []
    return treatments or [moving(plan, say("Go to {target}", target=patient.name), patient.ref)]


def _nearest_cover(view: Outlook) -> tuple[Square, Foe] | None:
    """Better cover from the nearest foe in sight, even where the tactics would rather keep a clear shot."""
    board = view.board
    for foe in view.foes if board.map.walls else ():
        if here := board.obstacles_between(view.square, foe.square):
            for square in squares_in_reach(view.actor, board, view.battle.actors, Gait.WALK):
                there = board.obstacles_between(square, foe.square)
                if there is None or there > here:
                    return square, foe
            break
    return None


def _to_attack(view: Outlook, arm: Arm, foe: Foe, gait: Gait) -> list[Option]:
    if arm.chores or arm.mounted:
        return []
    here = view.opening(arm, foe, view.square, view.points)
    there = footwork.vantage(view, arm, [foe], here.worth if here else 0.0, gait)
    plan = footwork.route_to(view, there.square, gait) if there else None
    lead = after_move(view.battle, plan) if plan else None
    if not (there and lead):
        return []
    # Of the aimed attacks, only one that the move was made for.
    wanted = {
        each.attempt for each in arm.profiles if each.attempt.aim is UNAIMED or each is there.shot.profile
    }
    return attacks_on(view, lead, [way for way in ways_of(lead) if way.attempt in wanted], foe.actor, foe)


def _closing_in(view: Outlook, arm: Arm, foe: Foe) -> list[Option]:
    here = view.opening(arm, foe, view.square, view.pool)
    if here and is_decent(view, arm, here, view.pool):
        return []
    plan, name = footwork.approach(view, arm, foe), foe.actor.name
    if plan is None:
        return []
    is_run = plan.mover.gait is Gait.RUN
    label = say("Run towards {target}", target=name) if is_run else say("Close in on {target}", target=name)
    return [moving(plan, label, foe.actor.ref)]
