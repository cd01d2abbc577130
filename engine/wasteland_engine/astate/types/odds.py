"""The exact chances of checks, wounds and damage to vehicles."""

from typing import Annotated

from wasteland_engine.astate.types.character import NOBODY_SPECIAL, AstateCharacter
from wasteland_engine.astate.types.checks import Assuming, AstateRequest, AstateTask
from wasteland_engine.astate.types.choices import (
    AstateCare,
    AstateLocation,
    AstateSeverity,
    AstateVehicleEffect,
    AstateVehicleLocation,
    AstateVehicleSeverity,
)
from wasteland_engine.astate.types.combat import AstateShot, AstateSighting, AstateSwing
from wasteland_engine.astate.types.healing import AstateTreatment
from wasteland_engine.astate.types.vehicle import AstateDriving, WithCharacters
from wasteland_engine.core.envelope import Result
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import camel, model
from wasteland_engine.core.probability import Probability
from wasteland_engine.core.text import say


@model
class AstateCheckOddsInput(WithCharacters, AstateTask, AstateRequest):
    """A check. It is a plain one unless one of the last six fields says what it is for."""

    character: Annotated[AstateCharacter, "Who would make it, if their skills or shock matter."] = (
        NOBODY_SPECIAL
    )
    fire: Annotated[AstateShot | None, "It is a shot at a person."] = None
    melee: Annotated[AstateSwing | None, "It is a blow, which must beat any defence."] = None
    first_aid: Annotated[AstateTreatment | None, "It is first aid."] = None
    care: Annotated[AstateCare | None, "It is one interval of recovery, in this level of care."] = None
    driving: Annotated[AstateDriving | None, "It is a manoeuvre."] = None
    vehicle_fire: Annotated[AstateSighting | None, "It is a shot at a vehicle."] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        kinds = ("fire", "melee", "first_aid", "care", "driving", "vehicle_fire")
        given = [camel(kind) for kind in kinds if getattr(self, kind)]
        if len(given) > 1:
            raise InvalidInput.at(
                f"/{given[1]}", say("a check is for one thing, and `{field}` is also given", field=given[0])
            )


@model
class AstateCheckOddsResult(Assuming, Result):
    """The chance of a check."""

    target: Annotated[int, "The number to roll at or under. The modifiers to `target` add up to it."]
    defense_target: Annotated[int | None, "The defender's number, in an opposed melee."]
    success: Annotated[Probability, "The chance that it succeeds or, if opposed, wins."]


@model
class AstatePossibleWound:
    """One wound that could be taken."""

    location: Annotated[AstateLocation, "Where it would be."]
    severity: Annotated[AstateSeverity, "How bad it would be."]
    shock_points: Annotated[int, "The shock points that it would give."]
    bleeding: Annotated[bool, "Whether it would bleed."]
    dead: Annotated[bool, "Whether it would kill."]
    chance: Annotated[Probability, "The chance of it, with that of a miss counted in."]


@model
class AstateWoundRisk:
    """What could happen to one person. `unharmed`, `wounded` and `death` add up to 1."""

    subject: Annotated[str, "Their ref."]
    unharmed: Annotated[Probability, "The chance of no wound: they are not hit, or nothing gets through."]
    wounded: Annotated[Probability, "The chance of a wound that does not kill."]
    death: Annotated[Probability, "The chance that they die."]
    wounds: Annotated[
        tuple[AstatePossibleWound, ...], "Each wound that has any chance, fatal ones too, from head to foot."
    ]


@model
class HitOdds:
    """The chance that a hit lands at all."""

    target: Annotated[int | None, "The attacker's number to roll at or under. Null if there is no check."]
    success: Annotated[Probability, "The chance of a hit, which is 1 if there is no check."]


@model
class AstatePersonOddsResult(AstateWoundRisk, HitOdds, Assuming, Result):
    """The chance of each wound. `unharmed`, `wounded` and `death` add up to 1."""

    defense_target: Annotated[int | None, "The defender's number, in an opposed melee."]


@model
class AstatePossibleVehicleDamage:
    """One cell of the vehicle damage table that could come up."""

    location: Annotated[AstateVehicleLocation, "Where the hit would land."]
    severity: Annotated[AstateVehicleSeverity, "How bad it would be."]
    effect: Annotated[AstateVehicleEffect, "What the table would give."]
    chance: Annotated[Probability, "The chance of it, with that of a miss counted in."]


@model
class AstateVehicleOddsResult(HitOdds, Assuming, Result):
    """What could happen to a vehicle and those aboard."""

    outcomes: Annotated[
        tuple[AstatePossibleVehicleDamage, ...],
        "Each result that has any chance. Empty if nothing gets through.",
    ]
    destroyed: Annotated[Probability, "The chance that the vehicle is destroyed."]
    occupants: Annotated[
        tuple[AstateWoundRisk, ...],
        "Each living person aboard, crew first. `death` also counts being killed outright, with no wound.",
    ]
