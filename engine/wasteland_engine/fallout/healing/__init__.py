"""Treating wounds and injuries. Healing by rest belongs to the passing of time."""

from wasteland_engine.fallout.healing.request import HealInput, HealResult
from wasteland_engine.fallout.healing.tables import Treatment
from wasteland_engine.fallout.healing.treatment import heal

__all__ = ["HealInput", "HealResult", "Treatment", "heal"]
