"""What a party runs into in the wild, and who sees whom first."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Choice, model
from wasteland_engine.core.prose import count
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.checks import USUAL_DC, roll_check, skill_check
from wasteland_engine.fallout.character.parts import explain
from wasteland_engine.fallout.terms import Skill
from wasteland_engine.fallout.world import glossary
from wasteland_engine.fallout.world.bands import row_for
from wasteland_engine.fallout.world.fields import Dc, Party, enlist_party
from wasteland_engine.fallout.world.party import able_members

_HEAD_START_METRES = 10
_WORK_PER_MEMBER = 5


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


def _row(kind: EncounterKind, lowest: int, text: str) -> EncounterRow:
    return EncounterRow(kind=kind, lowest=lowest, highest=lowest + 9, text=text)


ENCOUNTER_ROWS = (
    _row(EncounterKind.HOSTILE_CREATURES, 1, "hostile creatures, such as mutant rats or scorpions"),
    _row(EncounterKind.DEADLY_CREATURES, 11, "deadly creatures, such as deathclaws"),
    _row(EncounterKind.PEACEFUL_CREATURES, 21, "peaceful creatures, such as lizards or cattle"),
    _row(EncounterKind.HOSTILE_PEOPLE, 31, "hostile people, such as raiders"),
    _row(EncounterKind.DEADLY_PEOPLE, 41, "powerful enemies, such as raiders with vehicles"),
    _row(EncounterKind.NEUTRAL_PEOPLE, 51, "neutral people, such as a patrol"),
    _row(EncounterKind.FRIENDLY_PEOPLE, 61, "friendly people, such as a caravan"),
    _row(EncounterKind.FOE_AGAINST_FRIEND, 71, "a hostile band that is after a friendly one"),
    _row(EncounterKind.STRANGERS_FIGHTING, 81, "two neutral or hostile bands at war"),
    _row(EncounterKind.SPECIAL, 91, "something strange, of the GM's devising"),
)
_ROWS_BY_KIND = {row.kind: row for row in ENCOUNTER_ROWS}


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


@model
class EncounterResult(RolledResult):
    """The party's next encounter."""

    encounter: Annotated[Encounter, "When it comes, what it is, and who has the upper hand."]


def encounter(request: EncounterInput, budget: Budget | None = None) -> EncounterResult:
    """Roll a party's next encounter in the wild: when it comes, what it is, and whether they see it first."""
    trace = Trace(request, budget)
    lookouts = able_members(enlist_party(trace, request.characters))
    met = meet(trace, lookouts, hours_to_encounter(trace), request.dc, request.kind)
    return EncounterResult(**trace.close_rolled(trace.events[-1].text), encounter=met)


def hours_to_encounter(trace: Trace) -> int:
    return sum(trace.roll_each(glossary.ENCOUNTER_TIME, 3, 8, None))


def meet(
    trace: Trace, lookouts: list[Actor], hours: int, dc: int = USUAL_DC, kind: EncounterKind | None = None
) -> Encounter:
    trace.budget.spend_work(_WORK_PER_MEMBER * len(lookouts))
    row = _ROWS_BY_KIND[kind] if kind else _roll_kind(trace, lookouts)
    guide = max(lookouts, key=lambda actor: actor.profile.skill(Skill.OUTDOORSMAN))
    check = skill_check(guide, Skill.OUTDOORSMAN, dc)
    seen = roll_check(
        guide, check, glossary.ENCOUNTER_CHECK, glossary.ENCOUNTERS, "the Outdoorsman check"
    ).success
    metres = (
        trace.roll(glossary.ENCOUNTER_DISTANCE, 20, guide.ref if seen else None) + _HEAD_START_METRES * seen
    )
    how = f"spots {row.text}, up to {metres} m off" if seen else f"runs into {row.text}, {metres} m away"
    trace.event(
        glossary.ENCOUNTERED,
        None,
        glossary.ENCOUNTERS,
        f"After {count(hours, 'hour')} the party {how}.",
        metres,
    )
    return Encounter(hours=hours, kind=row.kind, guide=guide.ref, avoidable=seen, distance=metres)


def _roll_kind(trace: Trace, lookouts: list[Actor]) -> EncounterRow:
    scouting = next((actor.perk_parts("scout") for actor in lookouts if actor.rank("scout")), [])
    bonus = explain(trace, scouting, glossary.ENCOUNTER.purpose)
    return row_for(ENCOUNTER_ROWS, trace.roll(glossary.ENCOUNTER, 100, None) + bonus)
