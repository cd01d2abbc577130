"""The five critical tables, with a row for each face of the d10."""

from enum import auto
from typing import Annotated, Any

from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.combat import rules
from wasteland_engine.fallout.combat.tables import Aim


class Hand(Choice):
    """One of a character's hands."""

    MAIN = auto()
    OFF = auto()


@model
class CriticalRow:
    """One result of a critical hit."""

    roll: Annotated[int, "The face of the d10, with Better Criticals added."]
    text: Annotated[str, "What happens."]
    damage_percent: Annotated[int, "Its damage multiplier, as a percentage, if larger than the part's."] = 100
    ignores_threshold: Annotated[bool, "The damage meets no DT."] = False
    armor_wear: Annotated[int, "The steps of condition that the victim's armour loses."] = 0
    destroys_helmet: Annotated[bool, "The victim's helmet is destroyed."] = False
    condition: Annotated[str | None, "The condition that the victim comes under."] = None
    duration: Annotated[str | None, "The dice for that condition's rounds, if it is timed."] = None
    knockback: Annotated[str | None, "The dice for the metres that the victim is driven back."] = None
    cripples_leg: Annotated[bool, "A leg is crippled: the left, and then the right."] = False
    drops: Annotated[Hand | None, "This hand's weapon falls, and loses a step of condition."] = None
    ruins: Annotated[Hand | None, "This hand's weapon becomes Damaged."] = None
    mortal: Annotated[bool, "The victim is mortally wounded."] = False
    kills: Annotated[bool, "The victim dies at once."] = False


def _rows(first: int, last: int, text: str, **effects: Any) -> list[CriticalRow]:
    return [CriticalRow(roll=roll, text=text, **effects) for roll in range(first, last + 1)]


CRITICALS = {
    Aim.TORSO: (
        *_rows(1, 1, "knocked down", condition="knocked-down"),
        *_rows(2, 2, "half as much damage again", damage_percent=150),
        *_rows(3, 3, "knocked down and back", condition="knocked-down", knockback="1d6"),
        *_rows(4, 4, "armour pierced", ignores_threshold=True, armor_wear=1),
        *_rows(5, 5, "double damage", damage_percent=200),
        *_rows(6, 6, "weapon knocked away", drops=Hand.MAIN),
        *_rows(7, 7, "stunned", condition="stunned", duration="1d4"),
        *_rows(8, 8, "knocked out", condition="unconscious", duration="1d2"),
        *_rows(
            9, 9, "triple damage through the armour", damage_percent=300, ignores_threshold=True, armor_wear=2
        ),
        *_rows(10, 10, "a mortal wound", mortal=True),
    ),
    Aim.LEGS: (
        *_rows(1, 3, "knocked down and back", condition="knocked-down", knockback="1d6"),
        *_rows(4, 5, "armour pierced", ignores_threshold=True, armor_wear=1),
        *_rows(6, 7, "double damage", damage_percent=200, armor_wear=1),
        *_rows(8, 10, "a crippled leg", cripples_leg=True),
    ),
    Aim.GROIN: (
        *_rows(1, 3, "armour pierced", ignores_threshold=True, armor_wear=1),
        *_rows(
            4,
            5,
            "armour pierced, and knocked down and back",
            ignores_threshold=True,
            armor_wear=1,
            condition="knocked-down",
            knockback="1d6",
        ),
        *_rows(6, 7, "triple damage", damage_percent=300, armor_wear=1),
        *_rows(
            8, 9, "triple damage through the armour", damage_percent=300, ignores_threshold=True, armor_wear=2
        ),
        *_rows(10, 10, "knocked out", condition="unconscious", duration="1d2"),
    ),
    Aim.ARMS: (
        *_rows(1, 2, "weapon knocked away", drops=Hand.MAIN),
        *_rows(
            3, 4, "double damage through the armour", damage_percent=200, ignores_threshold=True, armor_wear=1
        ),
        *_rows(5, 6, "a crippled off arm", condition="crippled-off-arm", drops=Hand.OFF),
        *_rows(7, 8, "a crippled main arm", condition="crippled-main-arm", drops=Hand.MAIN),
        *_rows(9, 9, "off-hand weapon ruined", ruins=Hand.OFF),
        *_rows(10, 10, "main weapon ruined", ruins=Hand.MAIN),
    ),
    Aim.HEAD: (
        *_rows(1, 4, "stunned", condition="stunned", duration="1d4"),
        *_rows(5, 6, "helmet pierced", ignores_threshold=True, destroys_helmet=True),
        *_rows(7, 8, "blinded", condition="blinded"),
        *_rows(9, 9, "knocked out", condition="unconscious", duration="1d4"),
        *_rows(10, 10, "instant death", kills=True),
    ),
}

CRITICAL_RULES = {
    Aim.TORSO: rules.CRITICAL_TORSO,
    Aim.LEGS: rules.CRITICAL_LEGS,
    Aim.GROIN: rules.CRITICAL_GROIN,
    Aim.ARMS: rules.CRITICAL_ARMS,
    Aim.HEAD: rules.CRITICAL_HEAD,
}
