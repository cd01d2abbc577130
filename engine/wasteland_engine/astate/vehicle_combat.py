"""Shooting at a vehicle: who can fire, where the hit lands, and what the damage table makes of it."""

from typing import Any, Final, TypeVar

from wasteland_engine.astate import glossary
from wasteland_engine.astate.checks import make_check
from wasteland_engine.astate.combat import sighting_parts
from wasteland_engine.astate.content import AstateContent, AstateVehicleDamageRow
from wasteland_engine.astate.referee import Person, Referee
from wasteland_engine.astate.types.checks import Checked
from wasteland_engine.astate.types.choices import (
    AstateComponentState,
    AstateVehicleEffect,
    AstateVehicleLocation,
    AstateVehicleSeverity,
)
from wasteland_engine.astate.types.combat import AstateHit, AstateSighting, Blow
from wasteland_engine.astate.types.vehicle import (
    ANY_CAR,
    LEAST_MANEUVERABILITY,
    AstateComponent,
    AstateVehicle,
)
from wasteland_engine.astate.types.vehicle_combat import AstateVehicleHit, VehicleBlow, VehicleShot
from wasteland_engine.astate.vehicle import SEATS, Vehicle, at_the_controls, name_of, pay_for_people
from wasteland_engine.astate.wounds import (
    armor_part,
    grade,
    kill,
    penetration,
    record_hit,
    record_unharmed,
    require_woundable,
    take_hit,
    thresholds_of,
)
from wasteland_engine.core import work
from wasteland_engine.core.errors import refusal
from wasteland_engine.core.glossary import INVALID_TARGET, WEAPON_UNUSABLE, EventKind, Purpose
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import Text, by_key, named, say, standing_for, term, verbatim

T = TypeVar("T")
_STATS: Final = by_key(
    named("acceleration", "acceleration"),
    named("deceleration", "deceleration"),
    named("maneuverability", "maneuverability"),
    named("resilience", "resilience"),
    named("speed", "speed"),
)


def target_vehicle(referee: Referee, blow: VehicleBlow) -> Vehicle:
    """The vehicle on the receiving end, and those aboard. One that cannot be hit is refused."""
    pay_for_people(referee, blow.vehicle, blow.characters)
    vehicle = Vehicle(blow.vehicle, blow.characters)
    vehicle.require_distinct_refs()
    if vehicle.sheet.destroyed:
        code, rule = INVALID_TARGET, glossary.VEHICLE_DAMAGE
        raise refusal(code, "vehicle-destroyed", rule, "{subject} is already destroyed", subject=vehicle.name)
    for person in vehicle.living(*SEATS):
        require_woundable(person)
    return vehicle


def gunner_of(referee: Referee, shot: VehicleShot) -> Person:
    """Who fires. A vehicle that cannot is refused."""
    given, firing = Person(shot.attacker, "attacker"), shot.firing_vehicle or ANY_CAR
    gunner = at_the_controls(referee, shot, given, firing, shot.characters, "/firingVehicle")
    _require_weapon(firing, shot.weapon_index)
    return gunner


def shoot_vehicle(
    referee: Referee, gunner: Person, vehicle: Vehicle, shot: VehicleShot
) -> tuple[Checked, AstateVehicleHit | None]:
    check = make_check(referee, shot, gunner, vehicle_shot_parts(referee.content, shot))
    return check, hit_vehicle(referee, vehicle, None, shot, gunner.ref) if check.success else None


def vehicle_shot_parts(content: AstateContent, shot: AstateSighting) -> list[Part]:
    for_range = content.vehicle_fire_ranges[shot.range].modifier
    return sighting_parts(content, shot, glossary.VEHICLE_FIRE, for_range)


