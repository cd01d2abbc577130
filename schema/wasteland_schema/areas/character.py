"""Fallout: the tables that describe a character."""

from wasteland_engine.fallout.character import glossary, perks
from wasteland_engine.fallout.character.conditions import CONDITIONS
from wasteland_engine.fallout.character.races import RACES
from wasteland_engine.fallout.character.skills import SKILLS
from wasteland_schema.rows import Area, Table

AREA = Area(
    game="fallout",
    title="Characters",
    glossaries=(glossary, perks),
    tables=(
        Table("races", "What each race adds to a character.", RACES.values()),
        Table("skills", "Where each skill starts.", SKILLS),
        Table("perks", "All 95 perks, with their requirements and effects.", perks.PERKS.values()),
        Table("conditions", "The states that a character can be in.", CONDITIONS.values()),
    ),
)
