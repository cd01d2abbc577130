"""Playing a step among its company: those who bear on it, though its implied list leaves them out."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from wasteland_engine.core.envelope import Request
from wasteland_engine.core.errors import Corrected, Refusal
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.trace import Trace
from wasteland_schema.rows import Company


def play_in_company(
    operation: Callable[..., Any],
    request: Any,
    budget: Budget,
    field: str,
    company: Company,
    present: Sequence[Any],
    everyone: Mapping[str, Any],
) -> Any:
    """The operation's result. Of the company, its list has only those who changed."""
    joining = company.pick(present, list(everyone.values()))
    if not joining:
        return operation(request, budget)
    listed = getattr(request, field)

    def among_them(version: str | None) -> Any:
        result = operation(evolve(request, rules_version=version, **{field: (*listed, *joining)}), budget)
        if not (sheets := getattr(result, field, None)):
            return result
        changed = (company.back(everyone[sheet.ref], sheet) for sheet in sheets[len(listed) :])
        return evolve(result, **{field: (*sheets[: len(listed)], *filter(None, changed))})

    trace = Trace(Request(rules_version=request.rules_version), budget)
    if not trace.predates(company.correction):
        return among_them(request.rules_version)
    # Company can tell in many rules, so the sure way to know whether it did is to play the step both ways.
    then, now = _outcome(lambda: operation(request, budget)), _outcome(lambda: among_them(None))
    if _gist(then) != _gist(now):
        trace.corrected(company.correction)
    if isinstance(then, Refusal):
        raise then
    return then


def _outcome(play: Callable[[], Any]) -> Any:
    try:
        return play()
    except Corrected:
        raise
    except Refusal as refusal:
        return refusal


def _gist(outcome: Any) -> Any:
    if isinstance(outcome, Refusal):
        return outcome.code, outcome.text.english()
    return evolve(outcome, rules_version=None)
