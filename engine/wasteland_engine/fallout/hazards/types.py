"""The public types of time, chems and hazards."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Request, Result, RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Choice, Limited, Range, model
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.afflictions import MAX_POISON_POINTS, MAX_RADIATION_POINTS, ChemId
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.tables.hazards import AcidRemedy, Gas, PoisonKind, RadiationZone
from wasteland_engine.fallout.tables.weapons import AcidType
from wasteland_engine.fallout.types import MAX_ROUNDS, ROUNDS_PER_DAY, ROUNDS_PER_HOUR, ROUNDS_PER_MINUTE

_Amount = Annotated[int | None, Range(0, MAX_ROUNDS)]


@model
class SplashAcidInput(RollingRequest):
    """A character, and the acid that lands on it."""

    character: Annotated[Character, "Who is splashed."]
    acid: Annotated[AcidType, "Which acid."]


@model
class SplashAcidResult(RolledResult):
    """A character covered in acid."""

    character: Annotated[Character, "The character afterwards."]


@model
class TreatAcidInput(Request):
    """Who treats whose acid, and with what."""

    character: Annotated[Character, "Who spends the turn, and supplies the remedy."]
    patient: Annotated[
        Character | None,
        "Who is treated. Left out, or with the character's ref or very sheet, the character itself.",
    ] = None
    remedy: Annotated[AcidRemedy, "What is used."]
    acid: Annotated[AcidType | None, "Which acid. Left out, the first that the remedy can stop."] = None


@model
class TreatAcidResult(Result):
    """The characters after a treatment."""

    character: Annotated[Character, "Who gave the treatment."]
    patient: Annotated[Character | None, "The patient, if it was someone else."] = None
    action_point_cost: Annotated[int, "The AP spent."]


@model
class CatchFireInput(Request):
    """A character who is set alight."""

    character: Annotated[Character, "Who catches fire."]


@model
class CatchFireResult(Result):
    """A character on fire."""

    character: Annotated[Character, "The character afterwards."]


@model
class PutOutFireInput(Request):
    """A burning character who rolls on the ground."""

    character: Annotated[Character, "Who is burning."]


@model
class PutOutFireResult(Result):
    """A character whose fire goes out at the end of this turn."""

    character: Annotated[Character, "The character afterwards."]
    action_point_cost: Annotated[int, "The AP spent."]


@model
class EatFruitInput(Request):
    """A character who eats fruit."""

    character: Annotated[Character, "Who eats. It needs the Way of the Fruit perk."]
    in_combat: Annotated[bool, "In a fight it costs AP, as any item does."] = False


@model
class EatFruitResult(Result):
    """A character who has eaten fruit."""

    character: Annotated[Character, "The character afterwards."]
    action_point_cost: Annotated[int, "The AP spent."]


@model
class EnterGasInput(RollingRequest):
    """A character, and the cloud that it is now in."""

    character: Annotated[Character, "Who is in the cloud."]
    gas: Annotated[Gas, "Which gas."]
    gas_mask: Annotated[bool, "Whether it wears a gas mask. One in its inventory counts without this."] = (
        False
    )
    in_combat: Annotated[bool, "In a fight, sleeping gas lasts for rounds and not minutes."] = False
    rounds: Annotated[
        int | None,
        Range(1, MAX_ROUNDS),
        "For smoke, how long it hangs. Left out, 1d4+2 rounds, rolled when time next passes.",
    ] = None

    def __post_init__(self) -> None:
        if self.rounds and self.gas is not Gas.SMOKE:
            raise InvalidInput.at("/rounds", say("only SMOKE is timed; end another gas with `leaveGas`"))


@model
class EnterGasResult(RolledResult):
    """What the gas did."""

    character: Annotated[Character, "The character afterwards."]
    damage: Annotated[int, "The hit points lost on contact."]


@model
class LeaveGasInput(RollingRequest):
    """A character who reaches clean air."""

    character: Annotated[Character, "Who leaves the cloud."]
    gas: Annotated[Gas | None, "The one gas that is left behind. Left out, all of them."] = None


@model
class LeaveGasResult(RolledResult):
    """A character in clean air."""

    character: Annotated[Character, "The character afterwards."]


@model
class Surroundings(RollingRequest):
    character: Annotated[Character, "Whose time passes."]
    radiation_zone: Annotated[RadiationZone, "How radioactive the place is."] = RadiationZone.NONE


@model
class Span(RollingRequest):
    """A length of time, in any mix of units."""

    rounds: Annotated[_Amount, "Rounds of 10 seconds. The four units add up."] = None
    minutes: Annotated[_Amount, "Minutes."] = None
    hours: Annotated[_Amount, "Hours."] = None
    days: Annotated[_Amount, "Days. By default, one request passes a year at most."] = None

    def in_rounds(self, default: int) -> int:
        units = (
            (self.rounds, 1),
            (self.minutes, ROUNDS_PER_MINUTE),
            (self.hours, ROUNDS_PER_HOUR),
            (self.days, ROUNDS_PER_DAY),
        )
        given = [amount * size for amount, size in units if amount is not None]
        return sum(given) if given else default


@model
class PassTimeInput(Span, Surroundings):
    """A character, and how long passes: one round, if no unit is given."""


@model
class RestInput(Span, Surroundings):
    """A character, and how long it rests: eight hours, if no unit is given."""


@model
class EndTurnResult(RolledResult):
    """What the end of a turn brought."""

    character: Annotated[Character, "The character afterwards."]
    damage: Annotated[int, "The hit points lost to bleeding, fire, acid, gas, poison and chems."]


@model
class PassTimeResult(EndTurnResult):
    """What some time brought."""

    rounds_passed: Annotated[int, "The rounds that passed: fewer than were asked for if the character died."]


@model
class RestResult(PassTimeResult):
    """What a rest brought."""

    healed: Annotated[int, "The hit points regained."]


class Antidote(Choice):
    """`WEAK` takes off 2 levels of poison, `STRONG` 5, and `FULL` all."""

    WEAK = auto()
    STRONG = auto()
    FULL = auto()


@model
class PoisonDose:
    """A new dose of poison."""

    kind: Annotated[PoisonKind, "Which toxin."] = PoisonKind.ORDINARY
    points: Annotated[int, Range(0, MAX_POISON_POINTS), "How much: three points a level."]


@model
class PoisonTickInput(RollingRequest):
    """A character, what it is given, and how long its poison then runs."""

    character: Annotated[Character, "Who is poisoned, or may be."]
    rounds: Annotated[int, Limited("tick_rounds"), "The rounds that pass. It may be 0."] = 1
    dose: Annotated[PoisonDose | None, "A dose that comes first. A poison resistance check avoids it."] = None
    antidote: Annotated[Antidote | None, "An antidote, taken after the dose and before the rounds."] = None


@model
class PoisonTickResult(RolledResult):
    """What the poison did."""

    character: Annotated[Character, "The character afterwards."]
    damage: Annotated[int, "The hit points lost."]
    level: Annotated[str | None, "The poison's level now, from `a` to `j`; null if there is none."]


@model
class TakeChemInput(RollingRequest):
    """Who uses which chem, and on whom."""

    character: Annotated[
        Character, "Who uses the chem. It comes from this character's inventory, if it keeps one."
    ]
    chem: Annotated[ChemId, "Which chem, such as `stimpak`."]
    patient: Annotated[
        Character | None,
        "Who receives it. Left out, or with the character's ref or very sheet, the character itself.",
    ] = None
    in_combat: Annotated[bool, "In a fight it costs AP."] = False


@model
class TakeChemResult(RolledResult):
    """What the chem did."""

    character: Annotated[Character, "Who used the chem."]
    patient: Annotated[Character | None, "The patient, if it was someone else."] = None
    healed: Annotated[int, "The hit points regained."]
    action_point_cost: Annotated[int, "The AP spent."]


@model
class TakeRadiationInput(RollingRequest):
    """A character, and a dose of radiation."""

    character: Annotated[Character, "Who is irradiated."]
    points: Annotated[int, Range(1, MAX_RADIATION_POINTS), "The dose: five points a stage."]
    resistible: Annotated[bool, "Whether a radiation resistance check avoids it. Immunity always does."] = (
        True
    )


@model
class TakeRadiationResult(RolledResult):
    """What the dose did."""

    character: Annotated[Character, "The character afterwards."]
    stage: Annotated[str, "The row of `radiation-stages` that its points are now in."]
