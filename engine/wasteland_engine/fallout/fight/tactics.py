"""How a character who plays itself chooses its next step."""

from typing import NamedTuple

from wasteland_engine.core.text import Text, say
from wasteland_engine.fallout.fight import actions
from wasteland_engine.fallout.fight.actions import Action
from wasteland_engine.fallout.fight.battle import Battle


class Decision(NamedTuple):
    action: Action
    reason: Text


def decide(battle: Battle) -> Decision:
    """It follows from the fight's value alone, so a fight goes on alike wherever it is stopped."""
    actor = battle.current
    assert actor is not None
    return Decision(actions.end_turn(actor), say("Nothing more is worth doing."))
