"""Shots at vehicles, and hits on them."""

from typing import Annotated

from wasteland_engine.astate.content import BASE_ASTATE
from wasteland_engine.astate.types.character import NOBODY_SPECIAL, AstateCharacter
from wasteland_engine.astate.types.checks import Assuming, AstateRequest, AstateTask, Checked
from wasteland_engine.astate.types.choices import (
    AstateVehicleEffect,
    AstateVehicleLocation,
    AstateVehicleSeverity,
)
from wasteland_engine.astate.types.combat import AstateHit, AstateSighting, Blow, require_harm
from wasteland_engine.astate.types.vehicle import (
    MAX_COMPONENTS,
    AstateVehicle,
    CharactersAfterwards,
    WithCharacters,
)
from wasteland_engine.astate.vehicle import Vehicle, seats_taking_a_share
from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Range, model
from wasteland_engine.core.text import count, say


@model
class VehicleBlow(WithCharacters, Blow):
    """A hit on a vehicle."""

    vehicle: Annotated[AstateVehicle, "The vehicle on the receiving end."]
    severity: Annotated[AstateVehicleSeverity | None, "The hit's severity, in place of working it out."] = (
        None
    )

    def __post_init__(self) -> None:
        require_harm(self, self.severity)
        if self.severity is None and self.vehicle.thresholds is None and self.vehicle.resilience is None:
            why = say("needed to judge the damage, unless `severity` or the vehicle's `thresholds` is given")
            raise InvalidInput.at("/vehicle/resilience", why)


@model
class AstateVehicleHit:
    """What one hit did to a vehicle."""

    location: Annotated[AstateVehicleLocation, "Where it landed."]
    penetrating_damage: Annotated[int | None, "What got through. Null if only a severity was given."]
    severity: Annotated[AstateVehicleSeverity | None, "How bad it was. Null if nothing got through."]
    effect: Annotated[AstateVehicleEffect | None, "What the damage table gave. Null if nothing got through."]
    occupant_hits: Annotated[
        tuple[AstateHit, ...],
        "The hits that people aboard took, crew first. Those killed outright are only in the events.",
    ]


def _require_damage_to_share(blow: VehicleBlow, location: AstateVehicleLocation | None) -> None:
    """A bare severity will not do if the hit could reach someone aboard, wherever the die then puts it."""
    if blow.severity is None or blow.damage is not None or blow.penetrating_damage is not None:
        return
    vehicle = Vehicle(blow.vehicle, blow.characters)
    for place in (location,) if location else AstateVehicleLocation:
        if vehicle.living(*seats_taking_a_share(BASE_ASTATE.vehicle_damage_cells[place, blow.severity])):
            why = say("those aboard may take a share of the damage: give it, or `damage`, beside `severity`")
            raise InvalidInput.at("/penetratingDamage", why)


@model
class LandedVehicleHit(VehicleBlow):
    """What a hit that has landed on a vehicle and its odds share."""

    location: Annotated[AstateVehicleLocation | None, "Where it lands. Left out, a d10 decides."] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        _require_damage_to_share(self, self.location)


@model
class AstateVehicleDamageInput(LandedVehicleHit, AstateRequest, RollingRequest):
    """A hit that has landed on a vehicle. Give its `damage`, `penetratingDamage` or `severity`."""


@model
class AstateVehicleDamageOddsInput(LandedVehicleHit, AstateRequest):
    """A hit that has landed on a vehicle, as `astateVehicleDamage` takes it, without the dice."""


@model
class AstateVehicleDamageResult(AstateVehicleHit, Assuming, RolledResult):
    """What a hit did to a vehicle."""

    vehicle: Annotated[AstateVehicle, "The vehicle and those aboard, afterwards."]
    characters: CharactersAfterwards = None


@model
class VehicleShot(AstateSighting, AstateTask, VehicleBlow):
    """What a shot at a vehicle and its odds share."""

    attacker: Annotated[
        AstateCharacter,
        "The gunner: for one of `characters`, its `ref` is enough. Left out with a `skillName`, the first of "
        "`firingVehicle`'s crew who has that skill and can act.",
    ] = NOBODY_SPECIAL
    firing_vehicle: Annotated[AstateVehicle | None, "The vehicle that fires, to check that it can."] = None
    weapon_index: Annotated[
        int | None,
        Range(0, MAX_COMPONENTS - 1),
        "Which of its `weapons` fires, from 0. Left out, any that works.",
    ] = None

    def __post_init__(self) -> None:
        AstateTask.__post_init__(self)
        AstateSighting.__post_init__(self)
        VehicleBlow.__post_init__(self)
        _require_damage_to_share(self, None)
        weapons = len(self.firing_vehicle.weapons) if self.firing_vehicle else 0
        if self.weapon_index is not None and self.weapon_index >= weapons:
            has = count(weapons, "{n} weapon", "{n} weapons")
            raise InvalidInput.at(
                "/weaponIndex", say("`firingVehicle` has {number}, counted from 0", number=has)
            )


@model
class AstateVehicleFireInput(VehicleShot, AstateRequest, RollingRequest):
    """One shot at a vehicle. Give its `damage`, `penetratingDamage` or `severity`."""


@model
class AstateVehicleFireOddsInput(VehicleShot, AstateRequest):
    """A shot at a vehicle, as `astateVehicleFire` takes it, without the dice."""


@model
class AstateVehicleFireResult(Checked, Assuming, RolledResult):
    """How a shot at a vehicle went."""

    hit: Annotated[AstateVehicleHit | None, "What it did. Null on a miss."]
    vehicle: Annotated[AstateVehicle, "The vehicle that was shot at and those aboard, afterwards."]
    characters: CharactersAfterwards = None
