"""A Fallout character, and what every rule needs to know about one or do to one."""

from wasteland_engine.fallout.character.afflictions import Addiction, ChemDose, Radiation
from wasteland_engine.fallout.character.conditions import Condition
from wasteland_engine.fallout.character.sheet import Character, Stats

__all__ = ["Addiction", "Character", "ChemDose", "Condition", "Radiation", "Stats"]
