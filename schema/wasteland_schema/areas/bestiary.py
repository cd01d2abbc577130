"""Fallout: the bestiary's creatures."""

from wasteland_engine.fallout.bestiary import glossary
from wasteland_engine.fallout.bestiary.operations import spawn
from wasteland_schema.rows import Area, Operation

AREA = Area(
    game="fallout",
    title="The bestiary",
    glossaries=(glossary,),
    operations=(Operation(spawn, {"creature": "traveller", "count": 2, "team": "bandits"}),),
)
