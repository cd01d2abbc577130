"""Climbing."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Choice, model
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character import Character
from wasteland_engine.fallout.character.action_points import require_able
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.character.checks import attribute_check, roll_check
from wasteland_engine.fallout.character.formulas import Stat
from wasteland_engine.fallout.character.load import carried_weight
from wasteland_engine.fallout.character.parts import Part, explain
from wasteland_engine.fallout.terms import Attribute
from wasteland_engine.fallout.turn.going import require_legs
from wasteland_engine.fallout.world.fields import GmModifier, Load, gm_parts
from wasteland_engine.fallout.world.glossary import CLIMB, CLIMBING

_LADEN = Part(CLIMBING, "Above a light load", -4)
_FACING_WALL = Part(CLIMBING, "A facing wall", -10)
_CORNER = Part(CLIMBING, "A corner", -5)


class Surface(Choice):
    """Something to climb, from easiest to hardest."""

    LADDER = auto()
    FREE_ROPE = auto()
    ROUGH_WALL = auto()
    SMOOTH_WALL = auto()
    HANDHOLDS_ONLY = auto()
    SHEER_WALL = auto()


@model
class SurfaceRow:
    """How hard something is to climb."""

    surface: Annotated[Surface, "The surface."]
    dc: Annotated[int, "What d20 + Strength must exceed."]
    text: Annotated[str, "What it covers."]


SURFACES = {
    row.surface: row
    for row in (
        SurfaceRow(surface=Surface.LADDER, dc=5, text="a rope ladder, or a rope along a wall"),
        SurfaceRow(surface=Surface.FREE_ROPE, dc=10, text="a rope that hangs free"),
        SurfaceRow(surface=Surface.ROUGH_WALL, dc=15, text="a rough wall"),
        SurfaceRow(surface=Surface.SMOOTH_WALL, dc=20, text="a fairly smooth wall"),
        SurfaceRow(surface=Surface.HANDHOLDS_ONLY, dc=25, text="handholds with nothing underfoot"),
        SurfaceRow(surface=Surface.SHEER_WALL, dc=30, text="a sheer or metal wall"),
    )
}


@model
class ClimbInput(RollingRequest):
    """A climb."""

    character: Annotated[Character, "The climber."] = Character()
    surface: Annotated[Surface, "What is climbed."]
    facing_wall: Annotated[bool, "Whether a parallel wall within 1 m lowers the DC by 10."] = False
    corner: Annotated[bool, "Whether a corner lowers the DC by 5."] = False
    load: Load = None
    modifier: GmModifier = 0


@model
class ClimbResult(RolledResult):
    """How a climb went."""

    success: Annotated[bool, "Whether the climber got up."]
    total: Annotated[int, "The d20 and its modifiers."]
    dc: Annotated[int, "What the total had to exceed."]


def climb(request: ClimbInput, budget: Budget | None = None) -> ClimbResult:
    """Climb a rope or a wall, with a Strength check."""
    trace = Trace(request, budget)
    actor = enlist_one(trace, request.character)
    require_able(actor)
    require_legs(actor)
    row = SURFACES[request.surface]
    difficulty = [Part(CLIMBING, row.surface.label.capitalize(), row.dc)]
    difficulty += [_FACING_WALL] * request.facing_wall + [_CORNER] * request.corner
    dc = explain(trace, difficulty, "dc")
    load = carried_weight(actor.sheet) if request.load is None else request.load
    extra = [_LADEN] * (load > actor.stat(Stat.LIGHT_LOAD)) + gm_parts(request.modifier, CLIMBING)
    verdict = roll_check(
        actor, attribute_check(actor, Attribute.STRENGTH, dc, extra), CLIMB, CLIMBING, "the Strength check"
    )
    summary = f"{actor.name} {'climbs' if verdict.success else 'fails to climb'} {row.text}."
    return ClimbResult(**trace.close_rolled(summary), success=verdict.success, total=verdict.total, dc=dc)
