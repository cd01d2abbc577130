"""Shock points: gaining and shedding them, how they build up over time, and what they do."""

from typing import Final

from wasteland_engine.astate import glossary
from wasteland_engine.astate.referee import Person, Referee
from wasteland_engine.astate.types.character import MAX_FIGURE, AstateInjury
from wasteland_engine.astate.types.choices import AstateSeverity
from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import Text, count, say

_SEVERITIES: Final = tuple(AstateSeverity)


def change_shock(referee: Referee, person: Person, points: int, rule: Rule) -> None:
    """Add shock points, or shed them if `points` is negative."""
    before = person.sheet
    total = min(before.shock_points + points, MAX_FIGURE)
    facts = {"subject": person.name, "amount": shock_points(abs(total - before.shock_points)), "value": total}
    if total > before.shock_points:
        referee.event(glossary.SHOCK_GAINED, rule, "{subject} takes {amount}, and has {value}.", **facts)
        _note_shock_effect(referee)
    elif total < before.shock_points:
        referee.event(glossary.SHOCK_SHED, rule, "{subject} sheds {amount}, and has {value}.", **facts)
    person.update(shock_points=total)
    collapsed = has_collapsed(referee, person)
    person.update(collapsed=collapsed)
    effect = glossary.ASSUMED_SHOCK_EFFECT
    if collapsed and not before.collapsed:
        referee.event(glossary.COLLAPSED, effect, "{subject} collapses.", subject=person.name, amount=total)
    elif before.collapsed and not collapsed:
        referee.event(glossary.CAME_ROUND, effect, "{subject} comes round.", subject=person.name)


def pass_time(referee: Referee, person: Person, minutes: int) -> int | None:
    """Let the worst wound build up shock. Returns the minutes to the next point, if one is coming."""
    rule, passed = glossary.SHOCK_ACCUMULATION, count(minutes, "{n} minute", "{n} minutes")
    referee.event(glossary.TIME_PASSED, rule, "Time passes: {amount}.", subject=person.name, amount=passed)
    worst = None if person.sheet.dead else _worst_open_wound(referee, person)
    if worst is None:
        return None
    interval = referee.content.shock_accumulation[worst].minutes_per_point
    points, kept = divmod(person.sheet.minutes_toward_shock + minutes, interval)
    person.update(minutes_toward_shock=kept)
    change_shock(referee, person, points, rule)
    return interval - kept


def shock_parts(referee: Referee, person: Person) -> list[Part]:
    """What shock takes from its bearer's checks."""
    if not person.sheet.shock_points:
        return []
    _note_shock_effect(referee)
    penalty = person.sheet.shock_points * (referee.rules.shock_penalty or 0)
    return [Part(glossary.ASSUMED_SHOCK_EFFECT, say("Shock"), -penalty)] if penalty else []


def has_collapsed(referee: Referee, person: Person) -> bool:
    limit = referee.rules.collapse_at
    return person.sheet.collapsed if limit is None else person.sheet.shock_points >= limit


def rank(severity: AstateSeverity) -> int:
    """Higher for a worse wound."""
    return _SEVERITIES.index(severity)


def shock_points(number: int) -> Text:
    return count(number, "{n} shock point", "{n} shock points")


def _note_shock_effect(referee: Referee) -> None:
    if referee.rules.shock_penalty is None and referee.rules.collapse_at is None:
        referee.assume(glossary.ASSUMED_SHOCK_EFFECT)


def _worst_open_wound(referee: Referee, person: Person) -> AstateSeverity | None:
    """The severity that sets how fast shock builds up, if any wound still does."""
    # Worst first, so that only a wound which could set the rate brings in an assumption.
    wounds = sorted(person.sheet.wounds, key=lambda w: (-rank(w.severity), w.treated, w.bleeding))
    return next((wound.severity for wound in wounds if _builds_shock(referee, wound)), None)


def _builds_shock(referee: Referee, wound: AstateInjury) -> bool:
    if wound.treated and referee.holds(glossary.ASSUMED_FIRST_AID, referee.rules.first_aid_stops_shock):
        return False
    if wound.bleeding and wound.severity is AstateSeverity.LIGHT:
        return referee.holds(glossary.ASSUMED_BLEEDING, referee.rules.bleeding_accumulates)
    return True
