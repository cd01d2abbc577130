"""The exact chance of any check, wound or damage to a vehicle, by the same steps that roll it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import Final, NamedTuple

from wasteland_engine.astate.checks import CHECK_SIDES, check_target, margin_of, succeeds
from wasteland_engine.astate.combat import beats, defense_target, shot_parts, swing_parts
from wasteland_engine.astate.content import AstateVehicleDamageRow
from wasteland_engine.astate.healing import care_parts, treatment_parts, wound_to_treat
from wasteland_engine.astate.referee import Person, Referee, require_living
from wasteland_engine.astate.shock import rank
from wasteland_engine.astate.types.checks import AstateTask
from wasteland_engine.astate.types.choices import (
    AstateArea,
    AstateLocation,
    AstateSeverity,
    AstateSide,
    AstateVehicleEffect,
    AstateVehicleLocation,
)
from wasteland_engine.astate.types.combat import (
    Assault,
    AstateHit,
    Blow,
    Fall,
    LandedHit,
    MeleeAttack,
    Shooting,
)
from wasteland_engine.astate.types.odds import (
    AstateCheckOddsInput,
    AstatePossibleVehicleDamage,
    AstatePossibleWound,
    AstateWoundRisk,
)
from wasteland_engine.astate.types.vehicle_combat import VehicleBlow, VehicleShot
from wasteland_engine.astate.vehicle import SEATS, Vehicle, driving_parts, seats_taking_a_share
from wasteland_engine.astate.vehicle_combat import judge_vehicle_hit, share_of, vehicle_shot_parts
from wasteland_engine.astate.wounds import fall_damage, judge_hit
from wasteland_engine.core import work
from wasteland_engine.core.parts import Part
from wasteland_engine.core.probability import Probability

_NEVER: Final = Fraction(0)
_CERTAIN: Final = Fraction(1)
_HEAD_TO_FOOT: Final = tuple(AstateLocation)

_Cells = dict[AstateVehicleDamageRow, Fraction]


class WoundOdds(NamedTuple):
    """What could happen to the victim, and the chance of the check that must come first, if one must."""

    victim: AstateWoundRisk
    success: Fraction = _CERTAIN
    target: int | None = None
    defense_target: int | None = None


class VehicleOdds(NamedTuple):
    """What could happen, and the chance of the check that must come first. With none, there is no target."""

    outcomes: tuple[AstatePossibleVehicleDamage, ...]
    destroyed: Probability
    occupants: tuple[AstateWoundRisk, ...]
    success: Probability
    target: int | None


def check_odds(
    referee: Referee, actor: Person, check: AstateCheckOddsInput
) -> tuple[int, int | None, Probability]:
    """The target, the defender's if the check is opposed, and the chance of success."""
    target = check_target(referee, check, actor, _check_parts(referee, check), is_action=not check.care)
    chance = _chance_of_success(referee, check, target)
    if check.melee is None:
        return target, None, Probability.of(chance)
    defender, defense = Person(check.melee.defender, "defender"), check.melee.defense
    against = defense_target(referee, defender, defense, "/melee/defense")
    return target, against, Probability.of(_chance_of_winning(referee, check, target, defense, against))


def shot_odds(referee: Referee, attacker: Person, defender: Person, shot: Shooting) -> WoundOdds:
    target = check_target(referee, shot, attacker, shot_parts(referee.content, shot))
    success = _chance_of_success(referee, shot, target)
    return WoundOdds(_assault_odds(referee, defender, shot, shot.area, success), success, target)


def blow_odds(referee: Referee, attacker: Person, defender: Person, blow: MeleeAttack) -> WoundOdds:
    target = check_target(referee, blow, attacker, swing_parts(referee.content, blow))
    against = defense_target(referee, defender, blow.defense)
    success = _chance_of_winning(referee, blow, target, blow.defense, against)
    return WoundOdds(_assault_odds(referee, defender, blow, blow.area, success), success, target, against)


def hit_odds(referee: Referee, person: Person, hit: LandedHit) -> WoundOdds:
    locations = [hit.location] if hit.location else None
    return WoundOdds(_risk(referee, person, [(_CERTAIN, hit)], locations, hit.severity))


def fall_odds(referee: Referee, person: Person, fall: Fall) -> WoundOdds:
    blow = Blow(damage=fall_damage(referee, fall), penetrating_damage=fall.penetrating_damage)
    locations = [fall.location] if fall.location else None
    return WoundOdds(_risk(referee, person, [(_CERTAIN, blow)], locations, fall.severity))


def vehicle_shot_odds(referee: Referee, gunner: Person, vehicle: Vehicle, shot: VehicleShot) -> VehicleOdds:
    target = check_target(referee, shot, gunner, vehicle_shot_parts(referee.content, shot))
    return vehicle_hit_odds(referee, vehicle, None, shot, _chance_of_success(referee, shot, target), target)


def vehicle_hit_odds(
    referee: Referee,
    vehicle: Vehicle,
    location: AstateVehicleLocation | None,
    blow: VehicleBlow,
    success: Fraction = _CERTAIN,
    target: int | None = None,
) -> VehicleOdds:
    content = referee.content
    referee.budget.spend_work(work.ASTATE_ODDS_VEHICLE)
    penetrating, severity = judge_vehicle_hit(referee, vehicle, blow)
    cells: _Cells = {}
    if severity and success:
        faces = [location] if location else [row.location for row in content.vehicle_hit_locations.values()]
        for at, ways in Counter(faces).items():
            cells[content.vehicle_damage_cells[at, severity]] = success * ways / len(faces)
    damage = [
        AstatePossibleVehicleDamage(
            location=cell.location, severity=cell.severity, effect=cell.effect, chance=Probability.of(chance)
        )
        for cell, chance in cells.items()
    ]
    wrecks = [chance for cell, chance in cells.items() if cell.effect is AstateVehicleEffect.CATASTROPHIC]
    occupants = []
    for seats in SEATS:
        if people := vehicle.living(seats):
            occupants += _occupant_odds(referee, people, seats, cells, penetrating or 0)
    destroyed = Probability.of(sum(wrecks, _NEVER))
    return VehicleOdds(tuple(damage), destroyed, tuple(occupants), Probability.of(success), target)


