"""Fallout: making a character."""

from wasteland_engine.fallout.creation import glossary
from wasteland_engine.fallout.creation.content import READY_MADE
from wasteland_engine.fallout.creation.operations import check_character, create_character, creation_options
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
    tables=tuple(READY_MADE.tables()),
    operations=(
        Operation(create_character, _BUILD),
        Operation(creation_options, {"race": "GHOUL", "traits": [{"trait": "tech-wizard"}]}, query=True),
        Operation(
            check_character, {"character": {"race": "DOG", "armor": {"catalogId": "power-armor"}}}, query=True
        ),
    ),
)
