"""Treating wounds and injuries. Healing by rest belongs to the passing of time."""

from wasteland_engine.fallout.healing.treatment import heal

__all__ = ["heal"]
