"""The public types of experience, levels and reputation."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.envelope import Name, Ref, Request, Result
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.model import Among, Choice, Length, Limited, Range, model
from wasteland_engine.core.text import say
from wasteland_engine.fallout.character.types import (
    MAX_EXPERIENCE,
    MAX_FIGURE,
    MAX_TRAITS,
    Advance,
    Advances,
    Character,
    HeldBackground,
    HeldTrait,
    Others,
    Party,
)
from wasteland_engine.fallout.tables.character import PerkChoice
from wasteland_engine.fallout.tables.loot import LootQuality
from wasteland_engine.fallout.tables.progression import FameRank, KarmaRank, ReportGrade
from wasteland_engine.fallout.types import DEFAULT_SWITCHES, Attribute, RuleSwitches, Skill

ExperienceToNext = Annotated[int | None, "Experience still lacking for the next level; null at the highest."]


class RequirementKind(Choice):
    """What sort of thing a perk asks for. `MAXIMUM` means that it has nothing left to raise."""

    SLOT = auto()
    TRAIT = auto()
    RANKS = auto()
    MAXIMUM = auto()
    CHOICE = auto()
    RACE = auto()
    RACE_CAP = auto()
    LEVEL = auto()
    ATTRIBUTE = auto()
    ATTRIBUTE_BELOW = auto()
    SKILL = auto()
    KARMA = auto()
    PERK = auto()


@model
class UnmetRequirement:
    """One reason for which a perk cannot be taken."""

    kind: Annotated[RequirementKind, "What sort of reason it is."]
    text: Annotated[str, "The reason for people, such as 'needs Agility 6, has 5'. It may be reworded."]
    attribute: Annotated[Attribute | None, "The attribute concerned."] = None
    skills: Annotated[tuple[Skill, ...], "The skill concerned, or several if any one of them would do."] = ()
    perk: Annotated[str | None, "The perk that must be taken first."] = None
    required: Annotated[int | None, "The figure to reach, or the one to stay below."] = None
    available: Annotated[int | None, "The character's figure."] = None


@model
class SkillSpending:
    """Skill points to put into one skill."""

    skill: Annotated[Skill, "The skill."]
    points: Annotated[int, Range(0, MAX_FIGURE), "The most to spend on it. What buys no whole step is kept."]


@model
class PerkPick:
    """One rank of a perk to take."""

    perk: Annotated[str, Among(("perks",)), "Its id."]
    choice: Annotated[Name | None, "The weapon, skill, chem or animal, for a perk that is taken for one."] = (
        None
    )


@model
class LevelUpInput(Request):
    """A character, the experience that it has earned, and what it buys."""

    character: Annotated[Character, "The character."]
    experience_gained: Annotated[int, Range(0, MAX_EXPERIENCE), "Experience points to add first."] = 0
    skill_points: Annotated[
        tuple[SkillSpending, ...],
        Length(0, 200),
        "Points to spend once the levels are gained. Repeats add up.",
    ] = ()
    perks: Annotated[
        tuple[PerkPick, ...], Length(0, 100), "Perks to take next, in order, one rank an entry."
    ] = ()
    rules: Annotated[RuleSwitches, "The optional rules."] = DEFAULT_SWITCHES
    advances: Annotated[Advances, "Advances to spend after the perks, in order."] = ()
    traits: Annotated[
        tuple[HeldTrait, ...] | None,
        Length(0, MAX_TRAITS),
        "With Mutate! among the `perks`, all its traits from then on.",
    ] = None
    pet: Annotated[Character | None, "The character's pet, which gains a level with each that it does."] = (
        None
    )
    give_level_to_pet: Annotated[
        bool, "Whether the pet gets the level that has been earned, and the character falls back to half way."
    ] = False

    def __post_init__(self) -> None:
        if self.give_level_to_pet and self.pet is None:
            raise InvalidInput.at("/pet", say("send the `pet` that is to get the level"))


@model
class LevelUpResult(Result):
    """The character, advanced."""

    character: Annotated[
        Character, "The character afterwards. Its experience and maximum hit points are written."
    ]
    levels_gained: Annotated[int, "How many levels it went up."]
    perk_slots: Annotated[int, "Perk slots that are still free."]
    experience_to_next: ExperienceToNext
    pet: Annotated[Character | None, "The pet afterwards, if it was sent."] = None


@model
class LevelUpOptionsInput(LevelUpInput):
    """A character, and any choices that its player has pencilled in so far."""


@model
class SkillOption:
    """A skill, and the price of raising it."""

    skill: Annotated[Skill, "The skill."]
    name: Annotated[str, "Its name for people."]
    value: Annotated[int, "Its value, without temporary changes."]
    known: Annotated[bool, "Whether it is on the sheet."]
    tagged: Annotated[bool, "Whether it is tagged."]
    next_cost: Annotated[int | None, "Skill points for its next step; null if it can go no higher."]
    next_value: Annotated[int | None, "Its value after that step."]
    affordable: Annotated[bool, "Whether the points in hand would buy that step."]
    reasons: Annotated[
        tuple[str, ...], "With `knownSkillLimit`, why it cannot be learnt, for people. They may be reworded."
    ] = ()


@model
class PerkOption:
    """A perk, and whether the character may take it next."""

    perk: Annotated[str, "Its id."]
    name: Annotated[str, "Its name."]
    text: Annotated[str, "What it does."]
    level: Annotated[int, "The least level at which it can be taken."]
    rank: Annotated[int, "The ranks that the character has."]
    ranks: Annotated[int | None, "The most ranks that it can have; null for no limit."]
    available: Annotated[bool, "Whether `levelUp` would grant it: nothing is unmet."]
    unmet: Annotated[tuple[UnmetRequirement, ...], "Everything that stands in the way."]
    choice: Annotated[PerkChoice | None, "What its `choice` names, if it has one."]
    choice_required: Annotated[bool, "Whether it cannot be taken without a `choice`."]
    choices: Annotated[
        tuple[str, ...],
        "Choices to offer. For weapons these are the ones carried, and any other name will do.",
    ]


@model
class AdvanceCount:
    """The advances of one skill."""

    skill: Annotated[Skill, "The skill."]
    earned: Annotated[int, "How many its value has earned."]
    unspent: Annotated[int, "How many of those are still to spend."]


AdvanceCounts = Annotated[tuple[AdvanceCount, ...], "The advances of each skill that can earn it any."]


@model
class AdvanceOption:
    """Something that an advance can buy, and whether the character may take it next."""

    advance: Annotated[Advance, "The entry to send."]
    name: Annotated[str, "Its name for people."]
    skill: Annotated[Skill, "The skill whose advance it takes."]
    available: Annotated[bool, "Whether it would be granted."]
    reasons: Annotated[tuple[str, ...], "What bars it, for people. They may be reworded."]


@model
class LevelUpOptionsResult(Result):
    """What a character could buy next, once it has every level that it has earned."""

    level: Annotated[int, "Its level by then."]
    levels_gained: Annotated[int, "How many levels `levelUp` would grant."]
    experience: Annotated[int, "Its experience by then."]
    experience_to_next: ExperienceToNext
    unspent_skill_points: Annotated[int, "Skill points that it would have left."]
    perk_slots: Annotated[int, "Perk slots that it would have free."]
    skills: Annotated[tuple[SkillOption, ...], "Every skill."]
    perks: Annotated[tuple[PerkOption, ...], "Every perk, by level and then by name."]
    advance_counts: AdvanceCounts = ()
    advances: Annotated[tuple[AdvanceOption, ...], "Everything that its race's advances can buy."] = ()


@model
class ReviseCharacterInput(Request):
    """A character, and what the GM gives it or takes away, in the order of these fields."""

    character: Annotated[Character, "The character."]
    backgrounds: Annotated[
        tuple[HeldBackground, ...] | None, Length(0, MAX_TRAITS), "All its backgrounds from now on."
    ] = None
    traits: Annotated[tuple[HeldTrait, ...] | None, Length(0, MAX_TRAITS), "All its traits from now on."] = (
        None
    )
    remove_perk: Annotated[PerkPick | None, "A rank to take away. With no `choice`, the last listed."] = None
    give_perk: Annotated[PerkPick | None, "A rank to give, whatever the perk requires."] = None
    rules: Annotated[RuleSwitches, "The optional rules."] = DEFAULT_SWITCHES


@model
class ReviseCharacterResult(Result):
    """The character, revised."""

    character: Annotated[Character, "The character afterwards."]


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
    slain: Annotated[Others, 'The enemies beaten. A `level` or a `creature` is enough: `{"level": 3}`.'] = ()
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


@model
class ChangeReputationInput(Request):
    """Deeds, as the GM weighs them. With no change, the result just names the ranks."""

    character: Annotated[Character, "Whose reputation it is."] = Character()
    karma_change: Annotated[int, Range(-10, 10), "Ranks of karma gained; negative for evil."] = 0
    fame_change: Annotated[int, Range(-20, 20), "Points of fame gained or lost."] = 0


@model
class ChangeReputationResult(Result):
    """A character's standing."""

    character: Annotated[Character, "The character, with its new `karma` and `fame`."]
    karma_rank: Annotated[KarmaRank, "What its karma is called."]
    fame_rank: Annotated[FameRank, "What its fame is called."]
