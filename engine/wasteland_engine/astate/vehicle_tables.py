"""The sheet's five tables about vehicles."""

from typing import Annotated

from wasteland_engine.astate.tables import AstateRangeRow, SkillModifier
from wasteland_engine.astate.terms import (
    AstateManeuver,
    AstateRange,
    AstateVehicleEffect,
    AstateVehicleKind,
    AstateVehicleLocation,
    AstateVehicleSeverity,
)
from wasteland_engine.core.model import model


@model
class AstateManeuverRow:
    """What a manoeuvre does to the driver's skill."""

    maneuver: Annotated[AstateManeuver, "The manoeuvre."]
    modifier: SkillModifier
    vehicle_kinds: Annotated[tuple[AstateVehicleKind, ...], "The kinds of vehicle that can make it."]


@model
class AstateManeuverabilityRow:
    """What a vehicle's MAN does to the driver's skill."""

    maneuverability: Annotated[int, "The vehicle's MAN."]
    modifier: SkillModifier


@model
class AstateVehicleLocationRow:
    """Where one face of the d10 puts a hit on a vehicle."""

    face: Annotated[int, "The face of the d10."]
    location: Annotated[AstateVehicleLocation, "Where the hit lands."]


@model
class AstateVehicleDamageRow:
    """One cell of the vehicle damage table."""

    cell: Annotated[str, "The location and the severity, such as `controls-light`."]
    location: Annotated[AstateVehicleLocation, "What is hit."]
    severity: Annotated[AstateVehicleSeverity, "How bad the hit is."]
    effect: Annotated[AstateVehicleEffect, "What it does."]
    stats: Annotated[tuple[str, ...], "The fields of the vehicle that it reduces."]
    percent: Annotated[
        int | None, "The share that each of those loses, or of the penetrating damage that people take."
    ]
    levels: Annotated[int | None, "The levels of MAN that are lost."]


_ANY = tuple(AstateVehicleKind)

MANEUVERS = {
    maneuver: AstateManeuverRow(maneuver=maneuver, modifier=modifier, vehicle_kinds=kinds)
    for maneuver, modifier, kinds in (
        (AstateManeuver.STRAIGHT_LINE, 0, _ANY),
        (AstateManeuver.SHALLOW_TURN, -10, _ANY),
        (AstateManeuver.MEDIUM_TURN, -20, _ANY),
        (AstateManeuver.SHARP_TURN, -40, _ANY),
        (AstateManeuver.GENTLE_WEAVING, -20, _ANY),
        (AstateManeuver.VIOLENT_DODGING, -50, _ANY),
        (AstateManeuver.SHARP_BRAKING, -30, _ANY),
        (AstateManeuver.BOOTLEGGER_TURN, -60, (AstateVehicleKind.GROUND,)),
        (AstateManeuver.POWER_DIVE, -40, (AstateVehicleKind.AIRCRAFT,)),
    )
}

MANEUVERABILITY = {
    level: AstateManeuverabilityRow(maneuverability=level, modifier=modifier)
    for level, modifier in enumerate((-40, -30, -20, -10, 0, 10, 20, 30, 40, 50), 1)
}

# The sheet prints this table apart from the one for people, though their figures agree.
VEHICLE_FIRE_RANGES = {
    band: AstateRangeRow(range=band, modifier=modifier)
    for band, modifier in zip(AstateRange, (0, -20, -50, -80), strict=True)
}

VEHICLE_HIT_LOCATIONS = {
    face: AstateVehicleLocationRow(face=face, location=location)
    for face, location in (
        (1, AstateVehicleLocation.SUPERSTRUCTURE),
        (2, AstateVehicleLocation.SUPERSTRUCTURE),
        (3, AstateVehicleLocation.POWERPLANT),
        (4, AstateVehicleLocation.POWERPLANT),
        (5, AstateVehicleLocation.DRIVETRAIN),
        (6, AstateVehicleLocation.CONTROLS),
        (7, AstateVehicleLocation.SENSORS),
        (8, AstateVehicleLocation.WEAPONS),
        (9, AstateVehicleLocation.PASSENGERS),
        (10, AstateVehicleLocation.CREW),
    )
}

_At, _Does = AstateVehicleLocation, AstateVehicleEffect
_LIGHT, _MEDIUM, _HEAVY = AstateVehicleSeverity
_POWER = ("acceleration", "speed")
_DRIVE = ("acceleration", "deceleration", "speed")

VEHICLE_DAMAGE = {
    (location, severity): AstateVehicleDamageRow(
        cell=f"{location.label}-{severity.label}",
        location=location,
        severity=severity,
        effect=effect,
        stats=stats,
        percent=percent,
        levels=levels,
    )
    for location, severity, effect, stats, percent, levels in (
        (_At.SUPERSTRUCTURE, _LIGHT, _Does.STATS_REDUCED, ("resilience",), 10, None),
        (_At.SUPERSTRUCTURE, _MEDIUM, _Does.STATS_REDUCED, ("resilience",), 30, None),
        (_At.SUPERSTRUCTURE, _HEAVY, _Does.CATASTROPHIC, (), 50, None),
        (_At.POWERPLANT, _LIGHT, _Does.STATS_REDUCED, _POWER, 25, None),
        (_At.POWERPLANT, _MEDIUM, _Does.STATS_REDUCED, _POWER, 50, None),
        (_At.POWERPLANT, _HEAVY, _Does.CATASTROPHIC, (), 50, None),
        (_At.DRIVETRAIN, _LIGHT, _Does.STATS_REDUCED, _DRIVE, 25, None),
        (_At.DRIVETRAIN, _MEDIUM, _Does.STATS_REDUCED, _DRIVE, 50, None),
        (_At.DRIVETRAIN, _HEAVY, _Does.DRIVETRAIN_DESTROYED, _DRIVE, 100, None),
        (_At.CONTROLS, _LIGHT, _Does.STATS_REDUCED, ("maneuverability",), None, 2),
        (_At.CONTROLS, _MEDIUM, _Does.STATS_REDUCED, ("maneuverability",), None, 5),
        (_At.CONTROLS, _HEAVY, _Does.UNCONTROLLABLE, (), None, None),
        (_At.SENSORS, _LIGHT, _Does.ONE_OUT_OF_ACTION, (), None, None),
        (_At.SENSORS, _MEDIUM, _Does.ONE_DESTROYED, (), None, None),
        (_At.SENSORS, _HEAVY, _Does.ALL_DESTROYED, (), None, None),
        (_At.WEAPONS, _LIGHT, _Does.ONE_OUT_OF_ACTION, (), None, None),
        (_At.WEAPONS, _MEDIUM, _Does.ONE_DESTROYED, (), None, None),
        (_At.WEAPONS, _HEAVY, _Does.ALL_DESTROYED, (), None, None),
        (_At.PASSENGERS, _LIGHT, _Does.ONE_HIT, (), 50, None),
        (_At.PASSENGERS, _MEDIUM, _Does.ALL_HIT, (), 50, None),
        (_At.PASSENGERS, _HEAVY, _Does.ALL_KILLED, (), None, None),
        (_At.CREW, _LIGHT, _Does.ONE_HIT, (), 50, None),
        (_At.CREW, _MEDIUM, _Does.ALL_HIT, (), 50, None),
        (_At.CREW, _HEAVY, _Does.ALL_KILLED, (), None, None),
    )
}
