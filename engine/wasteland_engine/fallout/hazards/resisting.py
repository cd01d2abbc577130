"""Resistance checks against gas and radiation, which the immune do not roll."""

from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.checks import Check, resistance_check
from wasteland_engine.fallout.character.formulas import Stat


def check_unless_immune(actor: Actor, resistance: Stat) -> Check | None:
    check = resistance_check(actor, resistance)
    return None if check.winning_faces == check.sides and not check.failing_faces else check
