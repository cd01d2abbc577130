"""The rows of the tables of a character: races, conditions, skills and perks."""

from enum import auto
from typing import Annotated

from wasteland_engine.core.model import Choice, Length, Limited, Range, model
from wasteland_engine.fallout.tables.cells import (
    PerkId,
    Prose,
    RowId,
    RowName,
    SomeRaces,
    TemperamentId,
)
from wasteland_engine.fallout.tables.effects import Effects
from wasteland_engine.fallout.tables.gear import ArmorWearer
from wasteland_engine.fallout.tables.weapons import WeaponKind
from wasteland_engine.fallout.types import (
    Attribute,
    AttributeAmounts,
    Race,
    Skill,
    SkillAmount,
    Stat,
    Thresholds,
)

_SkillAmounts = Annotated[tuple[SkillAmount, ...], Length(0, len(Skill))]


class Body(Choice):
    """How a race is built, which decides what heals it and what finds its weak points."""

    HUMANOID = auto()
    ROBOT = auto()
    BEAST = auto()


@model
class RaceCreation:
    """What a new character of a race may be."""

    minimums: Annotated[AttributeAmounts, "The least that is bought of each attribute. `caps` are the most."]
    points: Annotated[int, "What the seven bought attributes add up to."]
    known_skills: Annotated[int, "How many skills it can know."]
    skills: Annotated[
        tuple[Skill, ...],
        "The only skills that it can know, beside those that a background needs; empty for any.",
    ] = ()
    gm_approval: Annotated[bool, "Whether the GM must agree. It never makes a character illegal."] = False
    gm_notes: Annotated[str | None, "The part that only a GM can judge, which the engine leaves alone."] = (
        None
    )


@model
class RaceTraits:
    """One race's figures."""

    race: Annotated[Race, "The race."]
    body: Annotated[Body, "How it is built. Robots are immune to poison, radiation, gas and chems."]
    caps: Annotated[AttributeAmounts | None, "How far the Gain perks can raise each attribute."]
    levels_per_perk: Annotated[
        int | None, "A perk comes at level 1 and each multiple of this; null for never."
    ]
    hit_points: Annotated[int, "Added to maximum hit points."] = 0
    hit_points_per_level: Annotated[int, "Added to the hit points of each level."] = 0
    skill_rate: Annotated[int, "Added to the skill points of each level."] = 0
    small_guns: Annotated[int, "Added to the starting value of Small Guns."] = 0
    poison_resistance: Annotated[int, "Added to poison resistance."] = 0
    radiation_resistance: Annotated[int, "Added to radiation resistance."] = 0
    gas_contact: Annotated[int, "Resistance to gas on the skin."] = 0
    gas_inhaled: Annotated[int, "Resistance to gas breathed in."] = 0
    thresholds: Annotated[Thresholds, "Its natural damage thresholds."] = Thresholds()
    effects: Effects = ()
    wears: Annotated[ArmorWearer | None, "The build of the suits that fit it. Left out, none does."] = None
    weapon_kinds: Annotated[
        tuple[WeaponKind, ...] | None, "The only weapons that it can hold. Left out, it can hold any."
    ] = None
    uses_tools: Annotated[bool, "Whether it can use tools."] = True
    creation: Annotated[RaceCreation | None, "How one is made. Left out, no player's character can be."] = (
        None
    )


@model
class RaceVariant:
    """A tribe or a model of a race. On a character of another race it does nothing."""

    variant: Annotated[str, "Its id."]
    race: Annotated[Race, "Its race."]
    name: Annotated[str, "Its name."]
    text: Annotated[str, "How it differs."]
    usual: Annotated[bool, "Whether a new character of the race is this, unless it names another."] = False
    caps: Annotated[AttributeAmounts | None, "Its caps on attributes, in place of the race's."] = None
    effects: Effects = ()


@model
class ConditionKind:
    """A kind of condition."""

    kind: Annotated[RowId, "Its id."]
    state: Annotated[RowName, "The words for it after a name and 'is'."]
    text: Annotated[Prose, "What it means."] = ""
    stops_actions: Annotated[bool, "The character cannot act."] = False
    loses_own_armor_class: Annotated[bool, "The character has no AC of its own."] = False
    down: Annotated[bool, "The character lies on the ground: it gives no cover, and cannot be floored."] = (
        False
    )
    ends_with_fight: Annotated[bool, "`endFight` lifts it."] = False
    temperament: Annotated[
        TemperamentId | None, "How a character plays itself while under it, whatever its own."
    ] = None
    perk: Annotated[PerkId | None, "The perk that brings it on, and whose rule its effects cite."] = None
    effects: Effects = ()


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
    amount: Annotated[int, Range(-10_000, 10_000), "The points."]


