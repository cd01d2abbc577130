"""The rows of the tables `backgrounds` and `traits`."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Name
from wasteland_engine.core.model import Among, Choice, Length, Range, model
from wasteland_engine.fallout.tables.cells import (
    ConditionId,
    Fame,
    GearId,
    Karma,
    PerkId,
    Prose,
    RowId,
    RowName,
    SomeRaces,
    SomeSkills,
)
from wasteland_engine.fallout.tables.effects import Effects
from wasteland_engine.fallout.tables.weapons import Money
from wasteland_engine.fallout.types import AttributeAmounts, Skill

_SkillCount = Annotated[int, Range(0, len(Skill))]
_MoneyChange = Annotated[int, Range(-1_000_000, 1_000_000)]
_Rival = Annotated[str, Among(("backgrounds", "traits"))]


class TraitChoiceKind(Choice):
    """What `choices` name: known skills, attributes, an addictive chem, or a bought weapon to mount."""

    SKILL = auto()
    ATTRIBUTE = auto()
    CHEM = auto()
    WEAPON = auto()


@model
class TraitChoice:
    """What a player must name with a background or a trait."""

    kind: Annotated[TraitChoiceKind, "What is named. No attribute may be named for two traits."]
    count: Annotated[
        int, Range(1, len(Skill)), "How many different ones. Of skills, all that qualify if fewer do."
    ] = 1
    skills: Annotated[SomeSkills, "The skills to pick among; empty for any."] = ()
    optional: Annotated[bool, "Whether it may be left out."] = False


@model
class SkillQuota:
    """How many skills of a group a character may know."""

    skills: Annotated[SomeSkills, Length(1, len(Skill)), "The group."]
    at_least: Annotated[
        _SkillCount | None, "The fewest. A race that is open to fewer needs all of those."
    ] = None
    at_most: Annotated[_SkillCount | None, "The most, for life."] = None


@model
class TraitRequirements:
    """What a character needs, beside its race, to have a background or a trait."""

    attributes: Annotated[AttributeAmounts | None, "The least final score in each attribute."] = None
    attributes_at_most: Annotated[AttributeAmounts | None, "The highest final score in each; 0 for any."] = (
        None
    )
    knows: Annotated[SomeSkills, "Skills that must all be known."] = ()
    quota: Annotated[SkillQuota | None, "How many of a group of skills are known."] = None
    never_knows: Annotated[SomeSkills, "Skills that are closed for life."] = ()
    starts_without: Annotated[SomeSkills, "Skills that are closed at creation only."] = ()
    gm_approval: Annotated[bool, "Whether the GM must agree. It never makes a character illegal."] = False


@model
class GivenGear:
    """Something that a new character is given."""

    catalog_id: Annotated[GearId, "Its row of the catalogue."]
    quantity: Annotated[int, Range(1, 10_000), "How many. Of ammunition, rounds and not packs."] = 1


@model
class GivenPerk:
    """A perk that a new character is given, and that takes no slot."""

    perk: Annotated[PerkId, "Its id."]
    choice: Annotated[Name | None, "What it is taken for."] = None


@model
class StartingChanges:
    """What a background or a trait changes in the making of a character."""

    attribute_points: Annotated[int, Range(-100, 100), "Added to the points that buy attributes."] = 0
    tags: Annotated[int, Range(-len(Skill), len(Skill)), "Added to the number of skills to tag."] = 0
    free_tags: Annotated[SomeSkills, "Skills that are tagged beside those, once known."] = ()
    open_skills: Annotated[SomeSkills, "Skills that can be known whatever the attributes."] = ()
    money: Annotated[_MoneyChange, "Added to the starting money, before it is multiplied."] = 0
    money_percent: Annotated[int, Range(0, 10_000), "What the starting money is multiplied by."] = 100
    extra_money: Annotated[_MoneyChange, "Added to the starting money, after it is multiplied."] = 0
    gear: Annotated[tuple[GivenGear, ...], Length(0, 50), "What is given free."] = ()
    perks: Annotated[tuple[GivenPerk, ...], Length(0, 20), "The perks that are given free."] = ()
    karma: Annotated[Karma | None, "The starting karma. Of two, the further from 0 counts."] = None
    fame: Annotated[Fame | None, "The starting fame. Of two, the higher counts."] = None
    addicted: Annotated[bool, "Whether the character starts addicted to the chosen chem."] = False


@model
class WeaponMount:
    """A mount holds one weapon of any grip with no hand, and doubles its magazine."""

    first_fitting: Annotated[Money, "The price of fitting a weapon at creation."] = 0
    later_fitting: Annotated[Money, "The price of fitting one afterwards."] = 0


@model
class BreakingPoint:
    """A condition that wounds bring on in a fight."""

    condition: Annotated[ConditionId, "The condition."]
    below_percent: Annotated[int, Range(1, 100), "It comes below this share of maximum hit points."]
    lingers: Annotated[
        int | None,
        Range(1, 1_000),
        "The turns that it lasts once the character is above that; null for the whole fight.",
    ] = None


@model
class TraitLevel:
    """All that a trait does at one of its costs."""

    cost: Annotated[int, Range(-100, 100), "Above 0 for an advantage, and below for a drawback."]
    choice: Annotated[TraitChoice | None, "What the player must name."] = None
    start: Annotated[StartingChanges, "What it changes at creation."] = StartingChanges()
    mount: Annotated[WeaponMount | None, "The weapon mount that it gives."] = None
    breaking_point: Annotated[BreakingPoint | None, "What wounds do to the character's nerve."] = None
    effects: Effects = ()


Races = Annotated[SomeRaces, "The races that it is open to; empty for any."]
Conflicts = Annotated[
    tuple[_Rival, ...], Length(0, 100), "The backgrounds and traits that it cannot be taken with."
]
Needs = Annotated[TraitRequirements, "What else it needs."]
BarredPerks = Annotated[tuple[PerkId, ...], Length(0, 100), "The perks that it rules out."]
Ruling = Annotated[Prose | None, "What we decided where the book is silent."]
GmNotes = Annotated[Prose | None, "The part that only a GM can judge, which the engine leaves alone."]


@model
class Trait:
    """An advantage or a drawback. A character's traits cost 0 or less in all."""

    trait: Annotated[RowId, "Its id. Its rule's id is this with `trait-` in front."]
    name: Annotated[RowName, "Its name."]
    text: Annotated[Prose, "What it does."] = ""
    levels: Annotated[tuple[TraitLevel, ...], Length(1, 20), "The costs at which it can be taken."]
    races: Races = ()
    conflicts: Conflicts = ()
    requirements: Needs = TraitRequirements()
    barred_perks: BarredPerks = ()
    ruling: Ruling = None
    gm_notes: GmNotes = None

    def level_at(self, cost: int | None) -> TraitLevel | None:
        """The level of this cost, if there is one. A trait with one level needs no cost named."""
        if cost is None and len(self.levels) == 1:
            return self.levels[0]
        return next((level for level in self.levels if level.cost == cost), None)


@model
class Background:
    """Where a character comes from. It costs nothing."""

    background: Annotated[RowId, "Its id. Its rule's id is this with `background-` in front."]
    name: Annotated[RowName, "Its name."]
    text: Annotated[Prose, "What it does."] = ""
    races: Races = ()
    conflicts: Conflicts = ()
    requirements: Needs = TraitRequirements()
    barred_perks: BarredPerks = ()
    choice: Annotated[TraitChoice | None, "What the player must name."] = None
    start: Annotated[StartingChanges, "What it changes at creation."] = StartingChanges()
    ruling: Ruling = None
    gm_notes: GmNotes = None
    effects: Effects = ()
