"""Where each skill starts, and the steps by which side bonuses grow."""

from typing import Annotated

from wasteland_engine.core.model import model
from wasteland_engine.fallout.character.formulas import Scores
from wasteland_engine.fallout.terms import AttributeAmounts, Skill

TAG_BONUS = 20


@model
class SkillFormula:
    """A skill's starting value."""

    skill: Annotated[Skill, "The skill."]
    weights: Annotated[AttributeAmounts, "It starts at the sum of each attribute times its weight."]


def _row(skill: Skill, **weights: int) -> SkillFormula:
    return SkillFormula(skill=skill, weights=AttributeAmounts(**weights))


SKILLS = (
    _row(Skill.SMALL_GUNS, perception=2, agility=2),
    _row(Skill.BIG_GUNS, perception=1, strength=2, agility=1),
    _row(Skill.ENERGY_WEAPONS, perception=2, agility=1, intelligence=1),
    _row(Skill.UNARMED, strength=3, agility=1),
    _row(Skill.MELEE_WEAPONS, strength=2, agility=2),
    _row(Skill.THROWING, strength=2, agility=2),
    _row(Skill.EVASION, agility=4),
    _row(Skill.FIRST_AID, perception=2, intelligence=2),
    _row(Skill.DOCTOR, intelligence=3, perception=1),
    _row(Skill.LOCKPICK, perception=2, intelligence=2),
    _row(Skill.TRAPS, perception=2, agility=1, intelligence=1),
    _row(Skill.SCIENCE, intelligence=4),
    _row(Skill.REPAIR, intelligence=3, endurance=1),
    _row(Skill.PILOT, perception=2, intelligence=1, endurance=1),
    _row(Skill.SNEAK, agility=3, perception=1),
    _row(Skill.STEAL, agility=2, intelligence=1, charisma=1),
    _row(Skill.SPEECH, charisma=3, intelligence=1),
    _row(Skill.BARTER, charisma=4),
    _row(Skill.GAMBLING, luck=4),
    _row(Skill.OUTDOORSMAN, perception=2, intelligence=1, endurance=1),
    _row(Skill.ANIMAL_TRAINING, charisma=2, intelligence=1, perception=1),
)
SKILL_NAMES = {skill: skill.label.title() for skill in Skill}
_WEIGHTS = {row.skill: row.weights.nonzero() for row in SKILLS}


def starting_value(skill: Skill, scores: Scores) -> int:
    """What the attributes alone give in a skill."""
    value = 0
    for attribute, weight in _WEIGHTS[skill]:
        value += scores[attribute] * weight
    return value


def bonus_steps(value: int) -> int:
    """How many steps of side bonus a known skill of this value gives."""
    if value >= 100:
        return 3 + (value - 100) // 20
    return 2 if value >= 75 else 1 if value >= 50 else 0
