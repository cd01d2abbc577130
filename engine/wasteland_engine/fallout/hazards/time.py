"""Time passing, in a fight or out of one, and rest."""

from typing import Final

from wasteland_engine.core.errors import LimitExceeded
from wasteland_engine.core.parts import Part, floored, total_of
from wasteland_engine.core.text import Text, say
from wasteland_engine.fallout.character.action_points import drop_task
from wasteland_engine.fallout.character.afflictions import UNTIL_NEXT_TURN
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import cure
from wasteland_engine.fallout.character.glossary import ACTION_POINTS_REFILLED, DEATH
from wasteland_engine.fallout.character.health import kill, regain
from wasteland_engine.fallout.hazards import durations, glossary, radiation
from wasteland_engine.fallout.hazards.addiction import WithdrawalClock
from wasteland_engine.fallout.hazards.chems import ChemClock, settle_chems
from wasteland_engine.fallout.hazards.clocks import Clock, run_clocks, span, until_multiple
from wasteland_engine.fallout.hazards.fruit import FruitClock
from wasteland_engine.fallout.hazards.gas import leave_smoke_behind
from wasteland_engine.fallout.hazards.ongoing_damage import DamageClock, MortalWoundClock
from wasteland_engine.fallout.hazards.poison import PoisonClock, settle_poison
from wasteland_engine.fallout.hazards.report import lingering_states, state_after
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.hazards import RadiationZone
from wasteland_engine.fallout.types import ROUNDS_PER_HOUR, Stat

REST_ROUNDS: Final = 8 * ROUNDS_PER_HOUR
# In the order in which they fall within a round. A zone's dose comes between the two, and rest comes last.
_EARLY_CLOCKS: Final[list[Clock]] = [
    DamageClock(),
    PoisonClock(),
    MortalWoundClock(),
    durations.ConditionClock(),
    durations.DailyUseClock(),
    radiation.RadiationClock(),
]
_LATE_CLOCKS: Final[list[Clock]] = [ChemClock(), FruitClock(), WithdrawalClock()]


def require_time(rounds: int, most: int) -> None:
    if rounds > most:
        asked, allowed = span(rounds), span(most)
        detail = say(
            "{asked} is more than one request may pass, which is {allowed}; split it up",
            asked=asked,
            allowed=allowed,
        )
        raise LimitExceeded("tick_rounds", most, detail)


def let_time_pass(
    actor: Combatant, rounds: int, zone: RadiationZone = RadiationZone.NONE, *, resting: bool = False
) -> int:
    """Pass whole rounds outside the order of a fight. Return how many of them the character lived."""
    require_time(rounds, actor.trace.budget.limits.tick_rounds)
    if not rounds:
        return 0
    if not actor.is_dead:
        # Each of these rounds holds the start of a turn.
        for kind in UNTIL_NEXT_TURN:
            cure(actor, kind, glossary.DURATIONS)
        drop_task(actor)
        if (place := actor.content.radiation_zones[zone]).check_rounds:
            radiation.note_immunity(actor, place)
    passed = advance_clocks(actor, rounds, zone, at_leisure=True, resting=resting)
    if not actor.is_dead and actor.action_points != (pool := actor.max_action_points):
        actor.action_points = pool
        actor.event(ACTION_POINTS_REFILLED, glossary.DURATIONS, "{subject} has {amount} AP.", amount=pool)
    return passed


def advance_clocks(
    actor: Combatant, rounds: int, zone: RadiationZone, *, at_leisure: bool = False, resting: bool = False
) -> int:
    """Do what falls at the end of each of these rounds. Return how many of them the character lived."""
    if actor.is_dead:
        kill(actor, DEATH)  # in case only its hit points say so
        return 0
    place = actor.content.radiation_zones[zone]
    if not (resting or place.check_rounds or _may_have_a_clock(actor)):
        return rounds
    leave_smoke_behind(actor)
    durations.settle_conditions(actor)
    settle_poison(actor)
    settle_chems(actor)
    clocks = _EARLY_CLOCKS.copy()
    if at_leisure:
        clocks.insert(0, durations.RisingClock())
    if place.check_rounds:
        clocks.append(radiation.ZoneClock(place, place.check_rounds))
    clocks += _LATE_CLOCKS
    if resting:
        clocks.append(_RestClock(zone))
    return run_clocks(actor, clocks, rounds, at_leisure=at_leisure)


def healing_rate_parts(actor: Combatant, zone: RadiationZone) -> list[Part]:
    """The hit points that eight hours of rest in this zone restore."""
    if actor.is_robot:
        return [Part(glossary.REST, say("Robots do not heal by resting"), 0)]
    place = actor.content.radiation_zones[zone]
    parts = actor.figures.stat_parts(Stat.HEALING_RATE)
    if place.nourishes_ghouls and radiation.is_ghoul(actor):
        parts.append(Part(glossary.REST, say("A ghoul in radiation"), total_of(parts)))
    parts += actor.effects(effects.REST_HEALING, radiation.situation_in(place), total_of(parts))
    return floored(parts, glossary.REST)


def how_time_left(actor: Combatant, hit_points_before: int) -> Text:
    """A clause for a summary: the character's hit points, and all that it is now under."""
    return state_after(actor, hit_points_before, lingering_states(actor))


def _may_have_a_clock(actor: Combatant) -> bool:
    """Whether it has any of the state that the clocks above read. Most turns of a fight end with none."""
    hurt = actor.hit_points < 0 or actor.conditions or actor.radiation
    return bool(hurt or actor.sheet.is_ticking or actor.daily_uses)


class _RestClock(Clock):
    def __init__(self, zone: RadiationZone) -> None:
        self._zone = zone

    def due(self, actor: Combatant) -> int | None:
        return until_multiple(actor.rounds_rested or 0, REST_ROUNDS)

    def advance(self, actor: Combatant, rounds: int) -> None:
        rested = ((actor.rounds_rested or 0) + rounds) % REST_ROUNDS
        actor.rounds_rested = rested or None
        if not rested and actor.hit_points < actor.max_hit_points:
            rate = actor.trace.explain(healing_rate_parts(actor, self._zone), "healing", actor.ref)
            regain(actor, rate, glossary.REST)
