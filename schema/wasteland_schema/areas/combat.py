"""Fallout: attacks, bursts and throws."""

from wasteland_engine.fallout.combat import glossary, staged
from wasteland_engine.fallout.combat.operations import attack, burst, line_of_fire, throw
from wasteland_engine.fallout.map import glossary as map_glossary
from wasteland_schema.rows import Area, Operation

_GUNNER = {
    "name": "Ian",
    "skills": [{"skill": "SMALL_GUNS", "value": 80}],
    "weapon": {"catalogId": "10mm-smg", "loaded": 30},
}
_GRENADIER = {
    "name": "Ian",
    "skills": [{"skill": "THROWING", "value": 70}],
    "weapon": {"catalogId": "frag-grenade", "quantity": 2},
}
_RAIDER = {"name": "Raider", "armor": {"catalogId": "leather-jacket"}}

SHOT = {"attacker": _GUNNER, "target": _RAIDER, "distance": 8}
THROW = {"attacker": _GRENADIER, "target": _RAIDER, "distance": 8}

AREA = Area(
    game="fallout",
    title="Combat",
    glossaries=(glossary, map_glossary),
    operations=(
        Operation(attack, SHOT, stages=staged.attack),
        Operation(burst, SHOT, stages=staged.burst),
        Operation(throw, THROW, stages=staged.throw),
        Operation(line_of_fire, SHOT | {"bystanders": [{"position": {"x": 4, "y": 0.4}}]}, query=True),
    ),
)
