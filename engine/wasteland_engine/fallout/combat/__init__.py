"""Attacks, bursts and throws.

An attack is a chain of small steps, of which only the last two change anyone: `plan` (legality and the
figures of the roll), `course` (the small dice), `strikes` (who meets which damage dice), `wounds` and
`aftermath`. The odds share the first three.
"""

from wasteland_engine.fallout.combat.operations import (
    AttackInput,
    BurstInput,
    ThrowInput,
    attack,
    burst,
    throw,
)
from wasteland_engine.fallout.combat.survey import line_of_fire
from wasteland_engine.fallout.combat.tables import Aim

__all__ = ["Aim", "AttackInput", "BurstInput", "ThrowInput", "attack", "burst", "line_of_fire", "throw"]
