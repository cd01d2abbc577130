"""A pet's levels, which it gains with its trainer or in its trainer's place."""

from typing import Final

from wasteland_engine.core.glossary import INVALID_TARGET
from wasteland_engine.fallout.character.action_points import require_alive
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.progression import experience
from wasteland_engine.fallout.progression.glossary import LEVEL_UNAVAILABLE, PET_LEVELS
from wasteland_engine.fallout.types import RuleSwitches, Skill

LEAST_TAMING_SKILL: Final = 60
_SKILL_PER_LEVEL: Final = 20
_UNLIMITED_ABOVE: Final = 280


def require_own_pet(trainer: Combatant, pet: Combatant) -> None:
    if trainer.pet != pet.ref or not pet.has("tamed"):
        raise trainer.refusal(
            INVALID_TARGET, "not-its-pet", PET_LEVELS, "{target} is not {subject}'s pet", target=pet.name
        )
    require_alive(pet)


def keep_pace(trainer: Combatant, pet: Combatant, levels: int, rules: RuleSwitches) -> None:
    """Give a pet the levels that its trainer has just gained, as far as the trainer's skill allows."""
    for _ in range(min(levels, _highest_level(trainer) - pet.sheet.level)):
        _raise(pet, rules)


def give_level(trainer: Combatant, pet: Combatant, rules: RuleSwitches) -> None:
    """The trainer gives up the level that it has earned, and falls back to half way there."""
    code, level = LEVEL_UNAVAILABLE, trainer.sheet.level
    least, next_least = (
        experience.least_for(trainer, level, rules),
        experience.least_for(trainer, level + 1, rules),
    )
    if (held := experience.experience_of(trainer, rules)) < next_least:
        facts = {"required": next_least, "available": held}
        raise trainer.refusal(
            code,
            "not-earned",
            PET_LEVELS,
            "a level takes {required:,} XP; {subject} has {available:,}",
            **facts,
        )
    if pet.sheet.level >= (highest := _highest_level(trainer)):
        facts = {"required": pet.sheet.level + 1, "available": highest}
        raise trainer.refusal(
            code, "pet-at-highest", PET_LEVELS, "{subject} can train a pet only to level {available}", **facts
        )
    experience.change_experience(trainer, (least + next_least) // 2 - held, rules, PET_LEVELS)
    _raise(pet, rules)


def _highest_level(trainer: Combatant) -> int:
    skill, limit = trainer.figures.lasting_skill(Skill.ANIMAL_TRAINING), trainer.trace.budget.limits.level
    steps = -(-max(0, skill - LEAST_TAMING_SKILL) // _SKILL_PER_LEVEL)
    return limit if skill > _UNLIMITED_ABOVE else min(1 + steps, limit)


def _raise(pet: Combatant, rules: RuleSwitches) -> None:
    creature = pet.figures.creature
    experience.gain_level(pet, learns=not (creature and creature.mindless))
    pet.experience = None  # so that it is the least for the new level
    pet.experience = experience.experience_of(pet, rules)
