"""The tables of the attack roll, and of where misses go."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.terms import Lighting, Stance


class Aim(Choice):
    """The part of the body that is attacked. `TORSO` is an attack that is not aimed."""

    TORSO = auto()
    LEGS = auto()
    GROIN = auto()
    ARMS = auto()
    HEAD = auto()


@model
class AimRow:
    """What aiming at one part of the body does."""

    aim: Annotated[Aim, "The part."]
    close_modifier: Annotated[int, "What it adds to an unarmed or melee attack's total."]
    ranged_modifier: Annotated[int, "What it adds to any other attack's total."]
    critical_bonus: Annotated[int, "Faces of added critical chance."]
    damage_percent: Annotated[int, "The damage multiplier, as a percentage."]


AIMS = {
    aim: AimRow(
        aim=aim, close_modifier=close, ranged_modifier=ranged, critical_bonus=critical, damage_percent=percent
    )
    for aim, close, ranged, critical, percent in (
        (Aim.TORSO, 0, 0, 0, 100),
        (Aim.LEGS, -10, -20, 10, 150),
        (Aim.GROIN, -15, -30, 10, 200),
        (Aim.ARMS, -20, -40, 15, 150),
        (Aim.HEAD, -25, -50, 20, 200),
    )
}


@model
class LightingRow:
    """What one kind of light does to an attack."""

    lighting: Annotated[Lighting, "The light."]
    ranged_modifier: Annotated[int, "What it adds to the total at range."]
    close_modifier: Annotated[int, "What it adds to an unarmed or melee attack, or to a burst at 1 m."]
    dark: Annotated[bool, "Whether it counts as the dark, for Death Sense."]


LIGHTING = {
    lighting: LightingRow(lighting=lighting, ranged_modifier=ranged, close_modifier=close, dark=dark)
    for lighting, ranged, close, dark in (
        (Lighting.FULL, 0, 0, False),
        (Lighting.OVERCAST, -10, 0, False),
        (Lighting.DIM, -20, -10, True),
        (Lighting.DARK, -30, -15, True),
        (Lighting.PITCH_BLACK, -50, -20, True),
        (Lighting.FULL_MOON, -10, 0, True),
        (Lighting.HALF_MOON, -20, -5, True),
        (Lighting.QUARTER_MOON, -40, -10, True),
    )
}


@model
class AccurateRangeRow:
    """How far one score of Perception shoots without a penalty."""

    perception: Annotated[int, "The score."]
    meters: Annotated[int, "The accurate range (AR)."]


ACCURATE_RANGES = tuple(
    AccurateRangeRow(perception=perception, meters=meters)
    for perception, meters in enumerate(
        (2, 4, 6, 8, 10, 12, 15, 18, 21, 24, 28, 32, 36, 40, 45, 50, 55, 60, 65, 70), 1
    )
)


@model
class StanceRow:
    """What a stance does to attacks by and on a character."""

    stance: Annotated[Stance, "The stance."]
    gun_modifier: Annotated[int, "What it adds to the total with a gun."] = 0
    melee_modifier: Annotated[int | None, "What it adds unarmed or in melee; null if it allows neither."] = 0
    own_armor_class: Annotated[int, "What it adds to the character's own AC, which stays at 0 or more."] = 0
    full_cover: Annotated[int, "The full covers that it counts as."] = 0


STANCES = {
    row.stance: row
    for row in (
        StanceRow(stance=Stance.STANDING),
        StanceRow(stance=Stance.CROUCHING, gun_modifier=10, melee_modifier=-20),
        StanceRow(
            stance=Stance.PRONE, gun_modifier=20, melee_modifier=None, own_armor_class=-10, full_cover=1
        ),
    )
}


class StrayZone(Choice):
    """A part of a burst's cone, as the attacker sees it."""

    LEFT = auto()
    RIGHT = auto()
    BEHIND = auto()
    TARGET = auto()


@model
class StrayRow:
    """Where one round that missed goes."""

    roll: Annotated[int, "The face of the d12."]
    zone: Annotated[StrayZone | None, "Where it goes; null if it hits nothing."] = None
    place: Annotated[int | None, "Whom it hits there, if anyone: 1 is the nearest to the target."] = None


STRAYS = (
    StrayRow(roll=1),
    StrayRow(roll=2),
    StrayRow(roll=3),
    StrayRow(roll=4, zone=StrayZone.LEFT, place=1),
    StrayRow(roll=5, zone=StrayZone.RIGHT, place=1),
    StrayRow(roll=6, zone=StrayZone.BEHIND, place=1),
    StrayRow(roll=7, zone=StrayZone.BEHIND, place=2),
    StrayRow(roll=8, zone=StrayZone.LEFT, place=2),
    StrayRow(roll=9, zone=StrayZone.RIGHT, place=2),
    StrayRow(roll=10, zone=StrayZone.BEHIND, place=3),
    StrayRow(roll=11, zone=StrayZone.BEHIND, place=4),
    StrayRow(roll=12, zone=StrayZone.TARGET, place=1),
)


@model
class ScatterRow:
    """Where a throw that missed comes down."""

    roll: Annotated[int, "The face of the d10 or d12."]
    at_feet: Annotated[bool, "It lands at the thrower's feet."] = False
    further: Annotated[int, "1 if it flies long, and -1 if it falls short."] = 0
    rightward: Annotated[int, "1 if it goes to the thrower's right, and -1 if to the left."] = 0
    distance_die: Annotated[int | None, "The sides of the die for its metres off; null for 1 m."] = None
    bystander: Annotated[
        int | None, "It strikes this one of those near the line, counted from the thrower."
    ] = None


SCATTERS = (
    ScatterRow(roll=1, at_feet=True),
    ScatterRow(roll=2, at_feet=True),
    ScatterRow(roll=3, rightward=-1),
    ScatterRow(roll=4, rightward=1),
    ScatterRow(roll=5, further=1),
    ScatterRow(roll=6, further=-1),
    ScatterRow(roll=7, rightward=-1, distance_die=4),
    ScatterRow(roll=8, rightward=1, distance_die=4),
    ScatterRow(roll=9, further=1, distance_die=4),
    ScatterRow(roll=10, further=-1, distance_die=4),
    ScatterRow(roll=11, bystander=1),
    ScatterRow(roll=12, bystander=2),
)
