"""Fallout: attacks, bursts and throws."""

from wasteland_engine.fallout import combat
from wasteland_engine.fallout.combat import glossary, rules, tables
from wasteland_engine.fallout.combat.critical_tables import CRITICALS
from wasteland_engine.fallout.combat.fumble_table import FUMBLES
from wasteland_schema.rows import Area, Operation, Table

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
    glossaries=(glossary, rules),
    operations=(
        Operation(combat.attack, SHOT),
        Operation(combat.burst, SHOT),
        Operation(combat.throw, THROW),
        Operation(combat.line_of_fire, SHOT | {"bystanders": [{"position": {"x": 4, "y": 0.4}}]}, query=True),
    ),
    tables=(
        Table("aims", "What aiming at each part of the body does.", tables.AIMS.values()),
        Table("lighting", "What each kind of light does to an attack.", tables.LIGHTING.values()),
        Table("accurate-ranges", "The accurate range of each score of Perception.", tables.ACCURATE_RANGES),
        Table("stance-modifiers", "What each stance does to attacks.", tables.STANCES.values()),
        *(
            Table(f"{aim.label}-criticals", f"The results of a critical hit to the {aim.label}.", rows)
            for aim, rows in CRITICALS.items()
        ),
        Table("fumbles", "The results of a critical miss, for each kind of weapon.", FUMBLES),
        Table("strays", "Where each round of a burst that missed goes.", tables.STRAYS),
        Table("scatter", "Where a throw that missed comes down.", tables.SCATTERS),
    ),
)
