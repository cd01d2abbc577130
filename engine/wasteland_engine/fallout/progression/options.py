"""`levelUpOptions`: everything that a level-up screen shows."""

from typing import Annotated

from wasteland_engine.core.envelope import Result
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import model
from wasteland_engine.core.prose import count
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.character.perk_types import Perk, PerkChoice
from wasteland_engine.fallout.character.perks import PERKS
from wasteland_engine.fallout.character.skills import SKILL_NAMES
from wasteland_engine.fallout.gear import CHEMS, resolve_weapon
from wasteland_engine.fallout.progression.experience import experience_of, experience_to_next
from wasteland_engine.fallout.progression.levelling import LevelUpInput, advance
from wasteland_engine.fallout.progression.requirements import (
    UnmetRequirement,
    choices_made,
    clashes,
    free_slots,
    ranks_held,
    unmet_requirements,
)
from wasteland_engine.fallout.progression.skill_points import next_step, skill_entry
from wasteland_engine.fallout.progression.taking_perks import REQUIRED_CHOICES
from wasteland_engine.fallout.terms import Skill

_WORK_PER_PERK = 25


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
class LevelUpOptionsResult(Result):
    """What a character could buy next, once it has every level that it has earned."""

    level: Annotated[int, "Its level by then."]
    levels_gained: Annotated[int, "How many levels `levelUp` would grant."]
    experience: Annotated[int, "Its experience by then."]
    experience_to_next: Annotated[
        int | None, "Experience still lacking for the next level; null at the highest."
    ]
    unspent_skill_points: Annotated[int, "Skill points that it would have left."]
    perk_slots: Annotated[int, "Perk slots that it would have free."]
    skills: Annotated[tuple[SkillOption, ...], "Every skill."]
    perks: Annotated[tuple[PerkOption, ...], "Every perk, by level and then by name."]


def level_up_options(request: LevelUpOptionsInput, budget: Budget | None = None) -> LevelUpOptionsResult:
    """List each skill's next cost, and each perk with what bars it.

    It takes what `levelUp` takes, and answers for the character that `levelUp` would return. Send the
    choices made so far to redraw a level-up screen; nothing is changed.
    """
    trace = Trace(request, budget)
    actor = enlist_one(trace, request.character)
    advance(actor, request)
    skills = tuple(_skill_option(actor, skill) for skill in Skill)
    perks = tuple(_perk_option(actor, row) for row in PERKS.values())
    sheet, slots = actor.sheet, free_slots(actor)
    summary = (
        f"At level {sheet.level}, {actor.name} has {count(sheet.unspent_skill_points, 'skill point')} and "
        f"{count(slots, 'perk slot')}, with {count(sum(perk.available for perk in perks), 'perk')} on offer."
    )
    return LevelUpOptionsResult(
        **trace.close(summary),
        level=sheet.level,
        levels_gained=sheet.level - request.character.level,
        experience=experience_of(actor, request.rules),
        experience_to_next=experience_to_next(actor, request.rules),
        unspent_skill_points=sheet.unspent_skill_points,
        perk_slots=slots,
        skills=skills,
        perks=perks,
    )


def _skill_option(actor: Actor, skill: Skill) -> SkillOption:
    value, tagged = actor.profile.lasting_skill(skill), skill_entry(actor, skill).tagged
    step = next_step(value, tagged=tagged)
    return SkillOption(
        skill=skill,
        name=SKILL_NAMES[skill],
        value=value,
        known=skill in actor.profile.known_skills,
        tagged=tagged,
        next_cost=step.cost if step else None,
        next_value=value + step.gain if step else None,
        affordable=step is not None and step.cost <= actor.sheet.unspent_skill_points,
    )


def _perk_option(actor: Actor, row: Perk) -> PerkOption:
    actor.trace.budget.spend_work(_WORK_PER_PERK)
    unmet = unmet_requirements(actor, row)
    return PerkOption(
        perk=row.perk,
        name=row.name,
        text=row.text,
        level=row.level,
        rank=ranks_held(actor, row.perk),
        ranks=None if row.ranks_per_choice else row.ranks,
        available=not unmet,
        unmet=tuple(unmet),
        choice=row.choice,
        choice_required=row.choice in REQUIRED_CHOICES,
        choices=tuple(
            choice
            for choice in dict.fromkeys(_candidates(actor, row))
            if not any(clashes(actor, row, choice))
        ),
    )


def _candidates(actor: Actor, row: Perk) -> list[str]:
    sheet = actor.sheet
    if row.requirements.perk:
        return choices_made(actor, row.requirements.perk)
    if row.choice is PerkChoice.WEAPON:
        carried = (sheet.weapon, sheet.offhand_weapon, sheet.backpack_weapon)
        return [resolve_weapon(weapon).name for weapon in carried if weapon]
    if row.choice is PerkChoice.SKILL:
        return [skill.value for skill in Skill]
    return list(CHEMS) if row.choice is PerkChoice.CHEM else []
