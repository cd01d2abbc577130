"""The operations of a|state."""

from wasteland_engine.astate import odds, summaries
from wasteland_engine.astate.checks import make_check
from wasteland_engine.astate.combat import opponents, shoot, strike
from wasteland_engine.astate.content import BASE_ASTATE, AstateContent
from wasteland_engine.astate.healing import attempt, give_first_aid, recover, who_treats
from wasteland_engine.astate.referee import Person, Referee
from wasteland_engine.astate.shock import pass_time
from wasteland_engine.astate.types.checks import AstateCheckInput, AstateCheckResult, AstateTask
from wasteland_engine.astate.types.combat import (
    AstateFallInput,
    AstateFallOddsInput,
    AstateFallResult,
    AstateFireInput,
    AstateFireOddsInput,
    AstateFireResult,
    AstateMeleeInput,
    AstateMeleeOddsInput,
    AstateMeleeResult,
    AstateWoundInput,
    AstateWoundOddsInput,
    AstateWoundResult,
)
from wasteland_engine.astate.types.healing import (
    AstateFirstAidInput,
    AstateFirstAidResult,
    AstatePassTimeInput,
    AstatePassTimeResult,
    AstateRecoverInput,
    AstateRecoverResult,
)
from wasteland_engine.astate.types.odds import (
    AstateCheckOddsInput,
    AstateCheckOddsResult,
    AstatePersonOddsResult,
    AstateVehicleOddsResult,
)
from wasteland_engine.astate.types.vehicle import ANY_CAR, AstateManeuverInput, AstateManeuverResult
from wasteland_engine.astate.types.vehicle_combat import (
    AstateVehicleDamageInput,
    AstateVehicleDamageOddsInput,
    AstateVehicleDamageResult,
    AstateVehicleFireInput,
    AstateVehicleFireOddsInput,
    AstateVehicleFireResult,
)
from wasteland_engine.astate.vehicle import Vehicle, at_the_controls, driving_parts
from wasteland_engine.astate.vehicle_combat import gunner_of, hit_vehicle, shoot_vehicle, target_vehicle
from wasteland_engine.astate.wounds import metres_fallen, require_woundable, take_fall, take_hit
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.probability import Probability


