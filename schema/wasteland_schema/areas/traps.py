"""Fallout: traps, mines and charges."""

from wasteland_engine.fallout import world
from wasteland_engine.fallout.world import timers, trap_glossary
from wasteland_schema.rows import Area, Operation, Table

_SAPPER = {"name": "Vic", "skills": [{"skill": "TRAPS", "value": 110}]}
_AT_A_MINE = {"character": _SAPPER, "trap": {"catalogId": "claymore"}}

AREA = Area(
    game="fallout",
    title="Traps",
    glossaries=(trap_glossary,),
    operations=(
        Operation(
            world.notice_trap,
            {"characters": [_SAPPER], "trap": {"catalogId": "spike-pit"}, "searching": True},
        ),
        Operation(world.disarm_trap, _AT_A_MINE),
        Operation(world.avoid_trap, _AT_A_MINE),
        Operation(world.set_trap, {"character": _SAPPER, "trap": {"catalogId": "dynamite"}, "timer": 3}),
        Operation(world.trigger_trap, _AT_A_MINE),
    ),
    tables=(Table("timers", "The d12 for a charge that was set badly.", timers.TIMER_ROWS),),
)
