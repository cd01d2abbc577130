"""The shape of a row of the perk table."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, model
from wasteland_engine.fallout.character.formulas import Stat
from wasteland_engine.fallout.terms import Attribute, AttributeAmounts, Race, SkillAmount, Thresholds


class PerkChoice(Choice):
    """What a perk's `choice` names."""

    WEAPON = auto()
    SKILL = auto()
    CHEM = auto()
    ANIMAL = auto()


@model
class StatAmount:
    """A number of points in one stat."""

    stat: Annotated[Stat, "The stat."]
    amount: Annotated[int, "The points."]


@model
class PerkRequirements:
    """What a character needs, beside its level, to take a perk."""

    attributes: Annotated[AttributeAmounts | None, "The least score in each attribute."] = None
    attributes_below: Annotated[
        AttributeAmounts | None, "Attributes that must be below a score; 0 for any."
    ] = None
    skills: Annotated[tuple[SkillAmount, ...], "The least value in each of these skills."] = ()
    any_skill: Annotated[tuple[SkillAmount, ...], "The least value in at least one of these skills."] = ()
    races: Annotated[tuple[Race, ...], "The only races that may take it; empty for any."] = ()
    barred_races: Annotated[tuple[Race, ...], "Races that may not take it."] = ()
    good_karma: Annotated[bool, "Whether it needs a positive karma rank."] = False
    perk: Annotated[str | None, "A perk that must be held already, with the same choice."] = None


@model
class Perk:
    """A perk: who may take it, and what each rank does."""

    perk: Annotated[str, "Its id. Its rule's id is this with `perk-` in front."]
    name: Annotated[str, "Its name."]
    level: Annotated[int, "The least level at which it can be taken."]
    ranks: Annotated[int | None, "How often it can be taken; null for no limit."]
    text: Annotated[str, "What it does."]
    requirements: Annotated[PerkRequirements, "What else it needs."] = PerkRequirements()
    choice: Annotated[PerkChoice | None, "What is chosen when it is taken."] = None
    ranks_per_choice: Annotated[bool, "Whether it can be taken afresh for each different choice."] = False
    raises: Annotated[Attribute | None, "The attribute that it raises by 1, up to the race's cap."] = None
    stat_bonuses: Annotated[tuple[StatAmount, ...], "What it adds to stats for good."] = ()
    skill_bonuses: Annotated[tuple[SkillAmount, ...], "What it adds to skills for good."] = ()
    thresholds: Annotated[Thresholds | None, "What it adds to damage thresholds."] = None
    amount: Annotated[int | None, "The main figure of an effect that applies only in some situations."] = None
    ruling: Annotated[str | None, "What we decided where the book is silent."] = None
    gm_notes: Annotated[str | None, "The part that only a GM can judge, which the engine leaves alone."] = (
        None
    )
