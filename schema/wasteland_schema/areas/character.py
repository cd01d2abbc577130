"""Fallout: the character sheet, and the tables behind it."""

from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.sheet.operations import character_sheet
from wasteland_schema.rows import Area, Operation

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
    glossaries=(
        glossary,
        BASE_GAME.perk_rules,
        BASE_GAME.background_rules,
        BASE_GAME.trait_rules,
        BASE_GAME.technique_rules,
    ),
    operations=(Operation(character_sheet, example={"character": _IAN}, query=True),),
)
