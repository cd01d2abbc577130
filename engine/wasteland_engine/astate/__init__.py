"""a|state: its operations, and the types that they take and return."""

from typing import TYPE_CHECKING

from wasteland_engine.astate.operations import (
    astate_check as astate_check,
    astate_check_odds as astate_check_odds,
    astate_fall as astate_fall,
    astate_fall_odds as astate_fall_odds,
    astate_fire as astate_fire,
    astate_fire_odds as astate_fire_odds,
    astate_first_aid as astate_first_aid,
    astate_maneuver as astate_maneuver,
    astate_melee as astate_melee,
    astate_melee_odds as astate_melee_odds,
    astate_pass_time as astate_pass_time,
    astate_recover as astate_recover,
    astate_vehicle_damage as astate_vehicle_damage,
    astate_vehicle_damage_odds as astate_vehicle_damage_odds,
    astate_vehicle_fire as astate_vehicle_fire,
    astate_vehicle_fire_odds as astate_vehicle_fire_odds,
    astate_wound as astate_wound,
    astate_wound_odds as astate_wound_odds,
)
from wasteland_engine.astate.types.character import (
    AstateArmor as AstateArmor,
    AstateAttribute as AstateAttribute,
    AstateCharacter as AstateCharacter,
    AstateInjury as AstateInjury,
    AstateSkill as AstateSkill,
    AstateThresholds as AstateThresholds,
)
from wasteland_engine.astate.types.checks import (
    AstateCheckInput as AstateCheckInput,
    AstateCheckResult as AstateCheckResult,
    AstateRules as AstateRules,
    AstateTask as AstateTask,
)
from wasteland_engine.astate.types.choices import (
    AstateArea as AstateArea,
    AstateCare as AstateCare,
    AstateComponentState as AstateComponentState,
    AstateConditions as AstateConditions,
    AstateCover as AstateCover,
    AstateDifficulty as AstateDifficulty,
    AstateLocation as AstateLocation,
    AstateManeuver as AstateManeuver,
    AstateRange as AstateRange,
    AstateSeverity as AstateSeverity,
    AstateSide as AstateSide,
    AstateSituation as AstateSituation,
    AstateVehicleEffect as AstateVehicleEffect,
    AstateVehicleKind as AstateVehicleKind,
    AstateVehicleLocation as AstateVehicleLocation,
    AstateVehicleSeverity as AstateVehicleSeverity,
)
from wasteland_engine.astate.types.combat import (
    AstateFallInput as AstateFallInput,
    AstateFallOddsInput as AstateFallOddsInput,
    AstateFallResult as AstateFallResult,
    AstateFireInput as AstateFireInput,
    AstateFireOddsInput as AstateFireOddsInput,
    AstateFireResult as AstateFireResult,
    AstateHit as AstateHit,
    AstateMeleeInput as AstateMeleeInput,
    AstateMeleeOddsInput as AstateMeleeOddsInput,
    AstateMeleeResult as AstateMeleeResult,
    AstateShot as AstateShot,
    AstateSighting as AstateSighting,
    AstateSwing as AstateSwing,
    AstateWoundInput as AstateWoundInput,
    AstateWoundOddsInput as AstateWoundOddsInput,
    AstateWoundResult as AstateWoundResult,
)
from wasteland_engine.astate.types.healing import (
    AstateFirstAidInput as AstateFirstAidInput,
    AstateFirstAidResult as AstateFirstAidResult,
    AstatePassTimeInput as AstatePassTimeInput,
    AstatePassTimeResult as AstatePassTimeResult,
    AstateRecoverInput as AstateRecoverInput,
    AstateRecoverResult as AstateRecoverResult,
    AstateTreatment as AstateTreatment,
)
from wasteland_engine.astate.types.odds import (
    AstateCheckOddsInput as AstateCheckOddsInput,
    AstateCheckOddsResult as AstateCheckOddsResult,
    AstatePersonOddsResult as AstatePersonOddsResult,
    AstatePossibleVehicleDamage as AstatePossibleVehicleDamage,
    AstatePossibleWound as AstatePossibleWound,
    AstateVehicleOddsResult as AstateVehicleOddsResult,
    AstateWoundRisk as AstateWoundRisk,
)
from wasteland_engine.astate.types.vehicle import (
    AstateComponent as AstateComponent,
    AstateDriving as AstateDriving,
    AstateManeuverInput as AstateManeuverInput,
    AstateManeuverResult as AstateManeuverResult,
    AstateVehicle as AstateVehicle,
)
from wasteland_engine.astate.types.vehicle_combat import (
    AstateVehicleDamageInput as AstateVehicleDamageInput,
    AstateVehicleDamageOddsInput as AstateVehicleDamageOddsInput,
    AstateVehicleDamageResult as AstateVehicleDamageResult,
    AstateVehicleFireInput as AstateVehicleFireInput,
    AstateVehicleFireOddsInput as AstateVehicleFireOddsInput,
    AstateVehicleFireResult as AstateVehicleFireResult,
    AstateVehicleHit as AstateVehicleHit,
)

# Type checkers take `name as name` for an export, and cannot read an `__all__` that is worked out.
if not TYPE_CHECKING:
    __all__ = sorted(name for name, value in globals().items() if callable(value))
