"""Walking, running, charging, and wading out of glue."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput, Refusal
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Choice, Range, evolve, model
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character import Character
from wasteland_engine.fallout.character.action_points import Price, price, require_able
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.character.checks import attribute_check, roll_check
from wasteland_engine.fallout.character.glossary import (
    NOT_ENOUGH_ACTION_POINTS,
    NOTHING_TO_DO,
    OUT_OF_RANGE,
    PERK_REQUIRED,
)
from wasteland_engine.fallout.character.harm import cure, inflict, set_condition
from wasteland_engine.fallout.character.parts import Part, total_of
from wasteland_engine.fallout.character.perks import PERK_RULES, perk_part
from wasteland_engine.fallout.character.places import distance
from wasteland_engine.fallout.character.sheet import TurnRecord
from wasteland_engine.fallout.gear.effects import GLUE_STEP_ACTION_POINTS, GLUE_STEP_DC
from wasteland_engine.fallout.hazards.smoke import leave_smoke_behind
from wasteland_engine.fallout.terms import Attribute, Position
from wasteland_engine.fallout.turn import glossary
from wasteland_engine.fallout.turn.costs import settle
from wasteland_engine.fallout.turn.going import MovementCost, Terrain, dearest_going, require_mobile
from wasteland_engine.fallout.turn.slots import HANDS, take_down

_RUNNING_METRES_PER_POINT = 2


class Gait(Choice):
    """`RUN` takes the whole turn. `CHARGE`, with that perk, is as fast and leaves AP to attack with."""

    WALK = auto()
    RUN = auto()
    CHARGE = auto()


_VERBS = {Gait.WALK: "moves", Gait.RUN: "runs", Gait.CHARGE: "charges"}
_RULES = {Gait.WALK: glossary.MOVEMENT, Gait.RUN: glossary.RUNNING, Gait.CHARGE: PERK_RULES["charge"]}


@model
class MoveInput(RollingRequest):
    """Who moves, how far or where to, and over what."""

    character: Annotated[Character, "Who moves."]
    to: Annotated[Position | None, "Where to. Left out, the character's `position` does not change."] = None
    distance: Annotated[
        int | None, Range(1, 10_000), "The metres of the path. Left out, the straight line to `to`."
    ] = None
    terrain: Annotated[Terrain, "What is underfoot. For a path over several kinds, move once for each."] = (
        Terrain.OPEN
    )
    gait: Annotated[Gait, "How fast."] = Gait.WALK


@model
class MoveResult(RolledResult):
    """How far a character got."""

    character: Annotated[Character, "The character afterwards."]
    distance: Annotated[int, "The metres moved: fewer than asked for only if glue held the character."]
    action_point_cost: Annotated[int, "The AP that it took."]


def move(request: MoveInput, budget: Budget | None = None) -> MoveResult:
    """Move a character in a fight: walk, crawl, swim, run or charge. Dice are rolled only in glue."""
    trace = Trace(request, budget)
    actor = enlist_one(trace, request.character)
    wanted, gait = _path_length(request), request.gait
    require_able(actor)
    require_mobile(actor, request.terrain)
    going = dearest_going(actor, request.terrain)
    _require_gait(actor, gait, going)
    stuck = actor.condition("stuck")
    glued = min(wanted, stuck.amount or 1) if stuck else 0
    free = min(wanted - glued, _free_metres(actor))
    parts = _cost_parts(actor, wanted - glued, free, going, gait)
    due = _price(actor, wanted, total_of(parts) + glued * GLUE_STEP_ACTION_POINTS, gait)

    moved, tries = _wade(actor, glued)
    if moved == glued:
        moved = wanted
    else:
        free, parts = 0, []
        due = due if due.takes_all else Price(tries * GLUE_STEP_ACTION_POINTS)
    if tries:
        parts.insert(0, Part(glossary.GLUE_STEPS, "Glue", tries * GLUE_STEP_ACTION_POINTS))
    cost = settle(actor, due, parts, _RULES[gait])
    if free:
        record = actor.sheet.turn or TurnRecord()
        actor.update(turn=evolve(record, free_meters_used=record.free_meters_used + free))
    if gait is Gait.CHARGE:
        inflict(actor, "exposed", _RULES[gait])

    deed = f"{_VERBS[gait]} {moved} m {'through glue' if moved <= glued else going.manner}"
    if moved:
        _arrive(actor, request.to, moved / wanted)
        actor.event(glossary.MOVED, _RULES[gait], deed, moved)
        leave_smoke_behind(actor)
    summary = f"{actor.name} {deed if moved else 'strains at the glue in vain'} for {cost} AP."
    return MoveResult(
        **trace.close_rolled(summary), character=actor.sheet, distance=moved, action_point_cost=cost
    )


def _path_length(request: MoveInput) -> int:
    start, end = request.character.position, request.to
    if start is None or end is None:
        if request.distance is None:
            raise InvalidInput.at("/distance", "give a `distance`, or `to` for a character with a `position`")
        return request.distance
    straight = distance(start, end)
    if request.distance is None and start == end:
        raise Refusal(NOTHING_TO_DO, "the character is already there", glossary.MOVEMENT)
    if request.distance is not None and request.distance < straight:
        raise InvalidInput.at("/distance", f"`to` is {straight} m away, so the path cannot be shorter")
    return request.distance or max(straight, 1)


def _require_gait(actor: Actor, gait: Gait, going: MovementCost) -> None:
    if gait is Gait.CHARGE and not actor.rank("charge"):
        raise Refusal(PERK_REQUIRED, f"{actor.name} lacks the Charge! perk", _RULES[gait])
    if gait is not Gait.WALK and (going.action_points > 1 or actor.has("stuck")):
        manner = "through glue" if actor.has("stuck") else going.manner
        raise Refusal(glossary.CANNOT_MOVE, f"{actor.name} cannot {gait.label} {manner}", glossary.RUNNING)


def _free_metres(actor: Actor) -> int:
    used = actor.sheet.turn.free_meters_used if actor.sheet.turn else 0
    return max(0, actor.perk_amount("bonus-move") - used)


def _cost_parts(actor: Actor, metres: int, free: int, going: MovementCost, gait: Gait) -> list[Part]:
    rate, paid = going.action_points, metres - free
    parts = [Part(glossary.MOVEMENT, f"{metres} m {going.manner}", metres * rate)] if metres else []
    if free:
        parts.append(perk_part("bonus-move", -free * rate))
    if gait is not Gait.WALK:
        speed = actor.perk_amount("charge") if gait is Gait.CHARGE else _RUNNING_METRES_PER_POINT
        begun_points = -(-paid // speed)  # an AP that is partly used is spent
        parts.append(Part(_RULES[gait], gait.label.title(), begun_points - paid))
    return parts


def _price(actor: Actor, metres: int, cost: int, gait: Gait) -> Price:
    pool = actor.action_points
    if gait is Gait.RUN:
        due = price(actor, None)
        if cost > pool:
            reach = pool * _RUNNING_METRES_PER_POINT + _free_metres(actor)
            detail = f"{actor.name} can run {reach} m, not {metres}"
            raise Refusal(OUT_OF_RANGE, detail, glossary.RUNNING, required=metres, available=reach)
        return due
    # `price` would let a whole turn buy any distance. It may buy one metre that is otherwise out of reach.
    if cost > pool and metres > 1:
        detail = f"needs {cost} AP, has {pool}"
        raise Refusal(NOT_ENOUGH_ACTION_POINTS, detail, glossary.MOVEMENT, required=cost, available=pool)
    return price(actor, cost)


def _wade(actor: Actor, metres: int) -> tuple[int, int]:
    """Try to get this far through glue. Return the metres gained, and the checks made."""
    for gained in range(metres):
        check = attribute_check(actor, Attribute.STRENGTH, GLUE_STEP_DC)
        if not roll_check(actor, check, glossary.GLUE_CHECK, glossary.GLUE_STEPS, "a Strength check").success:
            return gained, gained + 1
        stuck = actor.condition("stuck")
        if stuck and stuck.amount and stuck.amount > 1:
            set_condition(actor, evolve(stuck, amount=stuck.amount - 1))
        else:
            cure(actor, "stuck", glossary.GLUE_STEPS)
    return metres, metres


def _arrive(actor: Actor, goal: Position | None, share: float) -> None:
    start = actor.sheet.position
    if goal and share == 1:
        actor.update(position=goal)
    elif goal and start:
        x, y = start.x + (goal.x - start.x) * share, start.y + (goal.y - start.y) * share
        actor.update(position=Position(x=round(x, 3), y=round(y, 3)))
    for slot in HANDS:
        take_down(actor, slot)
