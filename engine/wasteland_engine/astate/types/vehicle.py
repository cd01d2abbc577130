"""A vehicle, with its parts and those aboard, and its manoeuvres."""

from typing import Annotated

from wasteland_engine.astate.types.character import FIGURE, NOBODY_SPECIAL, AstateCharacter, AstateThresholds
from wasteland_engine.astate.types.checks import Assuming, AstateRequest, AstateTask, Checked
from wasteland_engine.astate.types.choices import AstateComponentState, AstateManeuver, AstateVehicleKind
from wasteland_engine.core.envelope import Name, Ref, RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Length, Limited, Range, Stored, model
from wasteland_engine.core.text import say

MAX_COMPONENTS = 50
LEAST_MANEUVERABILITY = 1
CharactersAfterwards = Annotated[
    tuple[AstateCharacter, ...] | None, "The `characters` afterwards, in the order sent, if any were sent."
]


@model
class AstateComponent:
    """A vehicle's sensor or weapon."""

    name: Annotated[Name | None, "What it is called."] = None
    state: Annotated[AstateComponentState, "Whether it works."] = AstateComponentState.WORKING


@model
class AstateVehicle(Stored):
    """An a|state vehicle. Every field is optional, and a figure that is left out stays out."""

    ref: Annotated[Ref | None, "Names it in `subject`. Left out, `vehicle` does."] = None
    name: Annotated[Name | None, "What summaries call it."] = None
    kind: Annotated[AstateVehicleKind, "What it travels on."] = AstateVehicleKind.GROUND
    resilience: Annotated[int | None, FIGURE, "Its RES, against which damage is judged."] = None
    thresholds: Annotated[AstateThresholds | None, "Its own limits of light and medium damage."] = None
    armor_value: Annotated[int, FIGURE, "Its armour value (AV)."] = 0
    maneuverability: Annotated[int, Range(LEAST_MANEUVERABILITY, 10), "Its MAN."] = 5
    acceleration: Annotated[int | None, FIGURE, "Its ACC."] = None
    deceleration: Annotated[int | None, FIGURE, "Its DEC."] = None
    speed: Annotated[int | None, FIGURE, "Its SPD."] = None
    sensors: Annotated[tuple[AstateComponent, ...], Length(0, MAX_COMPONENTS), "Its sensors."] = ()
    weapons: Annotated[tuple[AstateComponent, ...], Length(0, MAX_COMPONENTS), "Its weapons."] = ()
    crew: Annotated[
        tuple[AstateCharacter, ...], Limited("combatants"), "Its crew. Refs default to `crew-0` and so on."
    ] = ()
    passengers: Annotated[
        tuple[AstateCharacter, ...], Limited("combatants"), "Its passengers: `passenger-0` and so on."
    ] = ()
    crew_refs: Annotated[
        tuple[Ref, ...] | None,
        Limited("combatants"),
        "Crew who are characters of the request, by ref. They come after any in `crew`.",
    ] = None
    passenger_refs: Annotated[
        tuple[Ref, ...] | None,
        Limited("combatants"),
        "Passengers who are characters of the request, by ref. They come after any in `passengers`.",
    ] = None
    uncontrollable: Annotated[bool, "Whether its controls are gone."] = False
    drivetrain_destroyed: Annotated[bool, "Whether its drivetrain is beyond repair."] = False
    destroyed: Annotated[bool, "Whether it has taken catastrophic damage."] = False

    def __post_init__(self) -> None:
        aboard: set[str] = set()
        for field, refs in (("crewRefs", self.crew_refs), ("passengerRefs", self.passenger_refs)):
            for index, ref in enumerate(refs or ()):
                if ref in aboard:
                    raise InvalidInput.at(f"/{field}/{index}", say("{ref!r} is already aboard", ref=ref))
                aboard.add(ref)


ANY_CAR = AstateVehicle()


@model
class WithCharacters:
    """What every operation with a vehicle takes."""

    characters: Annotated[
        tuple[AstateCharacter, ...],
        Limited("combatants"),
        "Whom a vehicle's `crewRefs` and `passengerRefs` name. Refs default to `character-0` and so on.",
    ] = ()


@model
class AstateDriving:
    """A manoeuvre, and the vehicle that makes it."""

    maneuver: Annotated[AstateManeuver, "What is tried."]
    vehicle: Annotated[AstateVehicle, "What it is tried in. Left out, a ground vehicle of MAN 5."] = ANY_CAR


@model
class AstateManeuverInput(WithCharacters, AstateDriving, AstateTask, AstateRequest, RollingRequest):
    """One attempt at a manoeuvre."""

    driver: Annotated[
        AstateCharacter,
        "Who drives or pilots: for one of `characters`, its `ref` is enough. Left out with a `skillName` "
        "or `crewRefs`, the first of the crew who can act, and has any skill named.",
    ] = NOBODY_SPECIAL


@model
class AstateManeuverResult(Checked, Assuming, RolledResult):
    """How a manoeuvre went."""
