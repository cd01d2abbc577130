"""`defend`: Defensive Mode."""

from typing import Annotated

from wasteland_engine.core.envelope import Request, Result
from wasteland_engine.core.errors import Refusal
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Range, model
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.abilities.demands import require_perk
from wasteland_engine.fallout.character.action_points import Price, pay, require_able
from wasteland_engine.fallout.character.cast import enlist_one
from wasteland_engine.fallout.character.conditions import MAX_CONDITION_AMOUNT
from wasteland_engine.fallout.character.glossary import NOT_ENOUGH_ACTION_POINTS
from wasteland_engine.fallout.character.harm import inflict
from wasteland_engine.fallout.character.sheet import MAX_ACTION_POINTS, Character

_STEP_COST = 2


@model
class DefendInput(Request):
    """A character with Defensive Mode, and the AP that it puts into it."""

    character: Annotated[Character, "The character."]
    action_points: Annotated[
        int | None,
        Range(_STEP_COST, MAX_ACTION_POINTS),
        "The AP to spend; an odd one is kept. Left out, all.",
    ] = None


@model
class DefendResult(Result):
    """The character, on its guard."""

    armor_class_bonus: Annotated[int, "The own AC that it has bought this turn, in all."]
    action_point_cost: Annotated[int, "The AP that it took."]
    character: Annotated[Character, "The character afterwards."]


def defend(request: DefendInput, budget: Budget | None = None) -> DefendResult:
    """Use Defensive Mode: buy 10 AC with each 2 AP, until the character's next turn starts."""
    trace = Trace(request, budget)
    actor = enlist_one(trace, request.character)
    rule = require_perk(actor, "defensive-mode")
    require_able(actor)
    pool = actor.action_points
    steps = max(1, (request.action_points or pool) // _STEP_COST)
    if (cost := steps * _STEP_COST) > pool:
        raise Refusal(
            NOT_ENOUGH_ACTION_POINTS, f"needs {cost} AP, has {pool}", rule, required=cost, available=pool
        )
    pay(actor, Price(cost), rule)
    earlier = actor.condition("defending")
    bonus = steps * actor.perk_amount("defensive-mode") + (earlier.amount or 0 if earlier else 0)
    bonus = min(bonus, MAX_CONDITION_AMOUNT)
    inflict(actor, "defending", rule, amount=bonus)
    return DefendResult(
        **trace.close(f"{actor.name} spends {cost} AP on defence, and has +{bonus} AC until its next turn."),
        armor_class_bonus=bonus,
        action_point_cost=cost,
        character=actor.sheet,
    )
