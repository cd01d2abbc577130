"""Fallout: whole fights. Those of its operations that take or give steps are in `fight/`."""

from wasteland_engine.fallout.fight import glossary
from wasteland_engine.fallout.fight.encounters.operations import build_encounter
from wasteland_engine.fallout.fight.operations import end_fight, start_fight
from wasteland_engine.fallout.fight.simulation.operations import simulate_fight
from wasteland_schema.rows import Area, Operation

_SETUP = {
    "characters": [
        {"ref": "ian", "name": "Ian", "team": "party", "position": {"x": 0, "y": 0},
         "skills": [{"skill": "SMALL_GUNS", "value": 80}], "weapon": {"catalogId": "10mm-smg", "loaded": 30}},
        {"ref": "raider", "name": "Raider", "team": "khans", "position": {"x": 6, "y": 0},
         "skills": [{"skill": "MELEE_WEAPONS", "value": 70}], "weapon": {"catalogId": "knife"}},
    ],
    "map": {"walls": [{"from": {"x": 4.5, "y": -1}, "to": {"x": 4.5, "y": 1}, "kind": "HALF_COVER"}]},
}  # fmt: skip
_ORDER = [
    {"ref": "ian", "initiative": 22, "sequence": 10},
    {"ref": "raider", "initiative": 14, "sequence": 10},
]
_ENCOUNTER = {
    "party": [{"level": 3, "weapon": {"catalogId": "10mm-smg"}}],
    "difficulty": "trivial",
    "creatures": ["mantis"],
    "mostOpponents": 1,
}
FIGHT = {**_SETUP, "order": _ORDER, "round": 1, "turn": "ian"}

AREA = Area(
    game="fallout",
    title="Fights",
    glossaries=(glossary,),
    operations=(
        Operation(start_fight, _SETUP),
        Operation(end_fight, {"fight": FIGHT, "winner": "party"}),
        Operation(simulate_fight, _SETUP | {"runs": 3}, query=True),
        Operation(build_encounter, _ENCOUNTER),
    ),
    are_steps=False,
)
