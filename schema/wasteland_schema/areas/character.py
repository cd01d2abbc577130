"""Fallout: the character sheet, and the tables behind it."""

from wasteland_engine.fallout.character import glossary, perks
from wasteland_engine.fallout.character.conditions import CONDITIONS
from wasteland_engine.fallout.character.races import RACES
from wasteland_engine.fallout.character.skills import SKILLS
from wasteland_engine.fallout.overview import character_sheet
from wasteland_schema.rows import Area, Operation, Table

_IAN = {
    "name": "Ian",
    "level": 3,
    "attributes": {"perception": 8, "agility": 7},
    "skills": [{"skill": "SMALL_GUNS", "value": 80, "tagged": True}],
    "armor": {"catalogId": "leather-jacket"},
    "weapon": {"catalogId": "10mm-smg"},
}

AREA = Area(
    game="fallout",
    title="Characters",
    glossaries=(glossary, perks),
    operations=(Operation(character_sheet, example={"character": _IAN}, query=True),),
    tables=(
        Table("races", "What each race adds to a character.", RACES.values()),
        Table("skills", "Where each skill starts.", SKILLS),
        Table("perks", "All 95 perks, with their requirements and effects.", perks.PERKS.values()),
        Table("conditions", "The states that a character can be in.", CONDITIONS.values()),
    ),
)
