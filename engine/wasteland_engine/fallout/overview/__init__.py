"""The character sheet. It gathers what the other areas work out, and holds no rule of its own."""

from wasteland_engine.fallout.overview.whole_sheet import character_sheet

__all__ = ["character_sheet"]
