"""Experience for fights, missions and players' reports."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Ref, Request, Result
from wasteland_engine.core.errors import InvalidInput, unknown
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Choice, Limited, Range, model
from wasteland_engine.core.prose import count
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character import Character
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.parts import Part, explain
from wasteland_engine.fallout.character.sheet import MAX_EXPERIENCE
from wasteland_engine.fallout.progression.experience import change_experience
from wasteland_engine.fallout.switches import RuleSwitches
from wasteland_engine.fallout.world import glossary
from wasteland_engine.fallout.world.fields import Others, Party, enlist_party, sheets
from wasteland_engine.fallout.world.loot_tables import LootQuality

_EXPERIENCE_PER_LEVEL_SLAIN = 200


class ReportGrade(Choice):
    """How good a player's report of an adventure is."""

    OUTSTANDING = auto()
    GOOD = auto()
    ORDINARY = auto()
    POOR = auto()
    MISSING = auto()


@model
class ReportGradeRow:
    """What a report earns."""

    grade: Annotated[ReportGrade, "Its grade."]
    experience_per_level: Annotated[int, "The XP for each of the character's levels."]
    prize: Annotated[LootQuality | None, "The loot table of the item that finishing a part earns, if any."]


REPORT_GRADES = {
    row.grade: row
    for row in (
        ReportGradeRow(grade=ReportGrade.OUTSTANDING, experience_per_level=200, prize=LootQuality.EXCELLENT),
        ReportGradeRow(grade=ReportGrade.GOOD, experience_per_level=150, prize=LootQuality.AVERAGE),
        ReportGradeRow(grade=ReportGrade.ORDINARY, experience_per_level=100, prize=LootQuality.POOR),
        ReportGradeRow(grade=ReportGrade.POOR, experience_per_level=50, prize=None),
        ReportGradeRow(grade=ReportGrade.MISSING, experience_per_level=0, prize=None),
    )
}


@model
class AdventureReport:
    """A player's report of an adventure."""

    author: Annotated[Ref, "The ref of the player's character."]
    grade: Annotated[ReportGrade, "How good it is."]
    finishes_part: Annotated[bool, "Whether it finishes a part of the story, usually the third report."] = (
        False
    )


@model
class AwardExperienceInput(Request):
    """What a party has achieved."""

    characters: Annotated[Party, "Everyone who shares in it."]
    slain: Annotated[Others, 'The enemies beaten. Only their levels count: `{"level": 3}` will do.'] = ()
    mission_experience: Annotated[
        int, Range(0, MAX_EXPERIENCE), "What the mission is worth to the whole party."
    ] = 0
    reports: Annotated[tuple[AdventureReport, ...], Limited("combatants"), "The players' reports."] = ()
    rules: Annotated[RuleSwitches, "Optional rules and rulings."] = RuleSwitches()


@model
class ExperienceAward:
    """What one character earned."""

    ref: Annotated[str, "The character."]
    experience: Annotated[int, "The XP earned."]
    prizes: Annotated[tuple[LootQuality, ...], "The loot table of each item that its reports earned."]


@model
class AwardExperienceResult(Result):
    """The experience earned."""

    awards: Annotated[tuple[ExperienceAward, ...], "What each character earned."]
    characters: Annotated[tuple[Character, ...], "The party, with the XP added. `levelUp` grants the levels."]


def award_experience(request: AwardExperienceInput, budget: Budget | None = None) -> AwardExperienceResult:
    """Share out the experience for a fight and a mission, and add what each player's reports earn."""
    trace = Trace(request, budget)
    party = enlist_party(trace, request.characters)
    reports: dict[str, list[AdventureReport]] = {actor.ref: [] for actor in party}
    for place, report in enumerate(request.reports):
        if report.author not in reports:
            raise InvalidInput.at(f"/reports/{place}/author", unknown("ref", report.author, reports))
        reports[report.author].append(report)
    shares = []
    if request.slain:
        combat = _EXPERIENCE_PER_LEVEL_SLAIN * sum(enemy.level for enemy in request.slain)
        shares.append(Part(glossary.COMBAT_EXPERIENCE, "Share of the fight", combat // len(party)))
    if request.mission_experience:
        shares.append(
            Part(
                glossary.MISSION_EXPERIENCE, "Share of the mission", request.mission_experience // len(party)
            )
        )
    awards = tuple(_award(actor, shares, reports[actor.ref], request.rules) for actor in party)
    return AwardExperienceResult(
        **trace.close(_summary(party, awards)), awards=awards, characters=sheets(party)
    )


def _award(
    actor: Actor, shares: list[Part], reports: list[AdventureReport], rules: RuleSwitches
) -> ExperienceAward:
    parts, prizes = [*shares], []
    for report in reports:
        row = REPORT_GRADES[report.grade]
        parts.append(
            Part(
                glossary.REPORT_EXPERIENCE,
                f"Report: {row.grade.label}",
                row.experience_per_level * actor.sheet.level,
            )
        )
        if report.finishes_part and row.prize:
            prizes.append(row.prize)
    earned = explain(actor.trace, parts, "experience", actor.ref)
    for part in parts:
        change_experience(actor, part.value, rules, part.rule)
    return ExperienceAward(ref=actor.ref, experience=earned, prizes=tuple(prizes))


def _summary(party: list[Actor], awards: tuple[ExperienceAward, ...]) -> str:
    least, most = min(award.experience for award in awards), max(award.experience for award in awards)
    if len(party) == 1:
        return f"{party[0].name} earns {most:,} XP."
    span = f"{most:,}" if least == most else f"{least:,} to {most:,}"
    return f"{count(len(party), 'character')} earn {span} XP each."