def hit_vehicle(
    referee: Referee,
    vehicle: Vehicle,
    location: AstateVehicleLocation | None,
    blow: VehicleBlow,
    roller: str | None = None,
) -> AstateVehicleHit:
    """A hit that lands where it is said to, or else where the d10 puts it."""
    content, face = referee.content, None
    if location is None:
        face = referee.roll(glossary.VEHICLE_LOCATION_DIE, len(content.vehicle_hit_locations), roller)
        location = content.vehicle_hit_locations[face].location
    record_hit(referee, glossary.VEHICLE_HIT_LOCATION, vehicle.name, location, face)
    penetrating, severity = judge_vehicle_hit(referee, vehicle, blow)
    cell = content.vehicle_damage_cells[location, severity] if severity else None
    occupant_hits = Impact(referee, vehicle, cell, penetrating or 0).apply() if cell else []
    if cell is None:
        record_unharmed(referee, glossary.VEHICLE_DAMAGE, vehicle.name)
    return AstateVehicleHit(
        location=location,
        penetrating_damage=penetrating,
        severity=severity,
        effect=cell.effect if cell else None,
        occupant_hits=tuple(occupant_hits),
    )


def judge_vehicle_hit(
    referee: Referee, vehicle: Vehicle, blow: VehicleBlow
) -> tuple[int | None, AstateVehicleSeverity | None]:
    """What gets through, and how bad that is, which are the same wherever it lands."""
    sheet = vehicle.sheet
    armor = [armor_part(sheet.armor_value)] if sheet.armor_value else []
    penetrating = penetration(referee, blow, vehicle.ref, armor)
    if blow.severity or not penetrating:
        return penetrating, blow.severity
    if sheet.thresholds is None:
        referee.assume(glossary.ASSUMED_VEHICLE_SEVERITY)
    thresholds = sheet.thresholds or thresholds_of(sheet.resilience or 0)
    return penetrating, tuple(AstateVehicleSeverity)[grade(penetrating, thresholds)]


def _require_weapon(vehicle: AstateVehicle, index: int | None) -> None:
    code, rule, name = WEAPON_UNUSABLE, glossary.VEHICLE_FIRE, name_of(vehicle)
    states = [weapon.state for weapon in vehicle.weapons]
    if vehicle.destroyed:
        raise refusal(code, "vehicle-destroyed", rule, "{subject} is destroyed", subject=name)
    if index is None:
        if states and AstateComponentState.WORKING not in states:
            raise refusal(code, "no-working-weapon", rule, "{subject} has no working weapon", subject=name)
    elif states[index] is AstateComponentState.OUT_OF_ACTION:
        raise refusal(code, "out-of-action", rule, "{subject} has that weapon out of action", subject=name)
    elif states[index] is AstateComponentState.DESTROYED:
        raise refusal(code, "weapon-destroyed", rule, "{subject} has that weapon destroyed", subject=name)


