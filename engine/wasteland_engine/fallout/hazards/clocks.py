"""Every clock that a character has, in the order in which they fall within a round."""

from wasteland_engine.core.errors import LimitExceeded
from wasteland_engine.fallout.character import glossary as common
from wasteland_engine.fallout.character.action_points import drop_task
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.afflictions import RadiationZone
from wasteland_engine.fallout.character.conditions import UNTIL_NEXT_TURN
from wasteland_engine.fallout.character.harm import cure, kill
from wasteland_engine.fallout.hazards import glossary
from wasteland_engine.fallout.hazards.addiction import WITHDRAWAL_CLOCK
from wasteland_engine.fallout.hazards.chems import CHEM_CLOCK, settle_chems
from wasteland_engine.fallout.hazards.fruit import FRUIT_CLOCK
from wasteland_engine.fallout.hazards.lingering import (
    ALLOWANCE_CLOCK,
    DURATION_CLOCK,
    HARM_CLOCK,
    MORTAL_WOUND_CLOCK,
    settle_conditions,
)
from wasteland_engine.fallout.hazards.poison_course import POISON_CLOCK, settle_poison
from wasteland_engine.fallout.hazards.radiation import BODY_RADIATION_CLOCK, ZONE_CLOCKS, note_immunity
from wasteland_engine.fallout.hazards.resting import REST_CLOCKS
from wasteland_engine.fallout.hazards.scheduler import run_clocks
from wasteland_engine.fallout.hazards.smoke import leave_smoke_behind
from wasteland_engine.fallout.hazards.wording import span


def let_time_pass(
    actor: Actor, rounds: int, zone: RadiationZone = RadiationZone.NONE, *, resting: bool = False
) -> int:
    """Pass whole rounds outside the order of a fight. Return how many of them the character lived."""
    most = actor.trace.budget.limits.tick_rounds
    if rounds > most:
        detail = f"{span(rounds)} is more than one request may pass, which is {span(most)}; split it up"
        raise LimitExceeded("tick_rounds", most, detail)
    if not rounds:
        return 0
    if not actor.is_dead:
        # Each of these rounds holds the start of a turn.
        for kind in UNTIL_NEXT_TURN:
            cure(actor, kind, glossary.DURATIONS)
        drop_task(actor)
        if zone in ZONE_CLOCKS:
            note_immunity(actor, zone)
    passed = advance_clocks(actor, rounds, zone, resting=resting)
    if not actor.is_dead and actor.action_points != actor.max_action_points:
        pool = actor.max_action_points
        actor.update(action_points=pool)
        actor.event(common.ACTION_POINTS_REFILLED, glossary.DURATIONS, f"has {pool} AP", pool)
    return passed


def advance_clocks(actor: Actor, rounds: int, zone: RadiationZone, *, resting: bool = False) -> int:
    """Do what falls at the end of each of these rounds."""
    if actor.is_dead:
        kill(actor, common.DEATH)  # in case only its hit points say so
        return 0
    leave_smoke_behind(actor)
    settle_conditions(actor)
    settle_poison(actor)
    settle_chems(actor)
    clocks = (
        HARM_CLOCK,
        POISON_CLOCK,
        MORTAL_WOUND_CLOCK,
        DURATION_CLOCK,
        ALLOWANCE_CLOCK,
        BODY_RADIATION_CLOCK,
        ZONE_CLOCKS.get(zone),
        CHEM_CLOCK,
        FRUIT_CLOCK,
        WITHDRAWAL_CLOCK,
        REST_CLOCKS[zone] if resting else None,
    )
    return run_clocks(actor, [clock for clock in clocks if clock], rounds)
