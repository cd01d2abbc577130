"""Fallout: time and hazards."""

from wasteland_engine.fallout import hazards
from wasteland_engine.fallout.hazards import glossary
from wasteland_engine.fallout.hazards.poison_levels import POISON_LEVELS
from wasteland_schema.rows import Area, Operation, Table

AREA = Area(
    game="fallout",
    title="Time and hazards",
    glossaries=(glossary,),
    operations=(
        Operation(hazards.poison_tick, {"character": {"name": "Ian", "poison": {"points": 7}}, "rounds": 3}),
    ),
    tables=(Table("poison-levels", "What each toxin does at each level.", POISON_LEVELS.values()),),
)