class Impact:
    """One cell of the table at work."""

    def __init__(
        self, referee: Referee, vehicle: Vehicle, cell: AstateVehicleDamageRow, penetrating: int
    ) -> None:
        self._referee = referee
        self._vehicle = vehicle
        self._cell = cell
        self._penetrating = penetrating

    def apply(self) -> list[AstateHit]:
        """Returns the hits that those aboard take."""
        vehicle, effect = self._vehicle, self._cell.effect
        match effect:
            case AstateVehicleEffect.STATS_REDUCED:
                self._reduce_stats()
            case AstateVehicleEffect.DRIVETRAIN_DESTROYED:
                self._event(glossary.VEHICLE_DISABLED, "{subject} loses its drivetrain.", state=effect.value)
                vehicle.update(drivetrain_destroyed=True)
                self._reduce_stats()
            case AstateVehicleEffect.UNCONTROLLABLE:
                self._event(glossary.VEHICLE_DISABLED, "{subject} is uncontrollable.", state=effect.value)
                vehicle.update(uncontrollable=True)
            case AstateVehicleEffect.CATASTROPHIC:
                self._event(glossary.VEHICLE_DESTROYED, "{subject} is destroyed.")
                vehicle.update(destroyed=True)
                return [hit for seats in SEATS for hit in self._hurt(vehicle.living(seats))]
            case AstateVehicleEffect.ONE_HIT | AstateVehicleEffect.ALL_HIT | AstateVehicleEffect.ALL_KILLED:
                return self._hurt(self._people_struck())
            case _:
                self._break_components()
        return []

    def _event(self, kind: EventKind, template: str, **facts: Any) -> None:
        """Record something that happened to the vehicle, which is `{subject}`, in its `{location}`."""
        facts.update(subject=self._vehicle.name, location=term(self._cell.location))
        self._referee.event(kind, glossary.VEHICLE_DAMAGE, template, **facts)

    def _pick_one(self, die: Purpose, candidates: list[T]) -> list[T]:
        if len(candidates) < 2:
            return candidates
        return [candidates[self._referee.roll(die, len(candidates), None) - 1]]

    def _people_struck(self) -> list[Person]:
        people = self._vehicle.living(self._cell.location)
        if not people:
            self._event(
                glossary.UNHARMED, "{subject} has no living {location} to be hit.", state="nobody-there"
            )
        is_one = self._cell.effect is AstateVehicleEffect.ONE_HIT
        return self._pick_one(glossary.OCCUPANT_DIE, people) if is_one else people

    def _reduce_stats(self) -> None:
        cell = self._cell
        for stat in cell.stats:
            value: int | None = getattr(self._vehicle.sheet, stat)
            if value is None:
                self._event(
                    glossary.STAT_REDUCED,
                    "{subject} is left with {value}% of its {attribute}, which was not given.",
                    attribute=_STATS[stat],
                    value=100 - (cell.percent or 0),
                    out_of=100,
                    state="not-given",
                )
                continue
            loss = min(cell.levels, value - LEAST_MANEUVERABILITY) if cell.levels else share_of(value, cell)
            facts = {"attribute": _STATS[stat], "amount": loss, "value": value - loss}
            self._event(
                glossary.STAT_REDUCED, "{subject} loses {amount} {attribute}, leaving {value}.", **facts
            )
            self._vehicle.update(**{stat: value - loss})

    def _break_components(self) -> None:
        effect, field = self._cell.effect, self._cell.location.label
        if effect is AstateVehicleEffect.ONE_OUT_OF_ACTION:
            state, kind = AstateComponentState.OUT_OF_ACTION, glossary.COMPONENT_OUT
        else:
            state, kind = AstateComponentState.DESTROYED, glossary.COMPONENT_DESTROYED
        components: list[AstateComponent] = list(getattr(self._vehicle.sheet, field))
        no_worse = (state, AstateComponentState.DESTROYED)
        struck = [index for index, component in enumerate(components) if component.state not in no_worse]
        if effect is not AstateVehicleEffect.ALL_DESTROYED:
            struck = self._pick_one(glossary.COMPONENT_DIE, struck)
        if not struck:
            self._event(glossary.UNHARMED, "{subject} has no {location} to lose.", state="nothing-to-lose")
        for index in struck:
            item = self._name_of(components[index], index)
            self._event(kind, "{subject} has its {item} {state}.", item=item, state=term(state), amount=index)
            components[index] = evolve(components[index], state=state)
        self._vehicle.update(**{field: tuple(components)})

    def _name_of(self, component: AstateComponent, index: int) -> Text:
        if component.name:
            return verbatim(component.name)
        if self._cell.location is AstateVehicleLocation.SENSORS:
            return standing_for(f"sensor-{index}", say("sensor {n}", n=index + 1))
        return standing_for(f"weapon-{index}", say("weapon {n}", n=index + 1))

    def _hurt(self, people: list[Person]) -> list[AstateHit]:
        referee, share, hits = self._referee, share_of(self._penetrating, self._cell), []
        referee.budget.spend_work(work.ASTATE_CASUALTY * len(people))
        for person in people:
            if self._cell.effect is AstateVehicleEffect.ALL_KILLED:
                kill(referee, person, glossary.VEHICLE_DAMAGE)
                continue
            facts = {"subject": person.name, "amount": share, "out_of": self._penetrating}
            taken = say("{subject} takes {amount} of the {out_of} damage that got through.", **facts)
            referee.record(glossary.OCCUPANT_HIT, glossary.VEHICLE_DAMAGE, taken)
            hits.append(take_hit(referee, person, None, Blow(damage=share)))
        return hits


def share_of(value: int, cell: AstateVehicleDamageRow) -> int:
    """The cell's percentage of a value, rounded up."""
    return -(-value * (cell.percent or 0) // 100)
