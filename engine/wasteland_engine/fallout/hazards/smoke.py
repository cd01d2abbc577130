"""Smoke that hangs in one place on the map."""

from wasteland_engine.core.model import evolve
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.conditions import Cloud
from wasteland_engine.fallout.character.harm import cure, set_condition
from wasteland_engine.fallout.character.places import distance
from wasteland_engine.fallout.hazards import glossary
from wasteland_engine.fallout.terms import Position


def place_smoke(actor: Actor, center: Position, radius: int) -> None:
    """Note where the smoke around a character hangs, unless the operation made the character's place up."""
    smoke = actor.condition("in-smoke")
    if smoke and actor.sheet.position and actor.sheet.position == actor.place:
        set_condition(actor, evolve(smoke, cloud=Cloud(center=center, radius=radius)))


def is_in_smoke(actor: Actor) -> bool:
    """Whether a character is in smoke, and has not been moved out of its cloud since."""
    smoke, place = actor.condition("in-smoke"), actor.sheet.position
    if smoke and smoke.cloud and place:
        return distance(smoke.cloud.center, place) <= smoke.cloud.radius
    return smoke is not None


def leave_smoke_behind(actor: Actor) -> None:
    """End the smoke of a character who now stands outside its cloud, however it got there."""
    if not is_in_smoke(actor):
        cure(actor, "in-smoke", glossary.GAS)
