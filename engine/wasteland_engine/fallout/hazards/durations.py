"""How long things last: timed conditions, the day of a daily allowance, and a coma."""

from typing import Final, NamedTuple

from wasteland_engine.core.glossary import Purpose, Rule
from wasteland_engine.core.model import evolve
from wasteland_engine.core.notation import parse_dice
from wasteland_engine.core.parts import total_of
from wasteland_engine.fallout.character import conditions
from wasteland_engine.fallout.character.afflictions import CRIPPLED_ARMS, CRIPPLED_LEGS, Condition
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.daily_uses import name_of_allowance
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.hazards import glossary
from wasteland_engine.fallout.hazards.clocks import Clock, sooner, span
from wasteland_engine.fallout.tables import effects
from wasteland_engine.fallout.types import MAX_ROUNDS, ROUNDS_PER_HOUR

_CRIPPLED_LIMBS: Final = frozenset(CRIPPLED_LEGS + CRIPPLED_ARMS)


def start_countdown(actor: Combatant, held: Condition, rounds: int, rule: Rule) -> None:
    """Give an end to a condition that had none."""
    causes = [evolve(cause, rounds=cause.rounds or rounds) for cause in conditions.causes_of(held)]
    conditions.write_condition(actor, conditions.with_causes(held, causes))
    kind = glossary.COUNTDOWN_STARTED
    facts = {"condition": conditions.state_of(actor, held.kind), "amount": span(rounds)}
    actor.event(kind, rule, "{subject} will be {condition} for another {amount}.", **facts)


def settle_conditions(actor: Combatant) -> None:
    """Time the conditions that must run out: smoke, some acid and gas, and limbs that mend by themselves."""
    for held in actor.conditions:
        if (lifetime := _lifetimes(actor.content).get(held.kind)) and _is_endless(held):
            rounds = actor.trace.roll_total(lifetime.purpose, parse_dice(lifetime.rounds), actor.ref)
            start_countdown(actor, held, rounds, lifetime.rule)
        elif held.kind in _CRIPPLED_LIMBS and _is_endless(held):
            parts = actor.effects(effects.LIMB_HEALING_HOURS)
            if (hours := total_of(parts)) > 0:
                start_countdown(actor, held, min(hours * ROUNDS_PER_HOUR, MAX_ROUNDS), parts[0].rule)


def is_in_coma(actor: Combatant) -> bool:
    """Poison, or a failed withdrawal check. However many hold, they share one untimed unconsciousness."""
    poison = actor.sheet.poison
    return bool(poison and poison.coma) or any(each.checks_failed for each in actor.sheet.addictions)


def fall_into_coma(actor: Combatant, rule: Rule, *, already: bool) -> None:
    """`already` says that the sheet may show this coma, or another, as an untimed unconsciousness."""
    if not already or all(cause.rounds for cause in conditions.causes_of(actor.condition("unconscious"))):
        conditions.inflict(actor, "unconscious", rule)


def wake_from_coma(actor: Combatant, rule: Rule) -> None:
    """Call this when one cause has ended. The character stays under while another holds."""
    causes = conditions.causes_of(actor.condition("unconscious"))
    coma = next((cause for cause in causes if cause.rounds is None), None)
    if coma and not is_in_coma(actor):
        causes.remove(coma)
        with conditions.waking(actor):
            conditions.keep_causes(actor, "unconscious", causes, rule)


class ConditionClock(Clock):
    """The rounds that each cause of each condition has left."""

    def due(self, actor: Combatant) -> int | None:
        due = None
        for held in actor.conditions:
            due = sooner(due, held.rounds)
            for cause in held.other_causes or ():
                due = sooner(due, cause.rounds)
        return due

    def advance(self, actor: Combatant, rounds: int) -> None:
        with conditions.waking(actor):
            for held in actor.conditions:
                if held.rounds or held.other_causes:
                    left = [
                        evolve(cause, rounds=cause.rounds - rounds) if cause.rounds else cause
                        for cause in conditions.causes_of(held)
                        if cause.rounds is None or cause.rounds > rounds
                    ]
                    conditions.keep_causes(actor, held.kind, left, glossary.DURATIONS)


class RisingClock(Clock):
    """Out of a fight, a round awake is time enough to get up. A knockdown with `rounds` runs those."""

    def due(self, actor: Combatant) -> int | None:
        held = actor.condition("knocked-down")
        return 1 if held and not held.rounds and actor.is_conscious else None

    def advance(self, actor: Combatant, rounds: int) -> None:
        actor.trace.corrected(glossary.TIME_TO_STAND_UP)
        conditions.cure(actor, "knocked-down", glossary.DURATIONS)


class DailyUseClock(Clock):
    """The rounds until each daily allowance is whole again."""

    def due(self, actor: Combatant) -> int | None:
        return min([use.rounds for use in actor.daily_uses]) if actor.daily_uses else None

    def advance(self, actor: Combatant, rounds: int) -> None:
        kind, rule = glossary.DAILY_USES_RENEWED, glossary.DURATIONS
        for use in actor.daily_uses:
            if use.rounds <= rounds:
                name = name_of_allowance(actor.content, use.rule)
                actor.event(kind, rule, "{subject} has a new day's uses of {cause}.", cause=name)
        running = [use for use in actor.daily_uses if use.rounds > rounds]
        actor.daily_uses = tuple([evolve(use, rounds=use.rounds - rounds) for use in running])


class _Lifetime(NamedTuple):
    rule: Rule
    purpose: Purpose
    rounds: str


def _lifetimes(content: Content) -> dict[str, _Lifetime]:
    """The conditions that always run out, whose rounds are rolled if a sheet gives none."""
    lifetimes: dict[str, _Lifetime] | None = content.cache.get("condition-lifetimes")
    if lifetimes is not None:
        return lifetimes
    lifetimes = {}
    for acid in content.acids.values():
        if acid.rounds:
            lifetimes[acid.condition] = _Lifetime(glossary.ACID, glossary.ACID_DURATION, acid.rounds)
    for gas in content.gases.values():
        if rounds := gas.cloud_rounds or (gas.rounds if gas.damage and not gas.lasts_in_cloud else None):
            lifetimes[gas.condition] = _Lifetime(glossary.GAS, glossary.GAS_DURATION, rounds)
    return content.remember("condition-lifetimes", lifetimes)


def _is_endless(held: Condition) -> bool:
    return not all(cause.rounds for cause in conditions.causes_of(held))
