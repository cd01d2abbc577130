"""Defensive Mode: buying AC with AP."""

from typing import Final

from wasteland_engine.fallout.abilities.types import STEP_COST
from wasteland_engine.fallout.character.action_points import Cost, pay, require_able, require_perk, short_of
from wasteland_engine.fallout.character.afflictions import MAX_CONDITION_AMOUNT
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.conditions import inflict

DEFENSIVE_MODE: Final = "defensive-mode"


def raise_guard(actor: Combatant, action_points: int | None) -> tuple[int, int]:
    """Spend up to this many AP, or the whole pool. Return the AP taken, and all the AC bought this turn."""
    rule = require_perk(actor, DEFENSIVE_MODE)
    require_able(actor)
    steps = max(1, (action_points or actor.action_points) // STEP_COST)
    if (cost := steps * STEP_COST) > actor.action_points:
        raise short_of(actor, cost, rule)
    pay(actor, Cost(cost), rule)
    earlier = actor.condition("defending")
    bought = (earlier.amount or 0) if earlier else 0
    bonus = min(bought + steps * actor.perk_amount(DEFENSIVE_MODE), MAX_CONDITION_AMOUNT)
    inflict(actor, "defending", rule, amount=bonus)
    return cost, bonus
