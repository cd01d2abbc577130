"""A hit on a person, and the shots, blows and falls that it comes from."""

from typing import Annotated

from wasteland_engine.astate.content import BASE_ASTATE
from wasteland_engine.astate.types.character import FIGURE, NOBODY_SPECIAL, AstateCharacter
from wasteland_engine.astate.types.checks import Assuming, AstateRequest, AstateTask, Checked
from wasteland_engine.astate.types.choices import (
    AstateArea,
    AstateCover,
    AstateLocation,
    AstateRange,
    AstateSeverity,
    AstateSide,
    AstateSituation,
)
from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Length, Range, model
from wasteland_engine.core.text import say, term

PenetratingDamage = Annotated[int | None, FIGURE, "What gets through, in place of damage less armour."]
GivenSeverity = Annotated[
    AstateSeverity | None, "The wound's severity, in place of working it out from damage."
]


@model
class Blow:
    """The damage of a hit, and what stands in its way."""

    damage: Annotated[int | None, FIGURE, "The weapon's damage figure, before cover and armour."] = None
    cover: Annotated[tuple[AstateCover, ...], Length(0, 20), "The cover that it must pass through."] = ()
    cover_value: Annotated[int, FIGURE, "The armour value of any other cover."] = 0
    penetrating_damage: PenetratingDamage = None


def require_harm(blow: Blow, severity: str | None) -> None:
    if blow.damage is None and blow.penetrating_damage is None and severity is None:
        raise InvalidInput.at("/damage", say("give `damage`, `penetratingDamage` or `severity`"))


@model
class AstateHit:
    """What one hit did to one person."""

    subject: Annotated[str, "The ref of whoever was hit."]
    location: Annotated[AstateLocation, "Where it landed."]
    penetrating_damage: Annotated[int | None, "What got through. Null if only a severity was given."]
    severity: Annotated[AstateSeverity | None, "How bad the wound is. Null if there is none."]
    shock_points: Annotated[int, "The shock points of this wound alone. The character has the total."]
    bleeding: Annotated[bool, "Whether the wound bleeds."]
    dead: Annotated[bool, "Whether it killed."]


@model
class LandedHit(Blow):
    """What a hit that has landed and its odds share."""

    character: Annotated[AstateCharacter, "Who is hit."] = NOBODY_SPECIAL
    location: Annotated[AstateLocation | None, "Where it lands. Left out, a d10 decides."] = None
    severity: GivenSeverity = None

    def __post_init__(self) -> None:
        require_harm(self, self.severity)


@model
class AstateWoundInput(LandedHit, AstateRequest, RollingRequest):
    """A hit that has landed. Give its `severity`, `damage` or `penetratingDamage`."""


@model
class AstateWoundOddsInput(LandedHit, AstateRequest):
    """A hit that has landed, as `astateWound` takes it, without the dice."""


@model
class AstateWoundResult(AstateHit, Assuming, RolledResult):
    """What a hit did."""

    character: Annotated[AstateCharacter, "Whoever was hit, afterwards."]


@model
class Fall:
    """What a fall and its odds share."""

    height: Annotated[float, Range(0, 100_000), "How far, in metres."]
    character: Annotated[AstateCharacter, "Who falls."] = NOBODY_SPECIAL
    location: Annotated[AstateLocation | None, "What they land on. Left out, a d10 decides."] = None
    penetrating_damage: PenetratingDamage = None
    severity: GivenSeverity = None


@model
class AstateFallInput(Fall, AstateRequest, RollingRequest):
    """A fall."""


@model
class AstateFallOddsInput(Fall, AstateRequest):
    """A fall, as `astateFall` takes it, without the dice."""


@model
class AstateFallResult(AstateHit, Assuming, RolledResult):
    """What a fall did."""

    damage_value: Annotated[int, "The damage of the fall, before armour."]
    character: Annotated[AstateCharacter, "Whoever fell, afterwards."]


