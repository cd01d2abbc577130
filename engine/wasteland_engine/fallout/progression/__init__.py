"""Experience, levels, skill points and perks."""

from wasteland_engine.fallout.progression.levelling import level_up
from wasteland_engine.fallout.progression.options import level_up_options

__all__ = ["level_up", "level_up_options"]
