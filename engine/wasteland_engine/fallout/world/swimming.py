"""Swimming a long way. A few metres in a fight are a move through water."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Choice, Range, model
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character import Character
from wasteland_engine.fallout.character.action_points import require_able
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.character.checks import attribute_check, roll_check
from wasteland_engine.fallout.character.formulas import Stat
from wasteland_engine.fallout.character.load import carried_weight
from wasteland_engine.fallout.terms import ROUNDS_PER_MINUTE, Attribute
from wasteland_engine.fallout.turn.going import require_legs
from wasteland_engine.fallout.world import glossary
from wasteland_engine.fallout.world.fields import GmModifier, Load, gm_parts

_LAP_METRES = 200
_LAP_ROUNDS = 10 * ROUNDS_PER_MINUTE
_DC = 15


class SwimOutcome(Choice):
    """How a swim ended."""

    ARRIVED = auto()
    EXHAUSTED = auto()
    SANK = auto()


@model
class SwimInput(RollingRequest):
    """A swim."""

    character: Annotated[Character, "The swimmer."] = Character()
    distance: Annotated[int, Range(1, 100_000), "The metres to swim."]
    load: Load = None
    modifier: GmModifier = 0


@model
class SwimResult(RolledResult):
    """How far a swimmer got."""

    outcome: Annotated[SwimOutcome, "How it ended."]
    distance: Annotated[int, "The metres swum."]
    rounds: Annotated[
        int, "The ten-second rounds that it took, rounded up. They have not passed on the sheet."
    ]


def swim(request: SwimInput, budget: Budget | None = None) -> SwimResult:
    """Swim a distance: the overladen sink, and each 200 m takes an Endurance check."""
    trace = Trace(request, budget)
    actor = enlist_one(trace, request.character)
    require_able(actor)
    require_legs(actor)
    load = carried_weight(actor.sheet) if request.load is None else request.load
    light = actor.stat(Stat.LIGHT_LOAD)
    if load > light:
        outcome, metres = SwimOutcome.SANK, 0
        actor.event(
            glossary.SANK, glossary.SWIMMING, f"sinks under {load:,} lb, and could bear {light:,}", load
        )
    else:
        outcome, metres = _swim_laps(actor, request)
        ending = " and can go no further" if outcome is SwimOutcome.EXHAUSTED else ""
        actor.event(glossary.SWAM, glossary.SWIMMING, f"swims {metres:,} m{ending}", metres)
    rounds = -(-metres * _LAP_ROUNDS // _LAP_METRES)
    return SwimResult(
        **trace.close_rolled(trace.events[-1].text), outcome=outcome, distance=metres, rounds=rounds
    )


def _swim_laps(actor: Actor, request: SwimInput) -> tuple[SwimOutcome, int]:
    check = attribute_check(actor, Attribute.ENDURANCE, _DC, gm_parts(request.modifier, glossary.SWIMMING))
    for metres in range(_LAP_METRES, request.distance + 1, _LAP_METRES):
        if not roll_check(actor, check, glossary.SWIM, glossary.SWIMMING, "the Endurance check").success:
            return SwimOutcome.EXHAUSTED, metres
    return SwimOutcome.ARRIVED, request.distance
