"""Time, and what harms or changes a character as it passes: poison, fire, acid, gas, radiation and chems."""

from wasteland_engine.fallout.hazards.poison import take_poison
from wasteland_engine.fallout.hazards.poison_tick import (
    Antidote,
    PoisonDose,
    PoisonTickInput,
    PoisonTickResult,
    poison_tick,
)

__all__ = ["Antidote", "PoisonDose", "PoisonTickInput", "PoisonTickResult", "poison_tick", "take_poison"]
