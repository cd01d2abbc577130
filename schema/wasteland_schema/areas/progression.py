"""Fallout: levelling up."""

from wasteland_engine.fallout.progression import glossary
from wasteland_engine.fallout.progression.operations import level_up, level_up_options, revise_character
from wasteland_schema.rows import Area, Operation

_IAN = {
    "name": "Ian",
    "level": 2,
    "attributes": {"endurance": 6, "agility": 7, "luck": 6},
    "skills": [{"skill": "SMALL_GUNS", "value": 80, "tagged": True}],
}

AREA = Area(
    game="fallout",
    title="Levels and perks",
    glossaries=(glossary,),
    operations=(
        Operation(
            level_up,
            example={
                "character": _IAN,
                "experienceGained": 2200,
                "skillPoints": [{"skill": "SMALL_GUNS", "points": 15}],
                "perks": [{"perk": "toughness"}],
            },
        ),
        Operation(level_up_options, example={"character": _IAN, "experienceGained": 2200}, query=True),
        Operation(revise_character, example={"character": _IAN, "givePerk": {"perk": "gain-agility"}}),
    ),
)
