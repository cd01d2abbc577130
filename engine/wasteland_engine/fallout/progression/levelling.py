"""`levelUp`: experience, levels, skill points and perks, in that order."""

from collections import Counter
from typing import Annotated

from wasteland_engine.core.envelope import Name, Request, Result
from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Among, Length, Range, model
from wasteland_engine.core.prose import count, listing
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.character.formulas import Stat
from wasteland_engine.fallout.character.lasting import write_stat
from wasteland_engine.fallout.character.perks import PERKS
from wasteland_engine.fallout.character.sheet import MAX_EXPERIENCE, MAX_FIGURE, Character
from wasteland_engine.fallout.character.skills import SKILL_NAMES
from wasteland_engine.fallout.progression import glossary
from wasteland_engine.fallout.progression.experience import (
    change_experience,
    experience_to_next,
    gain_earned_levels,
)
from wasteland_engine.fallout.progression.requirements import free_slots
from wasteland_engine.fallout.progression.skill_points import buy_skill
from wasteland_engine.fallout.progression.taking_perks import take_perk
from wasteland_engine.fallout.switches import DEFAULT_SWITCHES, RuleSwitches
from wasteland_engine.fallout.terms import Skill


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
        tuple[PerkPick, ...], Length(0, 100), "Perks to take last, in order, one rank an entry."
    ] = ()
    rules: Annotated[RuleSwitches, "The optional rules."] = DEFAULT_SWITCHES


@model
class LevelUpResult(Result):
    """The character, advanced."""

    character: Annotated[
        Character, "The character afterwards. Its experience and maximum hit points are written."
    ]
    levels_gained: Annotated[int, "How many levels it went up."]
    perk_slots: Annotated[int, "Perk slots that are still free."]
    experience_to_next: Annotated[
        int | None, "Experience still lacking for the next level; null at the highest."
    ]


def level_up(request: LevelUpInput, budget: Budget | None = None) -> LevelUpResult:
    """Add experience, gain every level that it allows, spend skill points and take perks. All or nothing."""
    trace = Trace(request, budget)
    actor = enlist_one(trace, request.character)
    deeds = advance(actor, request)
    to_next = experience_to_next(actor, request.rules)
    if not deeds:
        deeds.append(f"stays at level {actor.sheet.level}")
    outlook = "" if to_next is None else f"; {to_next:,} XP to level {actor.sheet.level + 1}"
    return LevelUpResult(
        **trace.close(f"{actor.name} {listing(deeds)}{outlook}."),
        character=actor.sheet,
        levels_gained=actor.sheet.level - request.character.level,
        perk_slots=free_slots(actor),
        experience_to_next=to_next,
    )


def advance(actor: Actor, request: LevelUpInput) -> list[str]:
    """Do all that the request asks, and return a phrase for each thing done."""
    write_stat(actor, Stat.MAX_HIT_POINTS, actor.max_hit_points)
    change_experience(actor, request.experience_gained, request.rules, glossary.EXPERIENCE_LEVELS)
    gain_earned_levels(actor, request.rules)
    raised = _spend_skill_points(actor, request.skill_points)
    taken = [
        take_perk(actor, PERKS[pick.perk], pick.choice, request.rules, f"/perks/{place}/choice")
        for place, pick in enumerate(request.perks)
    ]
    values = [f"{SKILL_NAMES[skill]} to {actor.profile.lasting_skill(skill)}" for skill in raised]
    deeds = {
        f"gains {request.experience_gained:,} XP": request.experience_gained,
        f"reaches level {actor.sheet.level}": actor.sheet.level > request.character.level,
        f"raises {listing(values)}": raised,
        f"takes {listing(taken)}": taken,
    }
    return [deed for deed, done in deeds.items() if done]


def _spend_skill_points(actor: Actor, spending: tuple[SkillSpending, ...]) -> list[Skill]:
    """Returns the skills that rose."""
    offers: Counter[Skill] = Counter()
    for entry in spending:
        offers[entry.skill] += entry.points
    offered, in_hand = offers.total(), actor.sheet.unspent_skill_points
    if offered > in_hand:
        detail = f"needs {count(offered, 'skill point')}, has {in_hand:,}"
        raise Refusal(
            glossary.NOT_ENOUGH_SKILL_POINTS,
            detail,
            glossary.SKILL_POINTS,
            required=offered,
            available=in_hand,
        )
    spent = {
        skill: buy_skill(actor, skill, points, glossary.SKILL_POINTS)
        for skill, points in offers.items()
        if points
    }
    actor.update(unspent_skill_points=in_hand - sum(spent.values()))
    return [skill for skill, points in spent.items() if points]
