"""The figures that describe a weapon, which a catalogue row and a GM's own weapon have alike."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Name
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Among, Choice, Length, Limited, Notation, Range, model
from wasteland_engine.core.text import say
from wasteland_engine.fallout.types import DamageType, Skill, SkillAmount

DiceText = Annotated[str, Notation()]
Bonus = Annotated[int, Range(-10_000, 10_000)]
Reach = Annotated[int, Range(0, 100_000)]
ActionPointCost = Annotated[int, Range(0, 100)]
Difficulty = Annotated[int, Range(0, 100)]
Pounds = Annotated[int, Range(0, 100_000)]
Money = Annotated[int, Range(0, 100_000_000)]
MAX_STOCK = 1_000_000
Stock = Annotated[int, Range(0, MAX_STOCK)]
GmNotes = Annotated[str, Length(0, 1_000)]
FLASH_WARNING_RANGE = 5
FLASH_WARNING_DC = 15
GLUE_STEP_DC = 18
GLUE_STEP_ACTION_POINTS = 4
Faces = Annotated[int, Range(-100, 100)]
DosePoints = Annotated[int, Range(0, 100)]


class GearCondition(Choice):
    """The state of repair of a weapon or armour, from best to worst."""

    EXCELLENT = auto()
    GOOD = auto()
    NORMAL = auto()
    BAD = auto()
    DANGER = auto()
    DAMAGED = auto()


_BEST_TO_WORST = tuple(GearCondition)


def worsen(condition: GearCondition, steps: int = 1) -> GearCondition:
    """The condition some steps further down. Nothing is worse than Damaged."""
    return _BEST_TO_WORST[min(_BEST_TO_WORST.index(condition) + steps, len(_BEST_TO_WORST) - 1)]


def worse_of(one: GearCondition, other: GearCondition) -> GearCondition:
    return max(one, other, key=_BEST_TO_WORST.index)


@model
class WeaponConditionRow:
    """What a condition does to a weapon."""

    condition: Annotated[GearCondition, "The condition."]
    hit_modifier: Annotated[int, "What it adds to the attack's total."] = 0
    bonus_halves: Annotated[int, "Halves of the printed damage bonus that it adds: 1, 0 or -1."] = 0
    fumble_bonus: Annotated[int, "The faces that it adds to a critical miss."] = 0
    value_percent: Annotated[int, "The weapon's worth, as a percentage of its listed value."] = 100


@model
class ArmorConditionRow:
    """What a condition does to armour."""

    condition: Annotated[GearCondition, "The condition."]
    armor_class_percent: Annotated[int, "The share of its AC that the armour gives, rounded down."] = 100
    threshold_percent: Annotated[int, "The share of each DT that it gives, rounded down."] = 100
    value_percent: Annotated[int, "The armour's worth, as a percentage of its listed value."] = 100


class AcidType(Choice):
    """One of the four acids, which burn on each round and have their own cures."""

    A = auto()
    B = auto()
    C = auto()
    D = auto()


class RingStatus(Choice):
    """What a blast leaves on those in it: smoke, a blinding flash, glue, or flames whatever their DT."""

    SMOKE = auto()
    FLASH = auto()
    GLUE = auto()
    BURNING = auto()


@model
class BlastRing:
    """A band of a blast, out to its radius. With a radius alone, it deals full damage."""

    radius: Annotated[Reach, "Its outer edge, in metres from the landing point."]
    percent: Annotated[
        int | None, Range(0, 1_000), "The share of the main damage that it deals, before DT."
    ] = None
    damage: Annotated[DiceText | None, "Its own dice, in place of a share. They get no bonus."] = None
    status: Annotated[RingStatus | None, "What befalls everyone within the radius, inner rings included."] = (
        None
    )
    duration: Annotated[DiceText | None, "The rounds for which smoke hangs, or a flash blinds."] = None

    def __post_init__(self) -> None:
        if self.percent is not None and self.damage is not None:
            raise InvalidInput.at("/damage", say("a ring has a `percent` or its own `damage`, not both"))

    @property
    def share(self) -> int:
        """The percentage of the main damage that the ring deals."""
        if self.percent is not None:
            return self.percent
        return 100 if self.damage is None and self.status is None else 0


Blast = Annotated[tuple[BlastRing, ...], Length(0, 20)]


@model
class GasPayload:
    """Makes the damage a gas: it meets no DT, and harms only those who fail an inhaled GR check."""

    damage_rounds: Annotated[
        DiceText | None, "The rounds on which the damage falls. Left out, it falls once."
    ] = None
    unconscious_rounds: Annotated[DiceText | None, "The rounds for which a victim is unconscious."] = None


class SpecialAttackKind(Choice):
    """`DISARM` is resisted with Strength and `TRIP` with Endurance. `PIERCE` pierces armour."""

    DISARM = auto()
    TRIP = auto()
    PIERCE = auto()


@model
class SpecialAttack:
    """Something more that a weapon's wielder may try, for more AP."""

    kind: Annotated[SpecialAttackKind, "What it does on a hit."]
    extra_action_points: Annotated[ActionPointCost, "What it adds to the attack's AP."] = 1
    dc: Annotated[Difficulty, "What the target's check must exceed to resist a disarm or a trip."] = 12
    min_skill: Annotated[int, Range(0, 1_000), "The least weapon skill that can try it."] = 0


