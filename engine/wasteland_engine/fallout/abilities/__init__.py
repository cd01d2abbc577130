"""The perks that act, and gambling with fate."""

from wasteland_engine.fallout.abilities.bluffing import BluffInput, BluffResult, bluff
from wasteland_engine.fallout.abilities.defending import DefendInput, DefendResult, defend
from wasteland_engine.fallout.abilities.gambling import Deity, GambleInput, GambleResult, gamble
from wasteland_engine.fallout.abilities.influencing import (
    EndInfluenceInput,
    EndInfluenceResult,
    InfluenceInput,
    InfluenceResult,
    end_influence,
    influence,
)
from wasteland_engine.fallout.abilities.reading import ReadBookInput, ReadBookResult, read_book
from wasteland_engine.fallout.abilities.rerolling import RerollInput, RerollResult, RerollSource, reroll
from wasteland_engine.fallout.abilities.tactics import Tactic

__all__ = [
    "BluffInput",
    "BluffResult",
    "DefendInput",
    "DefendResult",
    "Deity",
    "EndInfluenceInput",
    "EndInfluenceResult",
    "GambleInput",
    "GambleResult",
    "InfluenceInput",
    "InfluenceResult",
    "ReadBookInput",
    "ReadBookResult",
    "RerollInput",
    "RerollResult",
    "RerollSource",
    "Tactic",
    "bluff",
    "defend",
    "end_influence",
    "gamble",
    "influence",
    "read_book",
    "reroll",
]
