"""A Fallout character, and what every rule needs to know about one or do to one."""

from wasteland_engine.fallout.character.afflictions import Poison, PoisonKind
from wasteland_engine.fallout.character.conditions import Condition
from wasteland_engine.fallout.character.sheet import (
    Attributes,
    Character,
    DailyUse,
    HeldPerk,
    KnownSkill,
    Stats,
)

__all__ = [
    "Attributes",
    "Character",
    "Condition",
    "DailyUse",
    "HeldPerk",
    "KnownSkill",
    "Poison",
    "PoisonKind",
    "Stats",
]