@model
class SkillCritical:
    """Added critical chance for a skilled wielder. Only the best that applies counts."""

    above_skill: Annotated[int, Range(0, 1_000), "The weapon skill that must be exceeded."]
    critical_bonus: Annotated[int, Range(0, 100), "The faces of added critical chance."]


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


@model
class WeaponBurst:
    """A weapon's burst or volley. A figure left out is the catalogue's, or else the weapon's own."""

    rounds: Annotated[int | None, Limited("burst_rounds", minimum=1), "The rounds that it fires."] = None
    volley: Annotated[bool | None, "Whether every round hits or none does, as with a shotgun."] = None
    hit_modifier: Annotated[Bonus | None, "Replaces the weapon's hit modifier."] = None
    damage_bonus: Annotated[Bonus | None, "Replaces the weapon's damage bonus. It is added once."] = None
    range: Annotated[Reach | None, "Replaces the weapon's range, in metres."] = None
    action_points: Annotated[ActionPointCost | None, "Its AP. Left out, one more than a single shot."] = None
    all_action_points: Annotated[bool | None, "Whether it is an all-AP action."] = None


@model
class WeaponDesign:
    """What a weapon is, apart from the state that it is in."""

    catalog_id: Annotated[
        str | None, Among(("weapons",)), "The row of the `weapons` table that fills in whatever is left out."
    ] = None
    name: Annotated[Name | None, "What it is called."] = None
    kind: Annotated[
        WeaponKind | None, "Its family, which gives defaults. Required without a `catalogId`."
    ] = None
    skill: Annotated[Skill | None, "The skill that it is used with."] = None
    grip: Annotated[Grip | None, "How it is held."] = None
    ranged: Annotated[
        bool | None, "Makes an unarmed or melee kind a ranged attack, as breath or spit is."
    ] = None
    uses_leg: Annotated[bool | None, "Whether a natural attack is made with a leg, not an arm."] = None
    min_strength: Annotated[int | None, Range(0, 100), "The least Strength that can use it."] = None

    damage: Annotated[
        DiceText | None, "The dice of one round or blow, such as `2d6+3`. Left out, its ammunition's."
    ] = None
    damage_bonus: Annotated[Bonus | None, "The printed bonus, added once. Condition and perks scale it."] = (
        None
    )
    damage_type: Annotated[
        DamageType | None, "The kind of damage. Left out, its ammunition's, or `NORMAL`."
    ] = None
    adds_melee_damage: Annotated[
        bool | None, "Whether the wielder's melee damage is added, as it is for unarmed and melee kinds."
    ] = None
    adds_ammunition_dice: Annotated[bool | None, "Whether its ammunition's dice add to its own."] = None
    armor_piercing: Annotated[
        bool | None, "Whether it ignores DT, or halves it against armour that resists piercing."
    ] = None
    anti_tank: Annotated[bool | None, "Whether it pierces even armour that resists piercing."] = None
    threshold_per_round: Annotated[bool | None, "Whether DT is taken off each round of a volley."] = None

    hit_modifier: Annotated[Bonus | None, "What it adds to the attack's total. Its ammunition adds more."] = (
        None
    )
    range: Annotated[
        Reach | None, "Its reach in metres. Left out, 1 up close, and otherwise no limit of its own."
    ] = None
    accurate_range_bonus: Annotated[Bonus | None, "The metres that its sights add to the accurate range."] = (
        None
    )
    ignores_accurate_range: Annotated[bool | None, "Whether it is accurate to its full range."] = None
    ignores_armor_class: Annotated[
        bool | None, "Whether only the target's own AC counts, as for a throw."
    ] = None
    critical_bonus: Annotated[Faces | None, "Faces of added critical chance."] = None
    skill_criticals: Annotated[
        tuple[SkillCritical, ...] | None, Length(0, 10), "Added critical chance that grows with skill."
    ] = None
    fumble_bonus: Annotated[Faces | None, "The faces that it adds to a critical miss."] = None
    fumble_shift: Annotated[int | None, Range(-10, 10), "What it adds to the d10 of the fumble table."] = None
    fumble_explosion: Annotated[
        DiceText | None, "The damage when a fumble blows it up. A melee weapon that has it is powered."
    ] = None

    action_points: Annotated[ActionPointCost | None, "The AP of one attack."] = None
    all_action_points: Annotated[bool | None, "Whether one attack is an all-AP action."] = None
    can_aim: Annotated[bool | None, "Whether it can be aimed at a part of the body. Left out, it can."] = None
    burst: Annotated[WeaponBurst | None, "Its burst or volley, if it has one."] = None
    burst_only: Annotated[bool | None, "Whether it has no single shot."] = None
    special_attacks: Annotated[
        tuple[SpecialAttack, ...] | None, Length(0, 3), "The disarm, trip or piercing blow that it allows."
    ] = None
    set_up_rounds: Annotated[
        int | None, Range(0, 100), "The all-AP actions that it takes to set up before it can fire."
    ] = None

    knockdown: Annotated[Faces | None, "Added to the wielder's Strength, the DC to stay standing."] = None
    knockdown_dc: Annotated[Difficulty | None, "A fixed DC to stay standing, in place of `knockdown`."] = None
    blade: Annotated[bool | None, "Whether it is a blade, which forces no knockdown check."] = None
    knockback_dc: Annotated[
        Difficulty | None, "The Endurance DC that its target must beat, or be driven back, still standing."
    ] = None
    knockback: Annotated[DiceText | None, "The metres that `knockbackDc` drives back. Left out, 1d6."] = None
    poison_points: Annotated[DosePoints | None, "The ordinary poison that it gives whoever it damages."] = (
        None
    )
    neurotoxin_points: Annotated[DosePoints | None, "The neurotoxin that it gives whoever it damages."] = None
    radiation_points: Annotated[DosePoints | None, "The radiation that it gives whoever it damages."] = None
    knockout_dc: Annotated[
        Difficulty | None, "The Endurance DC that anyone it damages must beat, or be unconscious for a round."
    ] = None
    blast: Annotated[Blast | None, "The rings around the point where it lands."] = None
    grenade: Annotated[
        bool | None, "Whether it is a hand grenade. Left out, a thrown weapon with a blast is."
    ] = None
    line: Annotated[bool | None, "Whether it strikes everyone in its path, out to its range."] = None
    acid: Annotated[AcidType | None, "The acid that it leaves on whoever it hits."] = None
    armor_wear: Annotated[int | None, Range(0, 5), "The steps of condition that a hit takes off armour."] = (
        None
    )
    gas: Annotated[GasPayload | None, "Present if its damage is a gas."] = None

    caliber: Annotated[
        str | None,
        Length(1, 40),
        "The `caliber` of the rounds that it takes, from the `ammunition` table. One with no `catalogId` "
        "may name its own: it then needs a `damage`, and reloads from the items of that `name`.",
    ] = None
    magazine: Annotated[Stock | None, "The shots that it holds."] = None
    ammunition_per_shot: Annotated[
        int | None, Range(1, 1_000), "The rounds or cells that loading one shot takes."
    ] = None
    reload_action_points: Annotated[ActionPointCost | None, "The AP to reload it."] = None
    reload_all_action_points: Annotated[bool | None, "Whether reloading is an all-AP action."] = None
    reloads_from_sunlight: Annotated[
        bool | None, "Whether it reloads in sunlight alone, with no ammunition."
    ] = None
    single_use: Annotated[bool | None, "Whether it fires once, and cannot be reloaded."] = None

    carried_bonus: Annotated[SkillAmount | None, "A skill bonus for carrying it. Several do not stack."] = (
        None
    )
    weight: Annotated[Pounds | None, "The weight of one, in pounds."] = None
    value: Annotated[Money | None, "Its listed value."] = None
    gm_notes: Annotated[GmNotes | None, "What only a GM can judge. The engine applies none of it."] = None