def astate_check(
    request: AstateCheckInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstateCheckResult:
    """Make an a|state skill check at some difficulty."""
    referee = Referee(request, budget, content)
    check = make_check(referee, request, Person(request.character, "character"))
    return AstateCheckResult(**referee.close_rolled(referee.events[-1].text), **vars(check))


def astate_fire(
    request: AstateFireInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstateFireResult:
    """Shoot at an a|state character: range, situation, aiming, called shots, cover, armour and the wound."""
    referee = Referee(request, budget, content)
    attacker, defender = opponents(request)
    check, hit = shoot(referee, attacker, defender, request)
    harm = summaries.wound(defender, hit) if hit else None
    closed = referee.close_rolled(summaries.shot(attacker, defender.name, check, harm))
    return AstateFireResult(**closed, **vars(check), hit=hit, defender=defender.sheet)


def astate_melee(
    request: AstateMeleeInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstateMeleeResult:
    """Strike at a named part of an a|state character, in an opposed roll, and wound them on a win."""
    referee = Referee(request, budget, content)
    attacker, defender = opponents(request)
    exchange = strike(referee, attacker, defender, request)
    closed = referee.close_rolled(summaries.blow(attacker, defender, exchange.hit))
    return AstateMeleeResult(
        **closed, **exchange._asdict(), success=exchange.hit is not None, defender=defender.sheet
    )


def astate_wound(
    request: AstateWoundInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstateWoundResult:
    """Turn an a|state hit into a wound: location, armour, severity, and shock points, bleeding or death."""
    referee = Referee(request, budget, content)
    person = require_woundable(Person(request.character, "character"))
    hit = take_hit(referee, person, request.location, request, request.severity)
    closed = referee.close_rolled(summaries.takes(person.name, summaries.wound(person, hit)))
    return AstateWoundResult(**closed, **vars(hit), character=person.sheet)


def astate_fall(
    request: AstateFallInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstateFallResult:
    """Drop an a|state character from a height, and wound them."""
    referee = Referee(request, budget, content)
    person = require_woundable(Person(request.character, "character"))
    damage, hit = take_fall(referee, person, request)
    closed = referee.close_rolled(summaries.fall(person, metres_fallen(request), damage, hit))
    return AstateFallResult(**closed, **vars(hit), damage_value=damage, character=person.sheet)


def astate_first_aid(
    request: AstateFirstAidInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstateFirstAidResult:
    """Give first aid to one wound of an a|state character, so that it stops building up shock."""
    referee = Referee(request, budget, content)
    medic = who_treats(referee, Person(request.medic, "medic"), request)
    patient = Person(request.patient, "patient")
    check, index = give_first_aid(referee, medic, patient, task=request, treatment=request)
    closed = referee.close_rolled(attempt(medic, patient, patient.sheet.wounds[index], check))
    return AstateFirstAidResult(**closed, **vars(check), wound_index=index, patient=patient.sheet)


def astate_pass_time(
    request: AstatePassTimeInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstatePassTimeResult:
    """Let minutes or hours pass for a wounded a|state character, whose worst wound builds up shock."""
    referee = Referee(request, budget, content)
    person, minutes = Person(request.character, "character"), request.hours * 60 + request.minutes
    to_next = pass_time(referee, person, minutes)
    gained = person.sheet.shock_points - request.character.shock_points
    was_collapsed = request.character.collapsed
    closed = referee.close(summaries.time_passed(person, minutes, gained, was_collapsed=was_collapsed))
    return AstatePassTimeResult(
        **closed, shock_points_gained=gained, minutes_to_next_point=to_next, character=person.sheet
    )


def astate_recover(
    request: AstateRecoverInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstateRecoverResult:
    """Let an a|state character recover in intensive care, in hospital or at home, shedding shock points."""
    referee = Referee(request, budget, content)
    patient, hours = Person(request.character, "character"), request.days * 24 + request.hours
    target, shed = recover(referee, patient, request.care, hours, _task_of(request))
    closed = referee.close_rolled(summaries.recovery(patient, request.care, hours, shed))
    return AstateRecoverResult(**closed, target=target, shock_points_shed=shed, character=patient.sheet)


def astate_maneuver(
    request: AstateManeuverInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstateManeuverResult:
    """Drive or pilot an a|state vehicle through a turn, dodge, stop or dive, helped by its MAN."""
    referee = Referee(request, budget, content)
    given = Person(request.driver, "driver")
    driver = at_the_controls(referee, request, given, request.vehicle, request.characters, "/vehicle")
    check = make_check(referee, request, driver, driving_parts(content, request))
    closed = referee.close_rolled(summaries.maneuver(driver, request.maneuver, check))
    return AstateManeuverResult(**closed, **vars(check))


def astate_vehicle_fire(
    request: AstateVehicleFireInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstateVehicleFireResult:
    """Shoot at an a|state vehicle: range, situation, hit location, and damage to it and those aboard."""
    referee = Referee(request, budget, content)
    vehicle, gunner = target_vehicle(referee, request), gunner_of(referee, request)
    check, hit = shoot_vehicle(referee, gunner, vehicle, request)
    harm = summaries.vehicle_damage(referee, hit) if hit else None
    closed = referee.close_rolled(summaries.shot(gunner, vehicle.name, check, harm))
    return AstateVehicleFireResult(
        **closed, **vars(check), hit=hit, vehicle=vehicle.to_vehicle(), characters=vehicle.to_characters()
    )


def astate_vehicle_damage(
    request: AstateVehicleDamageInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstateVehicleDamageResult:
    """Apply a hit to an a|state vehicle and those aboard: location, armour, severity and the damage table."""
    referee = Referee(request, budget, content)
    vehicle = target_vehicle(referee, request)
    hit = hit_vehicle(referee, vehicle, request.location, request)
    closed = referee.close_rolled(summaries.takes(vehicle.name, summaries.vehicle_damage(referee, hit)))
    return AstateVehicleDamageResult(
        **closed, **vars(hit), vehicle=vehicle.to_vehicle(), characters=vehicle.to_characters()
    )


def astate_check_odds(
    request: AstateCheckOddsInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstateCheckOddsResult:
    """The exact chance of any a|state check: plain, a shot, a blow, first aid, recovery or a manoeuvre."""
    referee = Referee(request, budget, content)
    vehicle = request.driving.vehicle if request.driving else ANY_CAR
    given = Person(request.character, "character")
    if request.first_aid:
        given = who_treats(referee, given, request.first_aid)
    actor = at_the_controls(referee, request, given, vehicle, request.characters, "/driving/vehicle")
    target, against, success = odds.check_odds(referee, actor, request)
    closed = referee.close(summaries.chance_of_check(target, success))
    return AstateCheckOddsResult(**closed, target=target, defense_target=against, success=success)


def astate_fire_odds(
    request: AstateFireOddsInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstatePersonOddsResult:
    """The exact chance of each wound from a shot at an a|state character, and of none, and of death."""
    referee = Referee(request, budget, content)
    attacker, defender = opponents(request)
    return _wound_odds_result(referee, defender, odds.shot_odds(referee, attacker, defender, request))


def astate_melee_odds(
    request: AstateMeleeOddsInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstatePersonOddsResult:
    """The exact chance of each wound from a blow at an a|state character, and of none, and of death."""
    referee = Referee(request, budget, content)
    attacker, defender = opponents(request)
    return _wound_odds_result(referee, defender, odds.blow_odds(referee, attacker, defender, request))


def astate_wound_odds(
    request: AstateWoundOddsInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstatePersonOddsResult:
    """The exact chance of each wound from an a|state hit that has landed, and of none, and of death."""
    referee = Referee(request, budget, content)
    person = require_woundable(Person(request.character, "character"))
    return _wound_odds_result(referee, person, odds.hit_odds(referee, person, request))


def astate_fall_odds(
    request: AstateFallOddsInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstatePersonOddsResult:
    """The exact chance of each wound from an a|state fall, and of none, and of death."""
    referee = Referee(request, budget, content)
    person = require_woundable(Person(request.character, "character"))
    return _wound_odds_result(referee, person, odds.fall_odds(referee, person, request))


def astate_vehicle_fire_odds(
    request: AstateVehicleFireOddsInput, budget: Budget | None = None, *, content: AstateContent = BASE_ASTATE
) -> AstateVehicleOddsResult:
    """The exact chance of each result of a shot at an a|state vehicle, and of each wound to those aboard."""
    referee = Referee(request, budget, content)
    vehicle, gunner = target_vehicle(referee, request), gunner_of(referee, request)
    return _vehicle_odds_result(referee, vehicle, odds.vehicle_shot_odds(referee, gunner, vehicle, request))


def astate_vehicle_damage_odds(
    request: AstateVehicleDamageOddsInput,
    budget: Budget | None = None,
    *,
    content: AstateContent = BASE_ASTATE,
) -> AstateVehicleOddsResult:
    """The exact chance of each result of a hit on an a|state vehicle, and of each wound to those aboard."""
    referee = Referee(request, budget, content)
    vehicle = target_vehicle(referee, request)
    chances = odds.vehicle_hit_odds(referee, vehicle, request.location, request)
    return _vehicle_odds_result(referee, vehicle, chances)


def _task_of(request: AstateRecoverInput) -> AstateTask | None:
    if request.skill is None and request.skill_name is None:
        return None
    return AstateTask(
        skill=request.skill,
        skill_name=request.skill_name,
        attribute=request.attribute,
        attribute_name=request.attribute_name,
        difficulty=request.difficulty,
        modifier=request.modifier,
    )


def _wound_odds_result(referee: Referee, person: Person, chances: odds.WoundOdds) -> AstatePersonOddsResult:
    closed = referee.close(summaries.chance_of_wounds(person, chances.victim))
    return AstatePersonOddsResult(
        **closed,
        **vars(chances.victim),
        target=chances.target,
        defense_target=chances.defense_target,
        success=Probability.of(chances.success),
    )


def _vehicle_odds_result(
    referee: Referee, vehicle: Vehicle, chances: odds.VehicleOdds
) -> AstateVehicleOddsResult:
    closed = referee.close(summaries.chance_of_damage(vehicle, chances))
    return AstateVehicleOddsResult(**closed, **chances._asdict())
