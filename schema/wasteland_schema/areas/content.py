"""The Fallout game's tables."""

from wasteland_engine.core.packs import Table
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.tables.effects import CIRCUMSTANCES, TARGETS
from wasteland_schema.rows import Area

AREA = Area(
    game="fallout",
    title="Tables",
    tables=(
        *BASE_GAME.tables(),
        Table("creature-attacks", "The id of every attack in the bestiary.", BASE_GAME.creature_attacks),
        Table("effect-targets", "Every figure that an effect can change.", tuple(TARGETS)),
        Table("effect-circumstances", "Everything that an effect's `when` can name.", tuple(CIRCUMSTANCES)),
    ),
)
