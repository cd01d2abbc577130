"""What a character carries in its body from one operation to the next."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, Range, model
from wasteland_engine.fallout.terms import MAX_ROUNDS, AttributeAmounts

MAX_POISON_POINTS = 10_000
Clock = Annotated[int | None, Range(0, MAX_ROUNDS)]


class PoisonKind(Choice):
    """The two toxins, which cancel each other."""

    ORDINARY = auto()
    NEUROTOXIN = auto()


@model
class Poison:
    """A poisoning, and its clocks."""

    kind: Annotated[PoisonKind, "Which toxin."] = PoisonKind.ORDINARY
    points: Annotated[int, Range(0, MAX_POISON_POINTS), "How much: three points a level, and 0 for none."] = 0
    rounds_elapsed: Annotated[int, Range(0, MAX_ROUNDS), "Rounds since it began, which time the checks."] = 0
    rounds_since_dose: Annotated[
        Clock, "Rounds counted towards its wearing off. Left out, `roundsElapsed`."
    ] = None
    rounds_at_level: Annotated[Clock, "Rounds at its present level. Left out, `roundsElapsed`."] = None
    attribute_losses: Annotated[
        AttributeAmounts | None,
        "Points that neurotoxin has taken. Left out, they are rolled at the next tick.",
    ] = None