@model
class PerkRequirements:
    """What a character needs, beside its level, to take a perk."""

    attributes: Annotated[AttributeAmounts | None, "The least score in each attribute."] = None
    attributes_below: Annotated[
        AttributeAmounts | None, "Attributes that must be below a score; 0 for any."
    ] = None
    skills: Annotated[_SkillAmounts, "The least value in each of these skills."] = ()
    any_skill: Annotated[_SkillAmounts, "The least value in at least one of these skills."] = ()
    races: Annotated[SomeRaces, "The only races that may take it; empty for any."] = ()
    barred_races: Annotated[SomeRaces, "Races that may not take it."] = ()
    good_karma: Annotated[bool, "Whether it needs a positive karma rank."] = False
    perk: Annotated[PerkId | None, "A perk that must be held already, with the same choice."] = None


@model
class Perk:
    """A perk: who may take it, and what each rank does."""

    perk: Annotated[RowId, "Its id. Its rule's id is this with `perk-` in front."]
    name: Annotated[RowName, "Its name."]
    level: Annotated[int, Limited("level", minimum=1), "The least level at which it can be taken."] = 1
    ranks: Annotated[int | None, Range(1, 100), "How often it can be taken; null for no limit."]
    text: Annotated[Prose, "What it does."] = ""
    requirements: Annotated[PerkRequirements, "What else it needs."] = PerkRequirements()
    choice: Annotated[PerkChoice | None, "What is chosen when it is taken."] = None
    ranks_per_choice: Annotated[bool, "Whether it can be taken afresh for each different choice."] = False
    raises: Annotated[Attribute | None, "The attribute that it raises by 1, up to the race's cap."] = None
    stat_bonuses: Annotated[
        tuple[StatAmount, ...], Length(0, len(Stat)), "What it adds to stats for good."
    ] = ()
    skill_bonuses: Annotated[_SkillAmounts, "What it adds to skills for good."] = ()
    thresholds: Annotated[Thresholds | None, "What it adds to damage thresholds."] = None
    amount: Annotated[
        int | None, Range(0, 10_000), "The main figure of what it does in some situation, or on request."
    ] = None
    ruling: Annotated[Prose | None, "What we decided where the book is silent."] = None
    gm_notes: Annotated[Prose | None, "The part that only a GM can judge, which the engine leaves alone."] = (
        None
    )
    effects: Effects = ()


@model
class SkillFormula:
    """A skill's starting value."""

    skill: Annotated[Skill, "The skill."]
    weights: Annotated[AttributeAmounts, "It starts at the sum of each attribute times its weight."]
    needs: Annotated[AttributeAmounts | None, "The least attributes with which it can be learnt."] = None


class Tactic(Choice):
    """A perk's way with enemies: Reviler, Diplomat, Briber, Kama Sutra Master and Deathclaw's Roar."""

    REVILE = auto()
    PARLEY = auto()
    BRIBE = auto()
    LURE = auto()
    ROAR = auto()


@model
class TacticRow:
    """Whom a tactic works on, and what decides it."""

    tactic: Annotated[Tactic, "The tactic."]
    perk: Annotated[str, "The perk that it takes."]
    condition: Annotated[str, "The condition that it puts on an enemy."]
    races: Annotated[tuple[Race, ...], "The races that it works on."]
    reach: Annotated[int | None, "How far it carries, in metres; null for no limit."] = None
    most_targets: Annotated[int | None, "How many it works on at once; null for no limit."] = None
    skill: Annotated[Skill | None, "The skill checked for each target; null if the user makes no check."] = (
        None
    )
    turncoat_above: Annotated[int | None, "A passed check above this total wins the enemy over."] = None
    endurance_dc: Annotated[int | None, "The Endurance DC that each target must beat to resist it."] = None


@model
class FateRow:
    """What a win against fate brings."""

    up_to: Annotated[int, "The highest face of the d10 that gives this row."]
    rerolls: Annotated[
        int, "How often the die is rolled again. The best new face stands; with none, the old."
    ]
