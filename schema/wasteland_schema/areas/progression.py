"""Fallout: levelling up."""

from wasteland_engine.fallout.progression import glossary, level_up, level_up_options
from wasteland_engine.fallout.progression.experience import EXPERIENCE_LEVELS
from wasteland_engine.fallout.progression.skill_points import SKILL_COSTS
from wasteland_schema.rows import Area, Operation, Table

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
    ),
    tables=(
        Table(
            "levels",
            "The experience printed for each level. Later ones take 500 n (n - 1).",
            EXPERIENCE_LEVELS,
        ),
        Table("skill-costs", "What a step of a skill costs, by the value being bought.", SKILL_COSTS),
    ),
)