def _check_parts(referee: Referee, check: AstateCheckOddsInput) -> list[Part]:
    content = referee.content
    if check.fire:
        return shot_parts(content, check.fire)
    if check.melee:
        require_living(Person(check.melee.defender, "defender"))
        return swing_parts(content, check.melee)
    if check.first_aid:
        patient = Person(check.first_aid.patient, "patient")
        wound = patient.sheet.wounds[wound_to_treat(patient, check.first_aid.wound_index)]
        return treatment_parts(content, check.first_aid, wound)
    if check.care:
        return care_parts(referee, check.care)
    if check.driving:
        return driving_parts(content, check.driving)
    return vehicle_shot_parts(content, check.vehicle_fire) if check.vehicle_fire else []


def _chance_of_success(referee: Referee, task: AstateTask, target: int) -> Fraction:
    margins = _margins(referee, task, target)
    return Fraction(sum(succeeds(margin) for margin in margins), len(margins))


def _chance_of_winning(
    referee: Referee, task: AstateTask, target: int, defense: AstateTask | None, against: int | None
) -> Fraction:
    """The chance that a blow lands. `against` is the defender's target, if they defend."""
    if defense is None or against is None:
        return _chance_of_success(referee, task, target)
    referee.budget.spend_work(work.ASTATE_ODDS_OPPOSED)
    margins, defenses = _margins(referee, task, target), _margins(referee, defense, against)
    wins = [beats(margin, each) for margin in margins for each in defenses]
    return Fraction(sum(wins), len(wins))


def _margins(referee: Referee, task: AstateTask, target: int) -> list[int]:
    """Every margin that the check can have, each as likely as the next."""
    if task.margin is not None:
        return [task.margin]
    return [margin_of(referee, target, face) for face in range(1, CHECK_SIDES + 1)]


def _risk(
    referee: Referee,
    person: Person,
    blows: Sequence[tuple[Fraction, Blow]],
    locations: list[AstateLocation] | None = None,
    severity: AstateSeverity | None = None,
    killed_outright: Fraction = _NEVER,
) -> AstateWoundRisk:
    """Each blow has its chance. It lands on any of these locations alike, or else where the d10 puts it."""
    locations = locations or [row.location for row in referee.content.hit_locations.values()]
    chances: defaultdict[AstateHit, Fraction] = defaultdict(Fraction)
    explained = len(referee.modifiers)
    for chance, blow in blows:
        layers = len(blow.cover) + len(person.sheet.armor)
        price = work.ASTATE_ODDS_LOCATION + work.ASTATE_ODDS_LAYER * layers
        referee.budget.spend_work(len(locations) * price)
        if each := chance / len(locations):
            for location in locations:
                chances[judge_hit(referee, person, location, blow, severity)] += each
    # These hits may never happen, so their assumptions are kept, but not their sums.
    del referee.modifiers[explained:]
    death = sum([chance for hit, chance in chances.items() if hit.dead], killed_outright)
    wounded = sum([chance for hit, chance in chances.items() if hit.severity and not hit.dead], _NEVER)
    wounds = [
        AstatePossibleWound(
            location=hit.location,
            severity=hit.severity,
            shock_points=hit.shock_points,
            bleeding=hit.bleeding,
            dead=hit.dead,
            chance=Probability.of(chance),
        )
        for hit, chance in chances.items()
        if hit.severity
    ]
    wounds.sort(key=lambda wound: (_HEAD_TO_FOOT.index(wound.location), rank(wound.severity)))
    return AstateWoundRisk(
        subject=person.ref,
        unharmed=Probability.of(1 - wounded - death),
        wounded=Probability.of(wounded),
        death=Probability.of(death),
        wounds=tuple(wounds),
    )


def _assault_odds(
    referee: Referee, defender: Person, assault: Assault, area: AstateArea | None, success: Fraction
) -> AstateWoundRisk:
    content, locations = referee.content, None
    if area and area in content.limbs and assault.side is None:
        locations = [content.locations[area, side] for side in AstateSide]
    elif area:
        locations = [content.locations[area, assault.side]]
    return _risk(referee, defender, [(success, assault)], locations, assault.severity)


def _occupant_odds(
    referee: Referee, people: list[Person], seats: AstateVehicleLocation, cells: _Cells, penetrating: int
) -> list[AstateWoundRisk]:
    referee.budget.spend_work(work.ASTATE_ODDS_OCCUPANT * len(people))
    killed = _NEVER
    shares: defaultdict[int, Fraction] = defaultdict(Fraction)
    for cell, chance in cells.items():
        if seats in seats_taking_a_share(cell):
            is_one = cell.effect is AstateVehicleEffect.ONE_HIT
            shares[share_of(penetrating, cell)] += chance / len(people) if is_one else chance
        elif cell.effect is AstateVehicleEffect.ALL_KILLED and cell.location is seats:
            killed += chance
    blows = [(chance, Blow(damage=share)) for share, chance in shares.items()]
    return [_risk(referee, person, blows, killed_outright=killed) for person in people]
