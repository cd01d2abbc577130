"""Fallout: the exact odds of attacks."""

from wasteland_engine.fallout import odds
from wasteland_schema.areas.combat import SHOT, THROW
from wasteland_schema.rows import Area, Operation

AREA = Area(
    game="fallout",
    title="Odds",
    operations=(
        Operation(odds.attack_odds, SHOT, query=True),
        Operation(odds.burst_odds, SHOT, query=True),
        Operation(odds.throw_odds, THROW, query=True),
        Operation(odds.rank_attacks, SHOT, query=True),
    ),
)
