"""Attacks, bursts and throws.

An attack is a chain of small steps, of which only the last two change anyone: `plan` (legality and the
figures of the roll), `course` (the small dice), `strikes` (who meets which damage dice), `wounds` and
`aftermath`. The odds share the first three.
"""

from wasteland_engine.fallout.combat.operations import (
    AttackInput,
    AttackResult,
    BurstInput,
    BurstResult,
    ThrowInput,
    ThrowResult,
    attack,
    burst,
    throw,
)
from wasteland_engine.fallout.combat.orders import Cover, Technique
from wasteland_engine.fallout.combat.plan import AttackOutcome
from wasteland_engine.fallout.combat.survey import LineOfFireInput, LineOfFireResult, line_of_fire
from wasteland_engine.fallout.combat.tables import Aim

__all__ = [
    "Aim",
    "AttackInput",
    "AttackOutcome",
    "AttackResult",
    "BurstInput",
    "BurstResult",
    "Cover",
    "LineOfFireInput",
    "LineOfFireResult",
    "Technique",
    "ThrowInput",
    "ThrowResult",
    "attack",
    "burst",
    "line_of_fire",
    "throw",
]
