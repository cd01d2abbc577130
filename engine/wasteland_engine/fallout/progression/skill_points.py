"""What a skill's next step costs, and buying it."""

from typing import Annotated, NamedTuple

from wasteland_engine.core.glossary import Rule
from wasteland_engine.core.model import evolve, model
from wasteland_engine.core.prose import count
from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.lasting import change_for_good
from wasteland_engine.fallout.character.sheet import MAX_SKILL, KnownSkill
from wasteland_engine.fallout.character.skills import SKILL_NAMES
from wasteland_engine.fallout.progression import glossary
from wasteland_engine.fallout.terms import Skill


@model
class SkillCost:
    """The price of one step of a skill, in a band of values."""

    up_to: Annotated[int, "The highest value that is bought at this price."]
    cost: Annotated[int, "Skill points for +1."]
    tagged_cost: Annotated[int, "Skill points for one step of a tagged skill."]
    tagged_gain: Annotated[int, "What that step adds."] = 1


SKILL_COSTS = (
    SkillCost(up_to=100, cost=1, tagged_cost=1, tagged_gain=2),
    SkillCost(up_to=125, cost=1, tagged_cost=1),
    SkillCost(up_to=150, cost=2, tagged_cost=2),
    SkillCost(up_to=175, cost=3, tagged_cost=2),
    SkillCost(up_to=200, cost=3, tagged_cost=3),
    SkillCost(up_to=300, cost=4, tagged_cost=3),
    SkillCost(up_to=MAX_SKILL, cost=5, tagged_cost=4),
)


class Step(NamedTuple):
    """Skill points paid, and what the skill rises by."""

    cost: int
    gain: int


def next_step(value: int, *, tagged: bool) -> Step | None:
    """None for a skill that is as high as a sheet can hold."""
    for band in SKILL_COSTS:
        if value < band.up_to:
            return Step(band.tagged_cost, band.tagged_gain) if tagged else Step(band.cost, 1)
    return None


def skill_entry(actor: Actor, skill: Skill) -> KnownSkill:
    """The sheet's entry for a skill, or the one that it would get."""
    return actor.profile.known_skills.get(skill) or KnownSkill(skill=skill)


def write_skill(actor: Actor, entry: KnownSkill) -> None:
    """Put an entry on the sheet, in the place of that skill's old one if it had one."""
    entries = actor.profile.known_skills | {entry.skill: entry}
    change_for_good(actor, skills=tuple(entries.values()))


def buy_skill(actor: Actor, skill: Skill, points: int, rule: Rule) -> int:
    """Raise a skill as far as these points go, and return how many that took."""
    entry, before = skill_entry(actor, skill), actor.profile.lasting_skill(skill)
    actor.trace.budget.spend_work(min(points, MAX_SKILL - before))
    value, spent = before, 0
    while (step := next_step(value, tagged=entry.tagged)) and spent + step.cost <= points:
        value, spent = value + step.gain, spent + step.cost
    name = SKILL_NAMES[skill]
    if spent:
        write_skill(actor, evolve(entry, value=value))
        text = f"raises {name} from {before} to {value}, for {count(spent, 'skill point')}"
    else:
        text = f"cannot raise {name} from {before} with {count(points, 'skill point')}"
    actor.event(glossary.SKILL_RAISED, rule, text, value - before)
    return spent
