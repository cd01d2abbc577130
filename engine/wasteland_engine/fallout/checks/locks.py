"""What follows a Lockpick check: a broken lock, or the experience for an open one."""

from typing import Final

from wasteland_engine.fallout.character.checks import CheckOutcome
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.progression.experience import reward_lock
from wasteland_engine.fallout.types import RuleSwitches

_MASTER_THIEF: Final = "master-thief"


def settle_lock(actor: Combatant, outcome: CheckOutcome, dc: int, rules: RuleSwitches) -> bool:
    """Return whether the lock is broken."""
    if outcome.success:
        reward_lock(actor, dc, rules)
    return outcome.critical and not outcome.success and not actor.rank(_MASTER_THIEF)
