"""The operation that rolls any dice expression."""

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.free_roll.formula import Formula, Rolled, roll_formula
from wasteland_engine.core.free_roll.glossary import POWER_IS_NO_DIGIT
from wasteland_engine.core.free_roll.parser import check_formula, has_power
from wasteland_engine.core.free_roll.types import RollDiceInput, RollDiceResult
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.text import Text, say, verbatim
from wasteland_engine.core.trace import Trace


def roll_dice(request: RollDiceInput, budget: Budget | None = None) -> RollDiceResult:
    """Roll any dice expression, with the same seeds and supplied dice as every other operation."""
    trace = Trace(request, budget)
    formula = check_formula(request.expression, trace.budget.limits)
    trace.budget.spend_work(len(request.expression) * work.FORMULA_CHARACTER)
    if has_power(request.expression, formula):
        trace.corrected(POWER_IS_NO_DIGIT)
        raise InvalidInput.at(
            "/expression",
            say("{expression!r} has a power, which cannot be rolled", expression=request.expression),
        )
    rolled = roll_formula(trace, formula)
    summary = _summary(formula, rolled)
    if formula.label:
        summary = say("{label}: {summary}", label=verbatim(formula.label), summary=summary)
    return RollDiceResult(
        **trace.close_rolled(summary), **rolled._asdict(), expression=formula.text, label=formula.label
    )


def _summary(formula: Formula, rolled: Rolled) -> Text:
    if formula.target is None:
        return say("{dice} comes to {total:,}.", dice=formula.text, total=rolled.total)
    target = rolled.target
    relation = {
        ">": say("above {target:,}", target=target),
        ">=": say("at least {target:,}", target=target),
        "<": say("below {target:,}", target=target),
        "<=": say("at most {target:,}", target=target),
        "=": say("exactly {target:,}", target=target),
    }[formula.comparator]
    facts = {"dice": str(formula.total), "total": rolled.total, "relation": relation}
    if rolled.success:
        return say("{dice} comes to {total:,}, which is {relation}: a success.", **facts)
    return say("{dice} comes to {total:,}, which is not {relation}: a failure.", **facts)
