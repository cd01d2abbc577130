"""The public types of travel, camps and encounters."""

from typing import Annotated

from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Range, model
from wasteland_engine.core.text import say
from wasteland_engine.fallout.bestiary.types import EncounterGroup
from wasteland_engine.fallout.character.checks import USUAL_DC
from wasteland_engine.fallout.character.types import Character, Dc, GmModifier, Party
from wasteland_engine.fallout.hazards.types import Span
from wasteland_engine.fallout.loot.types import Treasure
from wasteland_engine.fallout.tables.hazards import RadiationZone
from wasteland_engine.fallout.tables.travel import EncounterKind, Pace

_Zone = Annotated[RadiationZone, "The radiation of the country."]
_ChangedParty = Annotated[tuple[Character, ...], "The party, in the order sent, after that time has passed."]


@model
class Encounter:
    """Something that the party runs into."""

    hours: Annotated[int, "The hours on the road before it."]
    kind: Annotated[EncounterKind, "What it is."]
    guide: Annotated[str, "The ref of the best Outdoorsman, who made the check."]
    avoidable: Annotated[bool, "Whether the party saw it first, and may choose not to meet it."]
    distance: Annotated[
        int, "The metres at which they meet; if it is avoidable, the most that the party may choose."
    ]


@model
class EncounterInput(RollingRequest):
    """A party in the wild."""

    characters: Annotated[Party, "The party. They are not changed."]
    kind: Annotated[EncounterKind | None, "The kind that the GM has in mind. Left out, it is rolled."] = None
    dc: Annotated[Dc, "What the Outdoorsman check must exceed."] = USUAL_DC
    group: Annotated[
        bool, "Whether to roll who is met too, ready for `startFight`. No other die changes."
    ] = False


@model
class EncounterResult(RolledResult):
    """The party's next encounter."""

    encounter: Annotated[Encounter, "When it comes, what it is, and who has the upper hand."]
    group: Annotated[EncounterGroup | None, "Who is met, at its `distance`, if that was asked for."] = None


@model
class RestPartyInput(Span):
    """A party, and how long it rests: eight hours, if no unit is given."""

    characters: Annotated[Party, "The party."]
    radiation_zone: Annotated[RadiationZone, "How radioactive the place is."] = RadiationZone.NONE


@model
class RestPartyResult(RolledResult):
    """What a rest brought. Each `healed` or `damaged` event says whose it is."""

    characters: Annotated[tuple[Character, ...], "The party afterwards, in the order sent."]
    rounds_passed: Annotated[int, "The rounds that passed."]


@model
class TravelInput(RollingRequest):
    """A journey on foot."""

    characters: Annotated[Party, "The party."]
    days: Annotated[
        int, Range(1, 1_000), "The days of travel, up to the limit on time in one request: a year unless set."
    ] = 1
    pace: Annotated[Pace, "How hard they push on."] = Pace.NORMAL
    radiation_zone: _Zone = RadiationZone.NONE
    encounters: Annotated[
        bool, "Whether to roll the encounters along the way. They do not stop the party."
    ] = False
    kilometers: Annotated[
        float | None,
        Range(0.1, 120_000),
        "How far to go, in place of `days`. It may end part way through a day.",
    ] = None

    def __post_init__(self) -> None:
        if self.kilometers is not None and self.days != 1:
            raise InvalidInput.at("/kilometers", say("give either `days` or `kilometers`"))


@model
class TravelResult(RolledResult):
    """What a journey came to."""

    days: Annotated[int, "The whole days travelled; fewer than asked if nobody could go on."]
    kilometers: Annotated[int, "The whole kilometres covered."]
    encounters: Annotated[tuple[Encounter, ...], "Each encounter, its `hours` counted from the start."]
    treasures: Annotated[tuple[Treasure, ...], "What Fortune Searchers found."]
    characters: _ChangedParty
    rounds_passed: Annotated[int, "All the time that passed, in rounds of 10 seconds, nights included."] = 0


@model
class ForageInput(RollingRequest):
    """A day spent looking for food."""

    characters: Annotated[Party, "The party. Everyone who can act forages."]
    modifier: GmModifier = 0
    radiation_zone: _Zone = RadiationZone.NONE


@model
class ForageResult(RolledResult):
    """What a day's foraging found."""

    food: Annotated[int, "The days for which it would feed one person."]
    characters: _ChangedParty
