"""A vehicle while the rules work on it: who is aboard, which of them drives or fires, and its manoeuvres."""

from collections.abc import Iterable
from typing import Any, Final

from wasteland_engine.astate import glossary
from wasteland_engine.astate.checks import can_act, find
from wasteland_engine.astate.content import AstateContent, AstateVehicleDamageRow
from wasteland_engine.astate.referee import Person, Referee, require_distinct_refs
from wasteland_engine.astate.types.character import NOBODY_SPECIAL, AstateCharacter
from wasteland_engine.astate.types.checks import AstateTask
from wasteland_engine.astate.types.choices import AstateVehicleEffect, AstateVehicleLocation
from wasteland_engine.astate.types.vehicle import AstateDriving, AstateVehicle
from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput, refusal, unknown
from wasteland_engine.core.model import evolve
from wasteland_engine.core.parts import Part
from wasteland_engine.core.text import Text, caption, named, say, term, verbatim

SEATS: Final = (AstateVehicleLocation.CREW, AstateVehicleLocation.PASSENGERS)


class Vehicle:
    """In its `seats` are the people that it holds itself, then the `characters` that it names."""

    def __init__(
        self, sheet: AstateVehicle, characters: tuple[AstateCharacter, ...], pointer: str = "/vehicle"
    ) -> None:
        self.sheet = sheet
        self.ref = sheet.ref or "vehicle"
        self.name = name_of(sheet)
        self._pointer = pointer
        self._characters = _by_ref(characters)
        self._crew = _numbered(sheet.crew, "crew")
        self._passengers = _numbered(sheet.passengers, "passenger")
        crew = self._crew + self._named(sheet.crew_refs, "crewRefs")
        passengers = self._passengers + self._named(sheet.passenger_refs, "passengerRefs")
        self.seats = {AstateVehicleLocation.CREW: crew, AstateVehicleLocation.PASSENGERS: passengers}

    def living(self, *seats: AstateVehicleLocation) -> list[Person]:
        return [person for each in seats for person in self.seats[each] if not person.sheet.dead]

    def update(self, **changes: Any) -> None:
        self.sheet = evolve(self.sheet, **changes)

    def to_vehicle(self) -> AstateVehicle:
        """With the people that it holds itself as they now are."""
        return evolve(self.sheet, crew=_sheets(self._crew), passengers=_sheets(self._passengers))

    def to_characters(self) -> tuple[AstateCharacter, ...] | None:
        """The request's characters as they now are, if it has any."""
        return _sheets(self._characters.values()) or None

    def require_distinct_refs(self) -> None:
        """Each hit names its subject by ref, so none may stand for two."""
        refs = [*_refs(self._characters.values(), "/characters"), (self._pointer, self.ref)]
        refs += _refs(self._crew, f"{self._pointer}/crew")
        require_distinct_refs(refs + _refs(self._passengers, f"{self._pointer}/passengers"))

    def _named(self, refs: tuple[str, ...] | None, field: str) -> list[Person]:
        for index, ref in enumerate(refs or ()):
            if ref not in self._characters:
                why = unknown(say("ref"), ref, self._characters)
                if not self._characters:
                    why = say("{why}; send that person in `characters`", why=why).worded()
                raise InvalidInput.at(f"{self._pointer}/{field}/{index}", why)
        return [self._characters[ref] for ref in refs or ()]


def name_of(vehicle: AstateVehicle) -> Text:
    """Its fact is the ref."""
    called = vehicle.name or vehicle.ref
    return verbatim(called, vehicle.ref or "vehicle") if called else named("vehicle", "Vehicle")


def at_the_controls(
    referee: Referee,
    task: AstateTask,
    given: Person,
    vehicle: AstateVehicle,
    characters: tuple[AstateCharacter, ...],
    pointer: str,
) -> Person:
    """Who drives or fires the vehicle at `pointer`: whoever was given or named, or else one of its crew."""
    pay_for_people(referee, vehicle, characters)
    by_ref, ref = _by_ref(characters), given.sheet.ref
    if given.sheet == NOBODY_SPECIAL and (vehicle.crew_refs or (task.skill_name and vehicle.crew)):
        crewed = Vehicle(evolve(vehicle, passenger_refs=None), characters, pointer)
        return _first_able(referee, crewed, task.skill_name)
    if ref is None:
        return given
    if ref in by_ref:
        if not given.is_bare_ref and given.sheet != evolve(by_ref[ref].sheet, ref=ref):
            why = say(
                "differs from {ref!r} in `characters`: send the same character, or its `ref` alone", ref=ref
            )
            raise InvalidInput.at(f"/{given.role}", why)
        return by_ref[ref]
    if not given.is_bare_ref:
        return given
    aboard = _numbered(vehicle.crew, "crew") + _numbered(vehicle.passengers, "passenger")
    held = {person.ref: person for person in aboard}
    # A gunner's `characters` may be the target's people alone, so only a driver must be among them.
    must_be_known = vehicle.crew_refs or (characters and given.role == "driver")
    if must_be_known and ref not in held:
        raise InvalidInput.at(f"/{given.role}/ref", unknown(say("ref"), ref, by_ref | held))
    return held.get(ref, given) if must_be_known or task.skill_name or task.attribute_name else given


