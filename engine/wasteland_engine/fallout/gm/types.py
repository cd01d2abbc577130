"""The public types of the GM's hand."""

from typing import Annotated

from wasteland_engine.core.envelope import Ref, Request, Result, RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput, Problem
from wasteland_engine.core.model import Among, Notation, Range, model
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.afflictions import (
    MAX_CONDITION_AMOUNT,
    DamageEachRound,
    Hanging,
    Rounds,
)
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.types import DamageType


@model
class ApplyDamageInput(RollingRequest):
    """Damage that comes from no attack."""

    character: Annotated[Character, "Who is hurt."] = Character()
    damage: Annotated[str, Notation(), 'Dice such as `"2d6+3"`, or a plain number such as `"12"`.']
    damage_type: Annotated[DamageType, "Which DT it meets. Fire that gets through ignites."] = (
        DamageType.NORMAL
    )
    ignore_threshold: Annotated[bool, "Whether it passes all DT: that of armour, race and perks."] = False


@model
class ApplyDamageResult(RolledResult):
    """What the damage did."""

    damage: Annotated[int, "The hit points lost."]
    character: Annotated[Character, "The character afterwards."]


@model
class SetConditionInput(Request):
    """A condition to impose, or to lift."""

    character: Annotated[Character, "Whose it is."] = Character()
    kind: Annotated[str, Among(("conditions",)), "Which condition."]
    rounds: Rounds = None
    remove: Annotated[bool, "Lift it, in place of imposing it."] = False
    amount: Annotated[
        int | None,
        Range(1, MAX_CONDITION_AMOUNT),
        "The d6 a round of `burning`, the metres of glue of `stuck`, or the AC that `defending` needs.",
    ] = None
    source: Annotated[
        Ref | None,
        "The ref of whoever has the hold, for a kind such as `fleeing`. `turncoat` and `lured` need one. "
        "With `remove`, only that character's hold ends.",
    ] = None
    damage: DamageEachRound = None
    cloud: Hanging = None

    def __post_init__(self) -> None:
        stray = [name for name in ("rounds", "amount", "damage", "cloud") if getattr(self, name) is not None]
        if self.remove and stray:
            raise InvalidInput(
                *(
                    Problem.at(f"/{name}", say("`{name}` does not go with `remove`", name=name))
                    for name in stray
                )
            )


@model
class SetConditionResult(Result):
    """A character with a condition imposed or lifted."""

    changed: Annotated[bool, "False if it was already as asked."]
    character: Annotated[Character, "The character afterwards."]
