"""What a hit does to a person, from a weapon or a fall. Vehicles share the steps up to its severity."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from wasteland_engine.astate import glossary
from wasteland_engine.astate.referee import Person, Referee, require_living
from wasteland_engine.astate.shock import change_shock, rank
from wasteland_engine.astate.types.character import (
    MAX_WOUNDS,
    AstateCharacter,
    AstateInjury,
    AstateThresholds,
)
from wasteland_engine.astate.types.choices import AstateLocation, AstateSeverity
from wasteland_engine.astate.types.combat import AstateHit, Blow, Fall
from wasteland_engine.core.glossary import INVALID_TARGET, Rule
from wasteland_engine.core.model import Choice
from wasteland_engine.core.parts import Part, floored
from wasteland_engine.core.text import Text, caption, count, say, term, verbatim

DEFAULT_RESILIENCE: Final = 5


def take_hit(
    referee: Referee,
    person: Person,
    location: AstateLocation | None,
    blow: Blow,
    severity: AstateSeverity | None = None,
    *,
    roller: str | None = None,
    face: int | None = None,
) -> AstateHit:
    """Land a hit, and wound the person if it gets through.

    With no location, the d10 decides. With one, `face` is that of any die that chose it.
    """
    if location is None:
        face = referee.roll(glossary.LOCATION_DIE, len(referee.content.hit_locations), roller)
        location = referee.content.hit_locations[face].location
    record_hit(referee, glossary.HIT_LOCATION, person.name, location, face)
    hit = judge_hit(referee, person, location, blow, severity)
    if hit.severity is None:
        record_unharmed(referee, glossary.WOUND, person.name)
    else:
        _wound(referee, person, hit, hit.severity)
    return hit


def judge_hit(
    referee: Referee, person: Person, location: AstateLocation, blow: Blow, severity: AstateSeverity | None
) -> AstateHit:
    """Take a hit through armour to the damage table. It changes nobody."""
    worn = [
        armor_part(piece.armor_value, piece.name)
        for piece in person.sheet.armor
        if piece.locations is None or location in piece.locations
    ]
    penetrating = penetration(referee, blow, person.ref, worn)
    if severity is None and penetrating:
        severity = tuple(AstateSeverity)[grade(penetrating, _thresholds(referee, person.sheet))]
    cell = referee.content.damage_cells[referee.content.areas[location], severity] if severity else None
    return AstateHit(
        subject=person.ref,
        location=location,
        penetrating_damage=penetrating,
        severity=severity,
        shock_points=cell.shock_points if cell else 0,
        bleeding=bool(cell and cell.bleeding),
        dead=bool(cell and cell.dead),
    )


def take_fall(referee: Referee, person: Person, fall: Fall) -> tuple[int, AstateHit]:
    """The damage of the fall, and what it did."""
    damage = fall_damage(referee, fall)
    facts = {"subject": person.name, "distance": metres_fallen(fall), "amount": damage}
    referee.event(glossary.FELL, glossary.FALLING, "{subject} falls {distance} for {amount} damage.", **facts)
    blow = Blow(damage=damage, penetrating_damage=fall.penetrating_damage)
    return damage, take_hit(referee, person, fall.location, blow, fall.severity, roller=person.ref)


def fall_damage(referee: Referee, fall: Fall) -> int:
    """All of it lands on one location."""
    if fall.location is None:
        referee.assume(glossary.ASSUMED_FALL_LOCATION)
    metres = ceil(fall.height)
    return next(row.damage_value for row in reversed(referee.content.falling) if metres >= row.from_height)


def metres_fallen(fall: Fall) -> Text:
    return count(ceil(fall.height), "{n} metre", "{n} metres")


def kill(referee: Referee, person: Person, rule: Rule) -> None:
    referee.event(glossary.KILLED, rule, "{subject} dies.", subject=person.name)
    person.update(dead=True)


def require_woundable(person: Person) -> Person:
    """The person, unless they can take no wound."""
    require_living(person)
    if len(person.sheet.wounds) >= MAX_WOUNDS:
        raise person.refusal(
            INVALID_TARGET,
            "too-many-wounds",
            glossary.WOUND,
            "{subject} has {most} wounds, the most that a character can carry",
            most=MAX_WOUNDS,
        )
    return person


def _thresholds(referee: Referee, sheet: AstateCharacter) -> AstateThresholds:
    if sheet.thresholds:
        return sheet.thresholds
    referee.assume(glossary.ASSUMED_SEVERITY)
    if sheet.resilience is None:
        referee.assume(glossary.ASSUMED_RESILIENCE)
    return thresholds_of(DEFAULT_RESILIENCE if sheet.resilience is None else sheet.resilience)


def _wound(referee: Referee, person: Person, hit: AstateHit, severity: AstateSeverity) -> None:
    facts = {"subject": person.name, "location": term(hit.location)}
    harm = {"state": term(severity), "amount": hit.penetrating_damage}
    taken = say("{subject} takes a {state} wound to the {location}.", **facts, **harm)
    referee.record(glossary.WOUNDED, glossary.WOUND, taken)
    earlier = person.sheet.wounds
    if all(old.treated or rank(old.severity) < rank(severity) for old in earlier):
        person.update(minutes_toward_shock=0)  # or a slow wound's minutes would pay out at the new rate
    wound = AstateInjury(location=hit.location, severity=severity, bleeding=hit.bleeding)
    person.update(wounds=(*earlier, wound))
    if hit.dead:
        kill(referee, person, glossary.WOUND)
        return
    if hit.bleeding:
        referee.holds(glossary.ASSUMED_BLEEDING, referee.rules.bleeding_accumulates)
        referee.event(glossary.BLEEDING, glossary.WOUND, "{subject} is bleeding.", **facts)
    change_shock(referee, person, hit.shock_points, glossary.WOUND)


def record_hit(referee: Referee, rule: Rule, subject: Text, location: Choice, face: int | None) -> None:
    """`face` is that of any die that placed it."""
    facts = {"subject": subject, "location": term(location), "amount": face, "face": face}
    referee.event(glossary.STRUCK, rule, "{subject} is hit in the {location}.", **facts)


def record_unharmed(referee: Referee, rule: Rule, subject: Text) -> None:
    referee.event(glossary.UNHARMED, rule, "Nothing gets through to {subject}.", subject=subject)


def penetration(referee: Referee, blow: Blow, subject: str, armor: Sequence[Part]) -> int | None:
    """What gets past the cover and the armour. None if no damage was given."""
    if blow.penetrating_damage is not None or blow.damage is None:
        return blow.penetrating_damage
    referee.assume(glossary.ASSUMED_ARMOR)
    parts = [Part(glossary.ASSUMED_ARMOR, say("Damage"), blow.damage)]
    for cover in blow.cover:
        parts.append(Part(glossary.COVER, caption(cover), -referee.content.cover[cover].armor_value))
    if blow.cover_value:
        parts.append(Part(glossary.COVER, say("Other cover"), -blow.cover_value))
    parts += armor
    return referee.explain(floored(parts, glossary.ASSUMED_ARMOR), "damage", subject)


def armor_part(armor_value: int, name: str | None = None) -> Part:
    return Part(glossary.ASSUMED_ARMOR, verbatim(name) if name else say("Armour"), -armor_value)


def thresholds_of(resilience: int) -> AstateThresholds:
    return AstateThresholds(light=resilience, moderate=2 * resilience)


def grade(penetrating: int, thresholds: AstateThresholds) -> int:
    """Which of the three severities some damage is, counted from 0."""
    return (penetrating > thresholds.light) + (penetrating > thresholds.moderate)
