"""Imposing a condition and lifting one, so that the sheet is left as the rules could have left it."""

from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.glossary import INVALID_TARGET, NOTHING_TO_DO
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import title
from wasteland_engine.fallout.character.afflictions import Cloud, Condition
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import (
    causes_of,
    inflict,
    keep_causes,
    state_of,
    waking,
    with_causes,
    with_new_cause,
)
from wasteland_engine.fallout.character.health import kill, wound_mortally
from wasteland_engine.fallout.gm.details import check_details
from wasteland_engine.fallout.gm.glossary import CONDITION_HOLDS, IMPOSING, LIFTING
from wasteland_engine.fallout.hazards.durations import is_in_coma
from wasteland_engine.fallout.types import Attribute


def impose(
    actor: Combatant,
    kind: str,
    rounds: int | None = None,
    *,
    amount: int | None = None,
    source: str | None = None,
    damage: str | None = None,
    cloud: Cloud | None = None,
) -> bool:
    """Put a character under a condition, and return whether that changed anything."""
    asked = Condition(kind=kind, rounds=rounds, amount=amount, source=source, damage=damage, cloud=cloud)
    check_details(actor, asked, complete=True)
    if actor.is_dead and kind != "dead":
        raise actor.refusal(INVALID_TARGET, "dead", IMPOSING, "{subject} is dead")
    if kind == "stabilized" and not actor.is_dying:
        raise actor.refusal(NOTHING_TO_DO, "not-dying", IMPOSING, "{subject} is not dying")
    if held := actor.condition(kind):
        source = source or held.source  # or a cause with no source would take the place of this one
        if _adds_nothing(actor, held, evolve(asked, source=source)):
            return False
    if kind == "dead":
        kill(actor, IMPOSING)
    elif kind == "mortally-wounded":
        wound_mortally(actor, IMPOSING)
    else:
        inflict(
            actor, kind, IMPOSING, rounds=rounds, amount=amount, source=source, damage=damage, cloud=cloud
        )
    return True


def lift(actor: Combatant, kind: str, source: str | None = None) -> bool:
    """End a condition, or only this source's part in it, and return whether that changed anything."""
    check_details(actor, Condition(kind=kind, source=source), complete=False)
    if refused := _why_it_holds(actor, kind):
        raise refused
    causes = causes_of(actor.condition(kind))
    left = [cause for cause in causes if source and cause.source != source]
    if len(left) == len(causes):
        return False
    with waking(actor):
        keep_causes(actor, kind, left, LIFTING)
    return True


def _adds_nothing(actor: Combatant, held: Condition, asked: Condition) -> bool:
    causes = causes_of(held)
    if held.kind == "unconscious" and asked.rounds is None:
        # A coma takes one untimed cause with it when it ends, so the GM's must be another.
        return len([cause for cause in causes if cause.rounds is None]) > int(is_in_coma(actor))
    merged = with_causes(held, with_new_cause(held.kind, causes_of(asked)[0], causes))
    return set(causes_of(merged)) == set(causes) and (asked.amount or 0) <= (held.amount or 0)


def _why_it_holds(actor: Combatant, kind: str) -> Refusal | None:
    if kind == "dead":
        return _short_of_hit_points(actor, kind, actor.dies_below)
    if actor.is_dead:
        return None
    if kind == "knocked-down" and not actor.is_conscious:
        return actor.refusal(
            CONDITION_HOLDS,
            "unconscious",
            LIFTING,
            "{subject} stays {condition} until it comes round",
            condition=state_of(actor, kind),
        )
    return _why_still_out(actor) if kind == "unconscious" else None


def _why_still_out(actor: Combatant) -> Refusal | None:
    state = state_of(actor, "unconscious")
    if is_in_coma(actor):
        return actor.refusal(
            CONDITION_HOLDS,
            "coma",
            LIFTING,
            "{subject} stays {condition} while its poison or withdrawal keeps it in a coma",
            condition=state,
        )
    if not actor.attribute(Attribute.ENDURANCE):
        return actor.refusal(
            CONDITION_HOLDS,
            "attribute-at-zero",
            LIFTING,
            "{subject} stays {condition} while it has {attribute} 0",
            condition=state,
            attribute=title(Attribute.ENDURANCE),
        )
    return _short_of_hit_points(actor, "unconscious", 0)


def _short_of_hit_points(actor: Combatant, kind: str, least: int) -> Refusal | None:
    if actor.hit_points >= least:
        return None
    return actor.refusal(
        CONDITION_HOLDS,
        "hit-points",
        LIFTING,
        "{subject} stays {condition} until its hit points are at least {required}, and has {available}",
        condition=state_of(actor, kind),
        required=least,
        available=actor.hit_points,
    )
