"""Shots and blows between people, from the roll to the wound."""

from typing import NamedTuple

from wasteland_engine.astate import glossary
from wasteland_engine.astate.checks import check_target, make_check, roll_check, succeeds
from wasteland_engine.astate.content import AstateContent
from wasteland_engine.astate.referee import Person, Referee, require_distinct_refs
from wasteland_engine.astate.shock import has_collapsed
from wasteland_engine.astate.types.checks import AstateTask, Checked
from wasteland_engine.astate.types.choices import AstateArea, AstateSide
from wasteland_engine.astate.types.combat import (
    Assault,
    AstateHit,
    AstateShot,
    AstateSighting,
    AstateSwing,
    MeleeAttack,
    Shooting,
)
from wasteland_engine.astate.wounds import require_woundable, take_hit
from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import caption, say, term


class Exchange(NamedTuple):
    """How a blow went. The defender's figures are None if it was unopposed, and `hit` if it did not land."""

    target: int
    margin: int
    defense_target: int | None
    defense_margin: int | None
    hit: AstateHit | None


def opponents(assault: Assault) -> tuple[Person, Person]:
    """The attacker, and a defender who can be wounded."""
    attacker, defender = Person(assault.attacker, "attacker"), Person(assault.defender, "defender")
    require_distinct_refs([("/attacker", attacker.ref), ("/defender", defender.ref)])
    return attacker, require_woundable(defender)


def shoot(
    referee: Referee, attacker: Person, defender: Person, shot: Shooting
) -> tuple[Checked, AstateHit | None]:
    check = make_check(referee, shot, attacker, shot_parts(referee.content, shot))
    return check, _hit(referee, attacker, defender, shot, shot.area) if check.success else None


def shot_parts(content: AstateContent, shot: AstateShot) -> list[Part]:
    parts = sighting_parts(content, shot, glossary.FIRE_RANGE, content.fire_ranges[shot.range].modifier)
    if shot.area:
        label = say("Called shot: {area}", area=term(shot.area))
        parts.append(Part(glossary.CALLED_SHOT, label, content.fire_called_shots[shot.area].modifier))
    return parts


def sighting_parts(
    content: AstateContent, shot: AstateSighting, range_rule: Rule, for_range: int
) -> list[Part]:
    """What makes any shot easier or harder. Vehicles have their own table of ranges."""
    table = content.fire_situations
    aimed = [row for row in table.values() if row.aim_seconds and shot.aim_seconds >= row.aim_seconds]
    parts = [Part(range_rule, say("{range} range", range=caption(shot.range)), for_range)]
    for row in [table[situation] for situation in shot.situations] + aimed[-1:]:
        parts.append(Part(glossary.FIRE_SITUATION, caption(row.situation), row.modifier))
    return parts


def strike(referee: Referee, attacker: Person, defender: Person, blow: MeleeAttack) -> Exchange:
    target = check_target(referee, blow, attacker, swing_parts(referee.content, blow))
    against = defense_target(referee, defender, blow.defense)
    margin = roll_check(referee, blow, attacker, target)
    wins, defense_margin = succeeds(margin), None
    if blow.defense and against is not None:
        defense_margin = roll_check(referee, blow.defense, defender, against, glossary.DEFENSE_DIE)
        wins = beats(margin, defense_margin)
        winner, loser = (attacker, defender) if wins else (defender, attacker)
        facts = {"subject": winner.name, "target": loser.ref, "amount": abs(margin - defense_margin)}
        if margin == defense_margin:
            won = say("{subject} wins the exchange on a tie.", **facts)
        else:
            won = say("{subject} wins the exchange by {amount}.", **facts)
        referee.record(glossary.MELEE_WON, glossary.MELEE, won)
    hit = _hit(referee, attacker, defender, blow, blow.area) if wins else None
    return Exchange(target, margin, against, defense_margin, hit)


def swing_parts(content: AstateContent, swing: AstateSwing) -> list[Part]:
    label = say("Named area: {area}", area=term(swing.area))
    return [Part(glossary.MELEE, label, content.melee_areas[swing.area].modifier)]


def defense_target(
    referee: Referee, defender: Person, defense: AstateTask | None, pointer: str = "/defense"
) -> int | None:
    """What the defender must roll, if they defend at all."""
    if defense is None or has_collapsed(referee, defender):
        return None
    return check_target(referee, defense, defender, (), "defense-target", pointer=pointer)


def beats(attack_margin: int, defense_margin: int) -> bool:
    return attack_margin > defense_margin


def _hit(
    referee: Referee, attacker: Person, defender: Person, assault: Assault, area: AstateArea | None
) -> AstateHit:
    if area is None:
        return take_hit(referee, defender, None, assault, assault.severity, roller=attacker.ref)
    side, face = assault.side, None
    if side is None and area in referee.content.limbs:
        face = referee.roll(glossary.SIDE_DIE, 10, attacker.ref)
        side = AstateSide.RIGHT if face <= 5 else AstateSide.LEFT
    location = referee.content.locations[area, side]
    return take_hit(referee, defender, location, assault, assault.severity, face=face)
