"""The public types of what a character suffers: poison, radiation, chems and conditions."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Ref
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Among, Choice, Length, Notation, Range, model
from wasteland_engine.core.text import say
from wasteland_engine.fallout.tables.hazards import PoisonKind, RadiationZone
from wasteland_engine.fallout.tables.weapons import Reach
from wasteland_engine.fallout.types import (
    MAX_ROUNDS,
    AttributeAmounts,
    Position,
)

MAX_POISON_POINTS = 10_000
MAX_RADIATION_POINTS = 10_000
MAX_CHEM_DOSES = 100
MAX_HEALED = 10_000
WITHDRAWAL_CHECKS = 5
ChemId = Annotated[str, Among(("chems",))]
Elapsed = Annotated[int, Range(0, MAX_ROUNDS)]
Clock = Annotated[int | None, Range(0, MAX_ROUNDS)]
MAX_CONDITION_AMOUNT = 10_000
MAX_OTHER_CAUSES = 100
Rounds = Annotated[
    int | None, Range(1, MAX_ROUNDS), "How many more of its own turns it lasts. Left out, until ended."
]
Source = Annotated[Ref | None, "The ref of whoever caused it, for a kind where that matters."]
DamageEachRound = Annotated[
    str | None, Notation(), "For fire, acid or gas, the dice that it deals each round, in place of its own."
]
UNTIL_NEXT_TURN = ("exposed", "defending", "reflecting")
CRIPPLED_LEGS = ("crippled-left-leg", "crippled-right-leg")
CRIPPLED_ARMS = ("crippled-main-arm", "crippled-off-arm")


@model
class Poison:
    """A poisoning, and its clocks."""

    kind: Annotated[PoisonKind, "Which toxin."] = PoisonKind.ORDINARY
    points: Annotated[int, Range(0, MAX_POISON_POINTS), "How much: three points a level, and 0 for none."] = 0
    rounds_elapsed: Annotated[Elapsed, "Rounds since it began, which time the checks."] = 0
    rounds_since_dose: Annotated[
        Clock, "Rounds counted towards its wearing off. Left out, `roundsElapsed`."
    ] = None
    rounds_at_level: Annotated[Clock, "Rounds at its present level. Left out, `roundsElapsed`."] = None
    attribute_losses: Annotated[
        AttributeAmounts | None,
        "Points that neurotoxin has taken. Left out, they are rolled at the next tick.",
    ] = None
    coma: Annotated[bool | None, "Whether it has brought on a coma, which lasts until the level falls."] = (
        None
    )


@model
class RadiationExposure:
    """Time spent in one kind of zone, which counts towards its next check."""

    zone: Annotated[RadiationZone, "The kind of zone."]
    rounds: Annotated[Elapsed, "Rounds spent there since its last check."] = 0


@model
class Radiation:
    """The radiation that a character has taken, and its clocks."""

    points: Annotated[int, Range(0, MAX_RADIATION_POINTS), "How much: five points a stage."] = 0
    peak_points: Annotated[
        int | None,
        Range(0, MAX_RADIATION_POINTS),
        "The most that it has ever had; no stage up to there strikes again. Left out, `points`.",
    ] = None
    rounds_since_loss: Annotated[Elapsed, "Rounds counted towards the point that each month takes off."] = 0
    rounds_critical: Annotated[Elapsed, "Rounds spent at 36 points or more, which kills in 72 hours."] = 0
    exposures: Annotated[
        tuple[RadiationExposure, ...], Length(0, len(RadiationZone)), "Time counted in each kind of zone."
    ] = ()

    def __post_init__(self) -> None:
        if len({exposure.zone for exposure in self.exposures}) < len(self.exposures):
            raise InvalidInput.at("/exposures", say("list each zone once"))


class ChemPhase(Choice):
    """Where a dose has got to: `WORKING`, `WAITING` for delayed after-effects, or in its `AFTER_EFFECTS`."""

    WORKING = auto()
    WAITING = auto()
    AFTER_EFFECTS = auto()


@model
class ChemDose:
    """A chem in the blood."""

    chem: Annotated[ChemId, "Which chem."]
    phase: Annotated[ChemPhase, "Where it has got to."] = ChemPhase.WORKING
    rounds: Annotated[
        int | None,
        Range(1, MAX_ROUNDS),
        "Rounds left in this phase. Left out, they are rolled as time passes.",
    ] = None
    doses: Annotated[int, Range(1, 100), "Doses working together. Any past the chem's limit add nothing."] = 1
    healed: Annotated[
        int | None, Range(0, MAX_HEALED), "What it healed, for a chem that later takes a share back."
    ] = None


@model
class Addiction:
    """A need for a chem."""

    chem: Annotated[ChemId, "Which chem."]
    rounds_since_dose: Annotated[Elapsed, "Rounds since the last dose. Withdrawal starts at a day."] = 0
    checks_passed: Annotated[int, Range(0, WITHDRAWAL_CHECKS), "Withdrawal checks passed in a row."] = 0
    checks_failed: Annotated[int, Range(0, WITHDRAWAL_CHECKS), "Withdrawal checks failed in a row."] = 0


@model
class Cloud:
    """Where smoke hangs."""

    center: Annotated[Position, "Its middle."]
    radius: Annotated[Reach, "The metres that it reaches from there."]


Hanging = Annotated[
    Cloud | None, "For smoke, where it hangs. A character whose `position` is outside has left it."
]


@model
class ConditionCause:
    """A further cause of a condition, such as a knockout during a coma."""

    rounds: Rounds = None
    source: Source = None
    damage: DamageEachRound = None
    cloud: Hanging = None


@model
class Condition:
    """A state that a character is in."""

    kind: Annotated[str, Among(("conditions",)), "Which state."]
    rounds: Rounds = None
    amount: Annotated[
        int | None, Range(0, MAX_CONDITION_AMOUNT), "Its strength, for a kind that has one."
    ] = None
    source: Source = None
    damage: DamageEachRound = None
    cloud: Hanging = None
    other_causes: Annotated[
        tuple[ConditionCause, ...] | None,
        Length(0, MAX_OTHER_CAUSES),
        "Its causes beside the one described here. Each runs by itself, and the state ends with the last.",
    ] = None
