"""What a blast leaves on those in its rings: smoke, a flash, glue or flames."""

from wasteland_engine.core.text import count, say
from wasteland_engine.fallout.character.afflictions import MAX_CONDITION_AMOUNT
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import inflict
from wasteland_engine.fallout.combat import glossary
from wasteland_engine.fallout.combat.damage import Warhead
from wasteland_engine.fallout.combat.plan import Plan
from wasteland_engine.fallout.combat.scene import where
from wasteland_engine.fallout.combat.wounds import resists, roll_rounds, set_alight
from wasteland_engine.fallout.geometry import distance, on_map
from wasteland_engine.fallout.hazards.gas import cloud_around
from wasteland_engine.fallout.tables.weapons import (
    FLASH_WARNING_DC,
    FLASH_WARNING_RANGE,
    BlastRing,
    RingStatus,
)
from wasteland_engine.fallout.types import Attribute, Position


def spread(plan: Plan, warhead: Warhead, point: Position) -> None:
    for ring in warhead.rings:
        if ring.status is None:
            continue
        inside = caught_in(plan, point, ring.radius, plan.scene.everyone)
        if ring.status is RingStatus.FLASH:
            _flash(plan, ring, inside)
        elif ring.status is RingStatus.SMOKE:
            _smoke(plan.attacker, ring, on_map(point), inside)
        elif ring.status is RingStatus.BURNING:
            for actor in inside:
                set_alight(actor, warhead)
        else:
            rounds = roll_rounds(plan.attacker, ring.duration)
            for actor in inside:
                to_get_clear = min(ring.radius - distance(point, where(actor)) + 1, MAX_CONDITION_AMOUNT)
                inflict(actor, "stuck", glossary.GLUE, rounds=rounds, amount=to_get_clear)


def caught_in(plan: Plan, point: Position, radius: int, actors: list[Combatant]) -> list[Combatant]:
    """Those who are alive within a blast, with no solid wall between."""
    board = plan.scene.setting.board
    return [
        actor
        for actor in actors
        if distance(point, where(actor)) <= radius
        and not actor.is_dead
        and (board is None or board.sees(point, where(actor)))
    ]


def _smoke(attacker: Combatant, ring: BlastRing, center: Position, inside: list[Combatant]) -> None:
    rounds, rule = roll_rounds(attacker, ring.duration), glossary.SMOKE_CLOUD
    extent = say("{distance} m", distance=ring.radius, x=center.x, y=center.y)
    if rounds:
        lasting = count(rounds, "{n} round", "{n} rounds")
        attacker.trace.event(
            glossary.SMOKE_SPREAD,
            rule,
            "Smoke hangs within {extent} for {amount}.",
            extent=extent,
            amount=lasting,
        )
    else:
        attacker.trace.event(glossary.SMOKE_SPREAD, rule, "Smoke hangs within {extent}.", extent=extent)
    for actor in inside:
        inflict(actor, "in-smoke", rule, rounds=rounds, cloud=cloud_around(actor, center, ring.radius))


def _flash(plan: Plan, ring: BlastRing, inside: list[Combatant]) -> None:
    if dazzled := [actor for actor in inside if actor.is_conscious and not _looks_away(plan, actor)]:
        rounds = roll_rounds(plan.attacker, ring.duration)
        for actor in dazzled:
            inflict(actor, "blinded", glossary.FLASH, rounds=rounds)


def _looks_away(plan: Plan, actor: Combatant) -> bool:
    if actor is plan.attacker or actor.ref in plan.attempt.facing_away:
        return True
    hears = (
        plan.attempt.shouted_warning and distance(where(plan.attacker), where(actor)) <= FLASH_WARNING_RANGE
    )
    return hears and resists(
        actor, Attribute.PERCEPTION, FLASH_WARNING_DC, glossary.FLASH_CHECK, glossary.FLASH
    )
