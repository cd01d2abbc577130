"""Bringing a fight up to date as `act` would, for a query, which has none of its dice."""

from typing import Final

from wasteland_engine.core.envelope import RollingRequest
from wasteland_engine.core.errors import refusal
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.content import Content
from wasteland_engine.fallout.fight import glossary
from wasteland_engine.fallout.fight.battle import Battle
from wasteland_engine.fallout.fight.types import Fight
from wasteland_engine.fallout.fight.upkeep import take_stock
from wasteland_engine.fallout.turn.glossary import INITIATIVE_DIE, INITIATIVE_ROLLED

_STAND_IN_SEED: Final = "options"


def caught_up(trace: Trace, content: Content, fight: Fight) -> Battle:
    """Stand-in dice are rolled off the record. It refuses if any option could hang on them."""
    scratch = Trace(RollingRequest(rules_version=trace.rules_version, seed=_STAND_IN_SEED), trace.budget)
    battle = Battle(scratch, content, fight)
    take_stock(battle)
    if any(roll.purpose != INITIATIVE_DIE.purpose for roll in scratch.rolls):
        raise refusal(
            glossary.NOT_YOUR_TURN,
            "undecided",
            glossary.TURN_ORDER,
            "the turn passes on, and dice are due as it does: call `act` with no steps first",
        )
    if not battle.over and _turn_follows_initiative(scratch):
        raise refusal(
            glossary.NOT_YOUR_TURN,
            "undecided",
            glossary.JOINING,
            "whose turn it is hangs on initiative that is still to be rolled: call `act` with no steps first",
        )
    return battle


def _turn_follows_initiative(trace: Trace) -> bool:
    kinds = [event.kind for event in trace.events]
    return INITIATIVE_ROLLED in kinds and glossary.TURN_BEGAN in kinds[kinds.index(INITIATIVE_ROLLED) :]
