"""The rows of the tables of travel, camps and encounters."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, model


class EncounterKind(Choice):
    """A kind of encounter."""

    HOSTILE_CREATURES = auto()
    DEADLY_CREATURES = auto()
    PEACEFUL_CREATURES = auto()
    HOSTILE_PEOPLE = auto()
    DEADLY_PEOPLE = auto()
    NEUTRAL_PEOPLE = auto()
    FRIENDLY_PEOPLE = auto()
    FOE_AGAINST_FRIEND = auto()
    STRANGERS_FIGHTING = auto()
    SPECIAL = auto()


@model
class EncounterRow:
    """A run of the encounter d100."""

    kind: Annotated[EncounterKind, "The kind of encounter."]
    lowest: Annotated[int, "The lowest total."]
    highest: Annotated[int, "The highest total."]
    text: Annotated[str, "What the party meets."]
    hostile: Annotated[
        bool, "Whether its creatures are out for a fight, and so `buildEncounter`'s usual choice."
    ] = False
    bands: Annotated[int, "How many bands of creatures its `group` has."] = 1
    last_band_is_friendly: Annotated[bool, "Whether the last of them is on the party's team."] = False
    times_as_many: Annotated[int, "What multiplies their number appearing."] = 1
    armor: Annotated[str | None, "The armour that they all wear, in place of their own."] = None


class Surface(Choice):
    """Something to climb, from easiest to hardest."""

    LADDER = auto()
    FREE_ROPE = auto()
    ROUGH_WALL = auto()
    SMOOTH_WALL = auto()
    HANDHOLDS_ONLY = auto()
    SHEER_WALL = auto()


@model
class SurfaceRow:
    """How hard something is to climb."""

    surface: Annotated[Surface, "The surface."]
    dc: Annotated[int, "What d20 + Strength must exceed."]
    text: Annotated[str, "What it covers."]


class Pace(Choice):
    """How hard a party pushes on."""

    NORMAL = auto()
    FORCED_MARCH = auto()
    DAY_AND_NIGHT = auto()


@model
class PaceRow:
    """A day's travel at one pace."""

    pace: Annotated[Pace, "The pace."]
    hours: Annotated[int, "The hours on the road."]
    kilometers: Annotated[int, "The distance walked."]
    healing_rates: Annotated[int, "How many times its healing rate each traveller regains."] = 0
    damage: Annotated[int, "The hit points that each traveller loses."] = 0
