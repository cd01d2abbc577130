"""The perks that act, and gambling with fate."""

from wasteland_engine.fallout.abilities.bluffing import bluff
from wasteland_engine.fallout.abilities.defending import defend
from wasteland_engine.fallout.abilities.gambling import gamble
from wasteland_engine.fallout.abilities.influencing import end_influence, influence
from wasteland_engine.fallout.abilities.reading import read_book
from wasteland_engine.fallout.abilities.rerolling import reroll

__all__ = ["bluff", "defend", "end_influence", "gamble", "influence", "read_book", "reroll"]
