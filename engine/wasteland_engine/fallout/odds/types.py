"""The public types of the exact odds of an attack."""

from typing import Annotated

from wasteland_engine.core.envelope import Request, Result
from wasteland_engine.core.errors import RefusalFacts
from wasteland_engine.core.model import model
from wasteland_engine.core.probability import Probability
from wasteland_engine.fallout.character.types import WeaponSlot
from wasteland_engine.fallout.combat.types import (
    AttackOrder,
    AttackSetting,
    Blocked,
    BurstOrder,
    Target,
    Technique,
    ThrowOrder,
)
from wasteland_engine.fallout.gear.types import Dose
from wasteland_engine.fallout.tables.combat import Aim

KillChance = Annotated[Probability, "The chance that the target ends dead, dying or mortally wounded."]
MeanDamage = Annotated[float, "The target's mean loss of hit points, with misses counted as 0."]


@model
class AttackOddsInput(Request, AttackOrder):
    """An attack to weigh up."""


@model
class BurstOddsInput(Request, BurstOrder):
    """A burst or a volley to weigh up."""


@model
class ThrowOddsInput(Request, ThrowOrder):
    """A throw to weigh up."""


@model
class DamageChance:
    """One amount of damage, and how likely it is."""

    amount: Annotated[int, "The hit points that the target loses, before any death row."]
    probability: Annotated[Probability, "The chance of exactly that."]


@model
class DoseChance(Dose):
    """Venom or radiation that an attack carries, and how likely it is to take."""

    chance: Annotated[
        Probability,
        "The chance that the target is wounded and fails to resist it, be the wound fatal or not.",
    ]


DoseChances = Annotated[tuple[DoseChance, ...] | None, "Each dose that the attack carries, if it has any."]


@model
class AttackOddsResult(Result):
    """The exact odds of an attack, a burst or a throw, for the named target."""

    hit: Annotated[
        Probability,
        "The chance of a hit, criticals and caught throws included; 0 if someone would intercept it.",
    ]
    critical_hit: Annotated[Probability, "The chance of a critical hit on the target."]
    critical_miss: Annotated[Probability, "The chance of a critical miss."]
    kill: KillChance
    mean_damage: MeanDamage
    damage: Annotated[
        tuple[DamageChance, ...],
        "Every loss that the target can suffer, from strays, scatter and fumbles too, least first. "
        "The chances add up to exactly 1.",
    ]
    action_point_cost: Annotated[int, "The AP that it would take."]
    intercepted_by: Annotated[str | None, "The ref of the bystander who would take a burst instead, if any."]
    blocked: Blocked = False
    affordable: Annotated[
        bool, "Whether the attacker has those AP now. The odds are the same either way."
    ] = True
    doses: DoseChances = None


@model
class AttackOption:
    """One thing to do. Send its `aim`, `technique`, `naturalAttack` and `bothHands` to its operation."""

    label: Annotated[str, "A short name for people. It may be reworded."]
    operation: Annotated[str, "The operation that makes it: `attack`, `burst` or `throw`."]
    swap: Annotated[WeaponSlot | None, "The `slot` of a `swapWeapon` to call first, if any."]
    aim: Annotated[Aim, "The part to aim at. For a burst it is `TORSO`."] = Aim.TORSO
    technique: Annotated[Technique | None, "The technique, if any."] = None
    natural_attack: Annotated[str | None, "The natural attack, if it is one."] = None
    both_hands: Annotated[bool, "Whether it uses the weapons in both hands."] = False
    from_mount: Annotated[bool | None, "True if it uses the mounted weapon. Send that too."] = None
    techniques: Annotated[tuple[str, ...] | None, "The techniques that it uses, if any. Send those too."] = (
        None
    )


@model
class RankAttacksInput(Request, AttackSetting):
    """A character, its target, and their circumstances."""

    target: Target


@model
class RankedAttack(AttackOption):
    """An option that the rules allow, and what it is worth."""

    action_point_cost: Annotated[int, "Its AP, with those of the swap."]
    hit: Annotated[Probability, "The chance of a hit, criticals included; 0 if someone would intercept it."]
    kill: KillChance
    mean_damage: MeanDamage
    damage_per_action_point: Annotated[float, "`meanDamage` over `actionPointCost`."]
    damage_rank: Annotated[int, "Its place by damage per AP, from 1. A tie goes to the likelier kill."]
    kill_rank: Annotated[int, "Its place by the chance to kill, from 1. A tie goes to more damage per AP."]
    intercepted_by: Annotated[str | None, "The ref of the bystander who would take a burst instead, if any."]
    blocked: Blocked = False
    doses: DoseChances = None


@model
class RefusedAttack(RefusalFacts, AttackOption):
    """An option that the rules would refuse just now."""

    code: Annotated[str, "The refusal's code."]
    detail: Annotated[str, "Why, for people. It may be reworded."]


@model
class RankAttacksResult(Result):
    """A character's options against one target."""

    options: Annotated[tuple[RankedAttack, ...], "Those that the rules allow, in order of `damageRank`."]
    refused: Annotated[tuple[RefusedAttack, ...], "The rest, each with its reason."]
