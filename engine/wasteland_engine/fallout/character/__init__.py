"""A Fallout character, and what every rule needs to know about one or do to one."""

from wasteland_engine.fallout.character.afflictions import (
    Addiction,
    ChemDose,
    ChemPhase,
    Poison,
    PoisonKind,
    Radiation,
    RadiationExposure,
    RadiationZone,
)
from wasteland_engine.fallout.character.conditions import Cloud, Condition
from wasteland_engine.fallout.character.sheet import (
    Attributes,
    Character,
    DailyUse,
    HeldPerk,
    KnownSkill,
    Stats,
)

__all__ = [
    "Addiction",
    "Attributes",
    "Character",
    "ChemDose",
    "ChemPhase",
    "Cloud",
    "Condition",
    "DailyUse",
    "HeldPerk",
    "KnownSkill",
    "Poison",
    "PoisonKind",
    "Radiation",
    "RadiationExposure",
    "RadiationZone",
    "Stats",
]
