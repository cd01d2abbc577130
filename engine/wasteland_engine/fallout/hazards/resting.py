"""Healing by rest."""

from functools import partial

from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.afflictions import RadiationZone
from wasteland_engine.fallout.character.formulas import Stat
from wasteland_engine.fallout.character.harm import heal
from wasteland_engine.fallout.character.parts import Part, explain, total_of
from wasteland_engine.fallout.hazards import glossary
from wasteland_engine.fallout.hazards.radiation_sickness import is_ghoul
from wasteland_engine.fallout.hazards.radiation_tables import RADIATION_ZONES
from wasteland_engine.fallout.hazards.scheduler import Clock, until_multiple
from wasteland_engine.fallout.terms import ROUNDS_PER_HOUR

REST_ROUNDS = 8 * ROUNDS_PER_HOUR


def healing_rate_parts(actor: Actor, zone: RadiationZone) -> list[Part]:
    """The hit points that eight hours of rest in this zone restore."""
    if actor.is_robot:
        return [Part(glossary.REST, "Robots do not heal by resting", 0)]
    row = RADIATION_ZONES[zone]
    parts = actor.profile.stat_parts(Stat.HEALING_RATE)
    if row.nourishes_ghouls and is_ghoul(actor):
        parts.append(Part(glossary.REST, "A ghoul in radiation", total_of(parts)))
    if row.feeds_rad_child:
        parts += actor.perk_parts("rad-child")
    return parts


def _due(actor: Actor) -> int:
    return until_multiple(actor.sheet.rounds_rested or 0, REST_ROUNDS)


def _advance(zone: RadiationZone, actor: Actor, rounds: int) -> None:
    rested = ((actor.sheet.rounds_rested or 0) + rounds) % REST_ROUNDS
    actor.update(rounds_rested=rested or None)
    if not rested and actor.hit_points < actor.max_hit_points:
        heal(
            actor, explain(actor.trace, healing_rate_parts(actor, zone), "healing", actor.ref), glossary.REST
        )


REST_CLOCKS = {zone: Clock(_due, partial(_advance, zone)) for zone in RadiationZone}
