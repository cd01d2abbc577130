"""Fallout: making a character."""

from wasteland_engine.fallout.creation import glossary
from wasteland_engine.fallout.creation.operations import create_character
from wasteland_schema.rows import Area, Operation

_BUILD = {
    "name": "Mara",
    "attributes": {"perception": 7, "endurance": 6, "agility": 7},
    "backgrounds": [{"background": "raider"}],
    "traits": [{"trait": "fast-shot", "cost": 2}, {"trait": "bad-criticals"}],
    "skills": [
        {"skill": "SMALL_GUNS", "tagged": True},
        {"skill": "EVASION", "tagged": True},
        {"skill": "SNEAK", "tagged": True},
        {"skill": "FIRST_AID"},
    ],
    "perks": [{"perk": "bonus-move"}],
    "purchases": [{"catalogId": "colt-10mm-pistol"}, {"catalogId": "10mm"}, {"catalogId": "leather-jacket"}],
}

AREA = Area(
    game="fallout",
    title="Making a character",
    glossaries=(glossary,),
    operations=(Operation(create_character, _BUILD),),
)
