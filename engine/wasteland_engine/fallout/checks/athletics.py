"""Climbing and swimming."""

from typing import Final

from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import caption, say
from wasteland_engine.fallout.character.action_points import require_able
from wasteland_engine.fallout.character.checks import CheckOutcome, attribute_check, gm_parts, roll_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.supplies import carried_weight
from wasteland_engine.fallout.checks import glossary
from wasteland_engine.fallout.checks.types import SwimOutcome
from wasteland_engine.fallout.tables.travel import Surface
from wasteland_engine.fallout.turn.movement import require_legs
from wasteland_engine.fallout.types import ROUNDS_PER_MINUTE, Attribute, Stat

_LADEN: Final = Part(glossary.CLIMBING, say("Above a light load"), -4)
_FACING_WALL: Final = Part(glossary.CLIMBING, say("A facing wall"), -10)
_CORNER: Final = Part(glossary.CLIMBING, say("A corner"), -5)
_LAP_METRES: Final = 200
_LAP_ROUNDS: Final = 10 * ROUNDS_PER_MINUTE
_LAP_DC: Final = 15


def try_climb(
    actor: Combatant, surface: Surface, facing_wall: bool, corner: bool, load: int | None, modifier: int
) -> tuple[CheckOutcome, int]:
    """How a climb went, and its DC. With no `load` in pounds, it is what the character carries."""
    require_able(actor)
    require_legs(actor)
    rule, name = glossary.CLIMBING, caption(surface)
    aids = ([_FACING_WALL] if facing_wall else []) + ([_CORNER] if corner else [])
    dc = actor.trace.explain([Part(rule, name, actor.content.surfaces[surface].dc), *aids], "dc")
    pounds = carried_weight(actor) if load is None else load
    extra = ([_LADEN] if pounds > actor.stat(Stat.LIGHT_LOAD) else []) + gm_parts(modifier, rule)
    return roll_check(actor, attribute_check(actor, Attribute.STRENGTH, dc, extra), glossary.CLIMB, rule), dc


def try_swim(actor: Combatant, metres: int, load: int | None, modifier: int) -> tuple[SwimOutcome, int]:
    """How a swim ended, and the metres swum."""
    require_able(actor)
    require_legs(actor)
    pounds, light = carried_weight(actor) if load is None else load, actor.stat(Stat.LIGHT_LOAD)
    rule = glossary.SWIMMING
    if pounds > light:
        facts: dict[str, object] = {"amount": pounds, "out_of": light}
        actor.event(
            glossary.SANK, rule, "{subject} sinks under {amount:,} lb, and could bear {out_of:,}.", **facts
        )
        return SwimOutcome.SANK, 0
    check = attribute_check(actor, Attribute.ENDURANCE, _LAP_DC, gm_parts(modifier, rule))
    for swum in range(_LAP_METRES, metres + 1, _LAP_METRES):
        if not roll_check(actor, check, glossary.SWIM, rule).success:
            facts = {"amount": swum, "state": "EXHAUSTED"}
            actor.event(glossary.SWAM, rule, "{subject} swims {amount:,} m and can go no further.", **facts)
            return SwimOutcome.EXHAUSTED, swum
    actor.event(glossary.SWAM, rule, "{subject} swims {amount:,} m.", amount=metres, state="ARRIVED")
    return SwimOutcome.ARRIVED, metres


def rounds_to_swim(metres: int) -> int:
    return -(-metres * _LAP_ROUNDS // _LAP_METRES)
