"""Rolling any dice expression, for whatever no other operation covers."""

from typing import Annotated

from wasteland_engine.core.envelope import RolledResult, RollingRequest
from wasteland_engine.core.glossary import Purpose
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Notation, model
from wasteland_engine.core.notation import check_dice
from wasteland_engine.core.trace import Trace

FREE_ROLL = Purpose(purpose="roll", text="The dice of an expression rolled on its own, from left to right.")


@model
class RollDiceInput(RollingRequest):
    """Dice to roll."""

    expression: Annotated[str, Notation(), "The dice as people type them, such as `2d6+3`, `D20` or `d%`."]


@model
class RollDiceResult(RolledResult):
    """What some dice came to."""

    expression: Annotated[str, "The expression as it was read."]
    total: Annotated[int, "Its total."]


def roll_dice(request: RollDiceInput, budget: Budget | None = None) -> RollDiceResult:
    """Roll any dice expression, with the same seeds and supplied dice as every other operation."""
    trace = Trace(request, budget)
    dice = check_dice(request.expression, trace.budget.limits)
    total = trace.roll_total(FREE_ROLL, dice, None)
    return RollDiceResult(
        **trace.close_rolled(f"{dice} comes to {total:,}."), expression=str(dice), total=total
    )
