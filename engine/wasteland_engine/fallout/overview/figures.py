"""A character's numbers, each with the terms that add up to it."""

from collections.abc import Sequence
from typing import Annotated

from wasteland_engine.core.model import model
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.checks import stat_parts
from wasteland_engine.fallout.character.defense import threshold_parts
from wasteland_engine.fallout.character.formulas import Stat
from wasteland_engine.fallout.character.parts import Part, total_of
from wasteland_engine.fallout.character.skills import SKILL_NAMES
from wasteland_engine.fallout.progression.skill_points import skill_entry
from wasteland_engine.fallout.terms import Attribute, DamageType, Skill


@model
class SheetPart:
    """One term of a figure."""

    rule: Annotated[str, "The id of the rule behind it."]
    label: Annotated[str, "A short name for people. It may be reworded."]
    value: Annotated[int, "What it adds; negative if it takes away."]


Value = Annotated[int, "The figure as it stands now."]
Parts = Annotated[tuple[SheetPart, ...], "The terms that add up to it."]
Title = Annotated[str, "Its name for people."]
Lasting = Annotated[int, "The figure without temporary changes."]


@model
class SheetFigure:
    """A number, and how it came about."""

    value: Value
    parts: Parts


@model
class SheetAttribute:
    """An attribute, and how it came about."""

    attribute: Annotated[Attribute, "The attribute."]
    name: Title
    value: Value
    lasting: Lasting
    parts: Parts


@model
class SheetStat:
    """A stat, and how it came about."""

    stat: Annotated[Stat, "The stat."]
    name: Title
    value: Value
    lasting: Lasting
    parts: Parts


@model
class SheetSkill:
    """A skill, and how it came about."""

    skill: Annotated[Skill, "The skill."]
    name: Title
    value: Value
    lasting: Lasting
    parts: Parts
    known: Annotated[bool, "Whether it is on the sheet."]
    tagged: Annotated[bool, "Whether it is tagged."]
    steps: Annotated[int, "Its steps of side bonus, for a skill that gives one. 0 unless it is known."]


@model
class SheetThreshold:
    """The damage threshold (DT) that one kind of damage meets."""

    damage_type: Annotated[DamageType, "The kind of damage."]
    value: Value
    parts: Parts
    head: Annotated[SheetFigure, "What a hit to the head meets."]


# The other kinds of damage meet one of these thresholds, or none.
THRESHOLD_TYPES = (
    DamageType.NORMAL,
    DamageType.LASER,
    DamageType.FIRE,
    DamageType.PLASMA,
    DamageType.EXPLOSIVE,
)


def listed(parts: Sequence[Part]) -> tuple[SheetPart, ...]:
    return tuple(SheetPart(rule=part.rule.rule, label=part.label, value=part.value) for part in parts)


def figure_of(parts: Sequence[Part]) -> SheetFigure:
    return SheetFigure(value=total_of(parts), parts=listed(parts))


def attribute_of(actor: Actor, attribute: Attribute) -> SheetAttribute:
    profile = actor.profile
    return SheetAttribute(
        attribute=attribute,
        name=attribute.title(),
        value=profile.scores[attribute],
        lasting=profile.lasting_scores[attribute],
        parts=listed(profile.attribute_parts(attribute)),
    )


def stat_of(actor: Actor, stat: Stat) -> SheetStat:
    parts = stat_parts(actor, stat)
    return SheetStat(
        stat=stat,
        name=stat.label.capitalize(),
        value=total_of(parts),
        lasting=actor.profile.lasting_stat(stat),
        parts=listed(parts),
    )


def skill_of(actor: Actor, skill: Skill) -> SheetSkill:
    profile = actor.profile
    parts = profile.skill_parts(skill)
    return SheetSkill(
        skill=skill,
        name=SKILL_NAMES[skill],
        value=total_of(parts),
        lasting=profile.lasting_skill(skill),
        parts=listed(parts),
        known=skill in profile.known_skills,
        tagged=skill_entry(actor, skill).tagged,
        steps=profile.steps(skill),
    )


def threshold_of(actor: Actor, damage_type: DamageType) -> SheetThreshold:
    parts = threshold_parts(actor, damage_type)
    head = figure_of(threshold_parts(actor, damage_type, head=True))
    return SheetThreshold(damage_type=damage_type, value=total_of(parts), parts=listed(parts), head=head)
