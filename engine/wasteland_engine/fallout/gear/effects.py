"""What a weapon, a round or a trap does besides its damage."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Choice, Length, Notation, Range, model

DiceText = Annotated[str, Notation()]
Bonus = Annotated[int, Range(-10_000, 10_000)]
Reach = Annotated[int, Range(0, 100_000)]
ActionPointCost = Annotated[int, Range(0, 100)]
Difficulty = Annotated[int, Range(0, 100)]
Pounds = Annotated[int, Range(0, 100_000)]
Price = Annotated[int, Range(0, 100_000_000)]
MAX_STOCK = 1_000_000
Stock = Annotated[int, Range(0, MAX_STOCK)]
GmNotes = Annotated[str, Length(0, 1_000)]

FLASH_WARNING_RANGE = 5
FLASH_WARNING_DC = 15
GLUE_STEP_DC = 18
GLUE_STEP_ACTION_POINTS = 4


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
            raise InvalidInput.at("/damage", "a ring has a `percent` or its own `damage`, not both")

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
