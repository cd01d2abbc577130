"""The exact odds of an attack, from the same steps that resolve one."""

from wasteland_engine.fallout.odds.operations import (
    AttackOddsInput,
    AttackOddsResult,
    BurstOddsInput,
    DamageChance,
    ThrowOddsInput,
    attack_odds,
    burst_odds,
    throw_odds,
)
from wasteland_engine.fallout.odds.options import AttackOperation
from wasteland_engine.fallout.odds.ranking import (
    RankAttacksInput,
    RankAttacksResult,
    RankedAttack,
    RefusedAttack,
    rank_attacks,
)

__all__ = [
    "AttackOddsInput",
    "AttackOddsResult",
    "AttackOperation",
    "BurstOddsInput",
    "DamageChance",
    "RankAttacksInput",
    "RankAttacksResult",
    "RankedAttack",
    "RefusedAttack",
    "ThrowOddsInput",
    "attack_odds",
    "burst_odds",
    "rank_attacks",
    "throw_odds",
]
