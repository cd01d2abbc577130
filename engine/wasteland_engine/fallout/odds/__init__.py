"""The exact odds of an attack, from the same steps that resolve one."""

from wasteland_engine.fallout.odds.operations import attack_odds, burst_odds, throw_odds
from wasteland_engine.fallout.odds.ranking import rank_attacks

__all__ = ["attack_odds", "burst_odds", "rank_attacks", "throw_odds"]
