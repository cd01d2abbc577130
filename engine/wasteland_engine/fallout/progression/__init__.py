"""Experience, levels, skill points and perks."""

from wasteland_engine.fallout.progression.levelling import (
    LevelUpInput,
    LevelUpResult,
    PerkPick,
    SkillSpending,
    level_up,
)
from wasteland_engine.fallout.progression.options import (
    LevelUpOptionsInput,
    LevelUpOptionsResult,
    level_up_options,
)

__all__ = [
    "LevelUpInput",
    "LevelUpOptionsInput",
    "LevelUpOptionsResult",
    "LevelUpResult",
    "PerkPick",
    "SkillSpending",
    "level_up",
    "level_up_options",
]
