"""The kinds of weapon, and what a weapon of each kind is unless it says otherwise."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.terms import Skill


class WeaponKind(Choice):
    """A family of weapons."""

    UNARMED = auto()
    MELEE = auto()
    THROWN = auto()
    BOW = auto()
    PISTOL = auto()
    SMG = auto()
    SHOTGUN = auto()
    RIFLE = auto()
    ASSAULT_RIFLE = auto()
    MINIGUN = auto()
    MACHINE_GUN = auto()
    LAUNCHER = auto()
    MORTAR = auto()
    FLAMER = auto()
    ENERGY_SMALL = auto()
    ENERGY_HEAVY = auto()


class Grip(Choice):
    """How a weapon is held. `NATURAL` is part of the body; `TWO_HANDED_PREFERRED` is at -20 in one hand."""

    NATURAL = auto()
    ONE_HANDED = auto()
    TWO_HANDED_PREFERRED = auto()
    TWO_HANDED = auto()


@model
class WeaponKindRow:
    """What a kind gives to a weapon that leaves a figure out."""

    kind: Annotated[WeaponKind, "The kind."]
    skill: Annotated[Skill, "The skill that it is used with."]
    action_points: Annotated[int | None, "The AP of one attack, or null if it takes them all."]
    grip: Annotated[Grip, "How it is held."]
    damage: Annotated[str, "Its dice, if neither it nor its ammunition has any."] = "1d6"
    melee: Annotated[bool, "Whether it strikes up close, adding melee damage."] = False
    gun: Annotated[bool, "Whether it is a gun, to stances and to the fumble table."] = True
    burst_rounds_up: Annotated[bool, "Whether the share of a burst that hits is rounded up."] = False
    fumble_explosion: Annotated[str | None, "The damage when a fumble blows it up, if one can."] = None


_SMALL_BLAST = "1d8+5"
_MEDIUM_BLAST = "2d10+8"
LARGE_BLAST = "3d12+10"
_HUGE_BLAST = "3d20+15"


def _gun(
    kind: WeaponKind, skill: Skill, action_points: int | None, grip: Grip, explosion: str
) -> WeaponKindRow:
    return WeaponKindRow(
        kind=kind,
        skill=skill,
        action_points=action_points,
        grip=grip,
        burst_rounds_up=kind in (WeaponKind.MINIGUN, WeaponKind.MACHINE_GUN),
        fumble_explosion=explosion,
    )


WEAPON_KINDS = {
    row.kind: row
    for row in (
        WeaponKindRow(
            kind=WeaponKind.UNARMED,
            skill=Skill.UNARMED,
            action_points=3,
            grip=Grip.NATURAL,
            damage="1d4",
            melee=True,
            gun=False,
        ),
        WeaponKindRow(
            kind=WeaponKind.MELEE,
            skill=Skill.MELEE_WEAPONS,
            action_points=4,
            grip=Grip.ONE_HANDED,
            melee=True,
            gun=False,
        ),
        WeaponKindRow(
            kind=WeaponKind.THROWN, skill=Skill.THROWING, action_points=4, grip=Grip.ONE_HANDED, gun=False
        ),
        WeaponKindRow(
            kind=WeaponKind.BOW, skill=Skill.SMALL_GUNS, action_points=4, grip=Grip.ONE_HANDED, gun=False
        ),
        _gun(WeaponKind.PISTOL, Skill.SMALL_GUNS, 4, Grip.ONE_HANDED, _SMALL_BLAST),
        _gun(WeaponKind.SMG, Skill.SMALL_GUNS, 4, Grip.ONE_HANDED, _MEDIUM_BLAST),
        _gun(WeaponKind.SHOTGUN, Skill.SMALL_GUNS, 5, Grip.TWO_HANDED_PREFERRED, _MEDIUM_BLAST),
        _gun(WeaponKind.RIFLE, Skill.SMALL_GUNS, 5, Grip.TWO_HANDED_PREFERRED, _MEDIUM_BLAST),
        _gun(WeaponKind.ASSAULT_RIFLE, Skill.SMALL_GUNS, 5, Grip.TWO_HANDED_PREFERRED, _MEDIUM_BLAST),
        _gun(WeaponKind.MINIGUN, Skill.BIG_GUNS, 6, Grip.TWO_HANDED, LARGE_BLAST),
        _gun(WeaponKind.MACHINE_GUN, Skill.BIG_GUNS, 7, Grip.TWO_HANDED, LARGE_BLAST),
        _gun(WeaponKind.LAUNCHER, Skill.BIG_GUNS, 6, Grip.TWO_HANDED_PREFERRED, _HUGE_BLAST),
        _gun(WeaponKind.MORTAR, Skill.BIG_GUNS, None, Grip.TWO_HANDED, _HUGE_BLAST),
        _gun(WeaponKind.FLAMER, Skill.BIG_GUNS, 6, Grip.TWO_HANDED, _HUGE_BLAST),
        _gun(WeaponKind.ENERGY_SMALL, Skill.ENERGY_WEAPONS, 4, Grip.ONE_HANDED, LARGE_BLAST),
        _gun(WeaponKind.ENERGY_HEAVY, Skill.ENERGY_WEAPONS, 6, Grip.TWO_HANDED, _HUGE_BLAST),
    )
}
