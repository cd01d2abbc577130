"""Days in the wild: on the road or looking for food, and what a party runs into there."""

from typing import Final

from wasteland_engine.core import work
from wasteland_engine.core.parts import total_of
from wasteland_engine.core.text import Text, count, named, say, standing_for, verbatim
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.action_points import able_members, is_able
from wasteland_engine.fallout.character.afflictions import CRIPPLED_LEGS
from wasteland_engine.fallout.character.checks import USUAL_DC, gm_parts, roll_check, skill_check
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import time_to_rise
from wasteland_engine.fallout.character.effects import ANYWHERE, Situation
from wasteland_engine.fallout.character.health import regain, wound
from wasteland_engine.fallout.hazards.clocks import span
from wasteland_engine.fallout.hazards.radiation import situation_in
from wasteland_engine.fallout.hazards.time import healing_rate_parts, let_time_pass
from wasteland_engine.fallout.loot.looting import roll_treasure
from wasteland_engine.fallout.loot.types import Treasure
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.tables.bands import row_for
from wasteland_engine.fallout.tables.hazards import RadiationZone
from wasteland_engine.fallout.tables.travel import EncounterKind, PaceRow
from wasteland_engine.fallout.travel import glossary
from wasteland_engine.fallout.travel.types import Encounter
from wasteland_engine.fallout.turn.movement import require_legs
from wasteland_engine.fallout.types import ROUNDS_PER_DAY, ROUNDS_PER_HOUR, Skill

_KILOMETERS_PER_HOUR: Final = 5
_EXHAUSTION: Final = named("exhaustion", "exhaustion")
_HEAD_START_METRES: Final = 10


class Journey:
    """How far a party has come, and what it has found. It is `halted` if nobody can go on."""

    def __init__(self) -> None:
        self.kilometers = 0.0
        self.rounds = 0
        self.encounters: list[Encounter] = []
        self.treasures: list[Treasure] = []
        self.halted = False

    @property
    def distance(self) -> Text:
        """The kilometres in words, to the metre. Its fact is the whole ones."""
        return verbatim(f"{self.kilometers:,.3f}".rstrip("0").rstrip("."), int(self.kilometers))


def walk(
    party: list[Combatant], distance: float, pace: PaceRow, zone: RadiationZone, *, encounters: bool
) -> Journey:
    """Cover some kilometres a day at a time, for as long as anyone can."""
    fit = able_members(party)
    if not _can_go_on(fit):
        require_legs(fit[0], despite_stun=True)
    trace, journey = party[0].trace, Journey()
    place = situation_in(party[0].content.radiation_zones[zone])
    next_hour = hours_to_encounter(trace) if encounters else 0
    while journey.kilometers < distance and not journey.halted:
        trace.budget.spend_work(work.TRAVELLER_DAY * len(party))
        leg = min(pace.kilometers, distance - journey.kilometers)
        rounds = rounds_to_cover(leg, pace)
        journey.kilometers += leg
        journey.rounds += rounds
        while encounters and next_hour * _KILOMETERS_PER_HOUR <= journey.kilometers:
            journey.encounters.append(meet(fit, next_hour, place=place))
            next_hour += hours_to_encounter(trace)
        if leg == pace.kilometers:
            journey.treasures += [found for actor in fit if (found := _look_for_treasure(actor, place))]
        for actor in party:
            with time_to_rise(actor, journey.kilometers < distance):
                _live_through(actor, rounds, pace, zone)
        fit = [actor for actor in party if is_able(actor)]
        journey.halted = not _can_go_on(fit)
    facts = {"amount": journey.distance, "rounds": span(journey.rounds)}
    trace.event(glossary.TRAVELED, glossary.TRAVEL, "The party covers {amount} km in {rounds}.", **facts)
    return journey


def rounds_to_cover(kilometers: float, pace: PaceRow) -> int:
    """A full day's march takes its night too. What is left over takes only its time on the road."""
    days, left = divmod(kilometers, pace.kilometers)
    return int(days) * ROUNDS_PER_DAY + int(round(left * ROUNDS_PER_HOUR / _KILOMETERS_PER_HOUR, 6))