@model
class AstateSighting:
    """The range and circumstances of a shot."""

    range: Annotated[AstateRange, "The range band."] = AstateRange.CLOSE
    situations: Annotated[
        tuple[AstateSituation, ...],
        Length(0, len(AstateSituation)),
        "What helps or hinders. At most one each of pace, light, mist or fog, rain, and aiming.",
    ] = ()
    aim_seconds: Annotated[
        float,
        Range(0, 86_400),
        "The seconds spent aiming, which pick the highest aiming row that they reach.",
    ] = 0

    def __post_init__(self) -> None:
        taken = {"aiming": say("the time spent aiming")} if self.aim_seconds else {}
        for index, situation in enumerate(self.situations):
            group = BASE_ASTATE.fire_situations[situation].group
            if group in taken:
                message = say(
                    "{situation} cannot join {other}: only one modifier of a kind applies",
                    situation=term(situation),
                    other=taken[group],
                )
                raise InvalidInput.at(f"/situations/{index}", message)
            taken[group] = term(situation)


@model
class AstateShot(AstateSighting):
    """The range, circumstances and aim of a shot at a person."""

    area: Annotated[AstateArea | None, "The part that a called shot names. Left out, location is rolled."] = (
        None
    )


@model
class Assault(AstateTask, Blow):
    """What shots and blows share."""

    attacker: Annotated[AstateCharacter, "Who attacks, if their name, skills or shock matter."] = (
        NOBODY_SPECIAL
    )
    defender: Annotated[AstateCharacter, "Who is attacked."] = NOBODY_SPECIAL
    side: Annotated[AstateSide | None, "Which arm or leg `area` means. Left out, a die decides."] = None
    severity: GivenSeverity = None


def _check_assault(request: Assault, area: AstateArea | None) -> None:
    AstateTask.__post_init__(request)
    require_harm(request, request.severity)
    if request.side and area not in BASE_ASTATE.limbs:
        raise InvalidInput.at("/side", say("a side goes only with an `area` that is an arm or a leg"))


@model
class Shooting(AstateShot, Assault):
    """What a shot and its odds share."""

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_assault(self, self.area)


@model
class AstateFireInput(Shooting, AstateRequest, RollingRequest):
    """One shot at a person. Give its `damage`, `penetratingDamage` or `severity`."""


@model
class AstateFireOddsInput(Shooting, AstateRequest):
    """A shot at a person, as `astateFire` takes it, without the dice."""


@model
class AstateFireResult(Checked, Assuming, RolledResult):
    """How a shot went."""

    hit: Annotated[AstateHit | None, "What it did. Null on a miss."]
    defender: Annotated[AstateCharacter, "Whoever was shot at, afterwards."]


@model
class AstateSwing:
    """Where a melee attack is aimed, and what opposes it."""

    area: Annotated[AstateArea, "The part of the body attacked."]
    defender: Annotated[AstateCharacter, "Who is attacked."] = NOBODY_SPECIAL
    defense: Annotated[AstateTask | None, "The defender's check. Left out, the attack is unopposed."] = None


@model
class MeleeAttack(AstateSwing, Assault):
    """What a blow and its odds share."""

    def __post_init__(self) -> None:
        _check_assault(self, self.area)


@model
class AstateMeleeInput(MeleeAttack, AstateRequest, RollingRequest):
    """One blow at a person. Give its `damage`, `penetratingDamage` or `severity`."""


@model
class AstateMeleeOddsInput(MeleeAttack, AstateRequest):
    """A blow at a person, as `astateMelee` takes it, without the dice."""


@model
class AstateMeleeResult(Assuming, RolledResult):
    """How a blow went."""

    target: Annotated[int, "The attacker's number to roll at or under."]
    margin: Annotated[int, "The attacker's target less their roll."]
    defense_target: Annotated[int | None, "The defender's number to roll at or under. Null if unopposed."]
    defense_margin: Annotated[int | None, "The defender's target less their roll. Null if unopposed."]
    success: Annotated[bool, "Whether the attacker won, and so hit."]
    hit: Annotated[AstateHit | None, "What the blow did. Null if it did not land."]
    defender: Annotated[AstateCharacter, "Whoever was attacked, afterwards."]
