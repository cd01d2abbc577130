"""The operation that gives one dose of radiation."""

from typing import Annotated

from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Range, model
from wasteland_engine.core.notation import Dice
from wasteland_engine.core.prose import count
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.afflictions import MAX_RADIATION_POINTS
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.character.sheet import Character
from wasteland_engine.fallout.hazards.radiation import irradiate, radiation_of
from wasteland_engine.fallout.hazards.radiation_tables import stage_of
from wasteland_engine.fallout.hazards.wording import retell


@model
class TakeRadiationInput(RollingRequest):
    """A character, and a dose of radiation."""

    character: Annotated[Character, "Who is irradiated."]
    points: Annotated[int, Range(1, MAX_RADIATION_POINTS), "The dose: five points a stage."]
    resistible: Annotated[bool, "Whether a radiation resistance check avoids it. Immunity always does."] = (
        True
    )


@model
class TakeRadiationResult(RolledResult):
    """What the dose did."""

    character: Annotated[Character, "The character afterwards."]
    stage: Annotated[str, "The row of `radiation-stages` that its points are now in."]


def take_radiation(request: TakeRadiationInput, budget: Budget | None = None) -> TakeRadiationResult:
    """Give one dose of radiation, with each stage of sickness that it brings.

    For time spent in a radioactive place, give `passTime`, `rest` or `endTurn` a `radiationZone`.
    """
    trace = Trace(request, budget)
    actor = enlist_one(trace, request.character)
    points_before = radiation_of(actor).points
    irradiate(actor, Dice(constant=request.points), resistible=request.resistible)
    points = radiation_of(actor).points
    stage = stage_of(points).stage
    if actor.is_dead:
        summary = f"{actor.name} is dead, with {count(points, 'point')} of radiation."
    elif points == points_before:
        summary = retell(trace)
    else:
        turned = "" if actor.sheet.race is request.character.race else ", and turns into a ghoul"
        summary = f"{actor.name} has {count(points, 'point')} of radiation (stage: {stage}){turned}."
    return TakeRadiationResult(**trace.close_rolled(summary), character=actor.sheet, stage=stage)