def forage_for_a_day(party: list[Combatant], modifier: int, zone: RadiationZone) -> int:
    """Everyone who can act looks for food. Return the days for which it would feed one."""
    place, food = situation_in(party[0].content.radiation_zones[zone]), 0
    rule = glossary.FORAGING
    for actor in able_members(party):
        check = skill_check(actor, Skill.OUTDOORSMAN, extra=gm_parts(modifier, rule), so=place.so)
        if roll_check(actor, check, glossary.FORAGE, rule).success:
            days = actor.trace.roll(glossary.FORAGE_FOOD, 4, actor.ref)
            lasting = count(days, "{n} day", "{n} days")
            actor.event(glossary.FOOD_FOUND, rule, "{subject} finds food for {amount}.", amount=lasting)
            food += days
    for actor in party:
        if not actor.is_dead:
            let_time_pass(actor, ROUNDS_PER_DAY, zone)
    return food


def hours_to_encounter(trace: Trace) -> int:
    return sum(trace.roll_each(glossary.ENCOUNTER_TIME, 3, 8, None))


def meet(
    lookouts: list[Combatant],
    hours: int,
    dc: int = USUAL_DC,
    kind: EncounterKind | None = None,
    place: Situation = ANYWHERE,
) -> Encounter:
    """Roll what the party meets, unless `kind` says, and how near."""
    trace, rows = lookouts[0].trace, lookouts[0].content.encounters
    trace.budget.spend_work(work.LOOKOUT * len(lookouts))
    chosen = next(each for each in rows if each.kind is kind) if kind else None
    row = chosen or row_for(rows, _roll_kind(lookouts, place))
    guide = max(lookouts, key=lambda actor: actor.skill(Skill.OUTDOORSMAN))
    check = skill_check(guide, Skill.OUTDOORSMAN, dc, so=place.so)
    seen = roll_check(guide, check, glossary.ENCOUNTER_CHECK, glossary.ENCOUNTERS).success
    when = standing_for(hours * ROUNDS_PER_HOUR, count(hours, "{n} hour", "{n} hours"))
    die = trace.roll(glossary.ENCOUNTER_DISTANCE, 20, guide.ref if seen else None)
    metres = die + _HEAD_START_METRES if seen else die
    cause, state = named(row.kind.value, row.text), "avoidable" if seen else "unavoidable"
    facts = {"rounds": when, "cause": cause, "amount": metres, "state": state}
    if seen:
        text = say("After {rounds} the party spots {cause}, up to {amount} m off.", **facts)
    else:
        text = say("After {rounds} the party runs into {cause}, {amount} m away.", **facts)
    trace.record(glossary.ENCOUNTERED, glossary.ENCOUNTERS, text)
    return Encounter(hours=hours, kind=row.kind, guide=guide.ref, avoidable=seen, distance=metres)


def _can_go_on(fit: list[Combatant]) -> bool:
    """Whether anyone is left to walk, and to carry the rest."""
    return any(not actor.is_crippled(leg) for actor in fit for leg in CRIPPLED_LEGS)


def _look_for_treasure(actor: Combatant, place: Situation) -> Treasure | None:
    parts = actor.effects(effects.TREASURE_CHANCE, place)
    chance = total_of(parts)
    if chance > 0 and actor.trace.roll(glossary.FORTUNE, 100, actor.ref) > 100 - chance:
        return roll_treasure(actor, parts[0].rule)
    return None


def _live_through(actor: Combatant, rounds: int, pace: PaceRow, zone: RadiationZone) -> None:
    """Pass a day on the road, or part of one for its share of the healing or exhaustion."""
    if not actor.is_dead:
        let_time_pass(actor, rounds, zone)
    if actor.is_dead or actor.is_robot:
        return
    if damage := pace.damage * rounds // ROUNDS_PER_DAY:
        wound(actor, damage, glossary.TRAVEL, _EXHAUSTION)
    elif pace.healing_rates and actor.hit_points < actor.max_hit_points:
        in_a_day = pace.healing_rates * total_of(healing_rate_parts(actor, zone))
        regain(actor, in_a_day * rounds // ROUNDS_PER_DAY, glossary.TRAVEL)


def _roll_kind(lookouts: list[Combatant], place: Situation) -> int:
    """The d100 and what is added to it, which counts once for the party: the best that anyone brings."""
    trace = lookouts[0].trace
    brought = [parts for actor in lookouts if (parts := actor.effects(effects.ENCOUNTER_ROLL, place))]
    bonus = trace.explain(max(brought, key=total_of), glossary.ENCOUNTER.purpose) if brought else 0
    return trace.roll(glossary.ENCOUNTER, 100, None) + bonus
