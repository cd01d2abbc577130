"""The rules of a|state."""

from wasteland_engine.astate.assumptions import AstateRules
from wasteland_engine.astate.character import AstateCharacter
from wasteland_engine.astate.checks import AstateCheckInput, AstateCheckResult, astate_check
from wasteland_engine.astate.combat import (
    AstateFireInput,
    AstateFireResult,
    AstateMeleeInput,
    AstateMeleeResult,
    astate_fire,
    astate_melee,
)
from wasteland_engine.astate.driving import AstateManeuverInput, AstateManeuverResult, astate_maneuver
from wasteland_engine.astate.first_aid import (
    AstateFirstAidInput,
    AstateFirstAidResult,
    AstatePassTimeInput,
    AstatePassTimeResult,
    astate_first_aid,
    astate_pass_time,
)
from wasteland_engine.astate.odds import AstateCheckOddsInput, AstateCheckOddsResult, astate_check_odds
from wasteland_engine.astate.recovery import AstateRecoverInput, AstateRecoverResult, astate_recover
from wasteland_engine.astate.vehicle import AstateVehicle
from wasteland_engine.astate.vehicle_combat import (
    AstateVehicleDamageInput,
    AstateVehicleDamageResult,
    AstateVehicleFireInput,
    AstateVehicleFireResult,
    astate_vehicle_damage,
    astate_vehicle_fire,
)
from wasteland_engine.astate.wounds import (
    AstateFallInput,
    AstateFallResult,
    AstateWoundInput,
    AstateWoundResult,
    astate_fall,
    astate_wound,
)

__all__ = [
    "AstateCharacter",
    "AstateCheckInput",
    "AstateCheckOddsInput",
    "AstateCheckOddsResult",
    "AstateCheckResult",
    "AstateFallInput",
    "AstateFallResult",
    "AstateFireInput",
    "AstateFireResult",
    "AstateFirstAidInput",
    "AstateFirstAidResult",
    "AstateManeuverInput",
    "AstateManeuverResult",
    "AstateMeleeInput",
    "AstateMeleeResult",
    "AstatePassTimeInput",
    "AstatePassTimeResult",
    "AstateRecoverInput",
    "AstateRecoverResult",
    "AstateRules",
    "AstateVehicle",
    "AstateVehicleDamageInput",
    "AstateVehicleDamageResult",
    "AstateVehicleFireInput",
    "AstateVehicleFireResult",
    "AstateWoundInput",
    "AstateWoundResult",
    "astate_check",
    "astate_check_odds",
    "astate_fall",
    "astate_fire",
    "astate_first_aid",
    "astate_maneuver",
    "astate_melee",
    "astate_pass_time",
    "astate_recover",
    "astate_vehicle_damage",
    "astate_vehicle_fire",
    "astate_wound",
]