def seats_taking_a_share(cell: AstateVehicleDamageRow) -> tuple[AstateVehicleLocation, ...]:
    """Whose people take a share of the penetrating damage."""
    if cell.effect is AstateVehicleEffect.CATASTROPHIC:
        return SEATS
    is_shared = cell.effect in (AstateVehicleEffect.ONE_HIT, AstateVehicleEffect.ALL_HIT)
    return (cell.location,) if is_shared else ()


def pay_for_people(referee: Referee, vehicle: AstateVehicle, characters: tuple[AstateCharacter, ...]) -> None:
    people = len(characters) + len(vehicle.crew) + len(vehicle.passengers)
    referee.budget.spend_work(work.ASTATE_OCCUPANT * people)


def _first_able(referee: Referee, vehicle: Vehicle, skill: str | None) -> Person:
    """Of the crew who have any skill named. If none can act, the first, whose check is then refused."""
    crew = vehicle.seats[AstateVehicleLocation.CREW]
    referee.budget.spend_work(work.ASTATE_SKILL * sum(len(person.sheet.skills or ()) for person in crew))
    skilled = [person for person in crew if skill is None or find(person.sheet.skills or (), skill)]
    if not skilled:
        raise InvalidInput.at(
            "/skillName", say("none of {name}'s crew has the skill {skill!r}", name=vehicle.name, skill=skill)
        )
    first = next((person for person in skilled if can_act(referee, person)), skilled[0])
    referee.event(glossary.TOOK_CONTROLS, glossary.CREW, "{subject} is at the controls.", subject=first.name)
    return first


def _by_ref(characters: tuple[AstateCharacter, ...]) -> dict[str, Person]:
    people = _numbered(characters, "character")
    by_ref = {person.ref: person for person in people}
    if len(by_ref) < len(people):
        require_distinct_refs(_refs(people, "/characters"))
    return by_ref


def _numbered(sheets: tuple[AstateCharacter, ...], role: str) -> list[Person]:
    return [Person(sheet, f"{role}-{index}") for index, sheet in enumerate(sheets)]


def _refs(people: Iterable[Person], pointer: str) -> list[tuple[str, str]]:
    return [(f"{pointer}/{index}", person.ref) for index, person in enumerate(people)]


def _sheets(people: Iterable[Person]) -> tuple[AstateCharacter, ...]:
    return tuple([person.sheet for person in people])


def driving_parts(content: AstateContent, driving: AstateDriving) -> list[Part]:
    """The manoeuvre's modifier and the vehicle's. A manoeuvre that the vehicle cannot make is refused."""
    vehicle, row = driving.vehicle, content.maneuvers[driving.maneuver]
    code, rule, name = glossary.MANEUVER_IMPOSSIBLE, glossary.MANEUVER, name_of(vehicle)
    if vehicle.destroyed:
        raise refusal(code, "vehicle-destroyed", rule, "{subject} is destroyed", subject=name)
    if vehicle.uncontrollable:
        raise refusal(code, "uncontrollable", rule, "{subject} is uncontrollable", subject=name)
    if vehicle.drivetrain_destroyed:
        raise refusal(code, "drivetrain-destroyed", rule, "{subject} has no drivetrain", subject=name)
    if vehicle.kind not in row.vehicle_kinds:
        raise refusal(
            code,
            "wrong-vehicle-kind",
            rule,
            "{subject} is of kind {kind}, which cannot make a {maneuver}",
            subject=name,
            kind=term(vehicle.kind),
            maneuver=term(row.maneuver),
        )
    level, levels = vehicle.maneuverability, content.maneuverability
    handling = Part(glossary.MANEUVERABILITY, say("MAN {level}", level=level), levels[level].modifier)
    return [Part(glossary.MANEUVER, caption(row.maneuver), row.modifier), handling]
