"""Plays the steps of a batch."""

from itertools import chain, islice
from typing import Any

from wasteland_engine.core import work
from wasteland_engine.core.envelope import SuppliedDice
from wasteland_engine.core.errors import DiceNeeded, InvalidInput, Problem, Refusal, WastelandError
from wasteland_engine.core.glossary import DICE_NEEDED, UNSUPPORTED_RULES_VERSION
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.streams import next_seed
from wasteland_engine.core.text import say
from wasteland_engine.core.trace import Trace
from wasteland_schema.batch.company import play_in_company
from wasteland_schema.batch.dice import SharedDice
from wasteland_schema.batch.roster import Roster, mentions
from wasteland_schema.batch.types import IMPLIED, BatchTypes, StepRefusal, rules_fields
from wasteland_schema.endpoints import Endpoint
from wasteland_schema.rows import Implied

_JOINED = ("rolls", "modifiers", "events")
_MOST_UNKNOWN_REFS = 20
# These say nothing of the game, and to play on would give an answer that the client did not ask for.
_NEVER_SKIPPED = (DICE_NEEDED.code, UNSUPPORTED_RULES_VERSION.code)


def play(types: BatchTypes, request: Any, budget: Budget) -> Any:
    trace = Trace(request, budget)
    table = _Table(request, trace.seed, budget)
    steps = [next(pair for pair in vars(step).items() if pair[1] is not None) for step in request.steps]
    strangers = chain.from_iterable(
        table.roster.strangers(step, types.endpoints[name].input, _pointer(at, types.endpoints[name]))
        for at, (name, step) in enumerate(steps)
    )
    if problems := tuple(islice(strangers, _MOST_UNKNOWN_REFS)):
        raise InvalidInput(*problems)

    outcomes = [table.play(at, types.endpoints[name], step) for at, (name, step) in enumerate(steps)]
    results = [outcome for outcome in outcomes if not isinstance(outcome, StepRefusal)]
    for result in results:
        budget.spend_work(len(result.rolls) + len(result.modifiers) + len(result.events))
    fields: dict[str, Any] = {
        **trace.close_rolled(say("Nothing happens.")),
        **({"summary": " ".join(result.summary for result in results)} if results else {}),
        **{name: tuple(chain.from_iterable(getattr(each, name) for each in results)) for name in _JOINED},
        "unused_dice": (*table.unused_dice, *table.dice.left),
        "next_seed": next_seed(table.seed) if table.seed == trace.seed else table.seed,
    }
    return types.result(
        **fields,
        steps=tuple(
            types.step_result(
                operation=types.endpoints[name].name,
                **{"refusal" if isinstance(outcome, StepRefusal) else name: outcome},
            )
            for (name, _), outcome in zip(steps, outcomes, strict=True)
        ),
        **table.roster.result_fields(),
    )


class _Table:
    """What passes from step to step: the characters, the seed and the dice."""

    def __init__(self, request: Any, seed: str, budget: Budget) -> None:
        self.roster = Roster(request, budget)
        self.dice = SharedDice(request.dice)
        self.seed = seed
        self.unused_dice: list[SuppliedDice] = []
        """What is left of the steps' own dice."""
        self._request = request
        self._budget = budget

    def play(self, at: int, endpoint: Endpoint, step: Any) -> Any:
        """The step's result, or why it was skipped."""
        implied = IMPLIED.get(endpoint.function)
        if implied and getattr(step, implied.field) is not None:
            implied = None
        try:
            if implied:
                step = self.roster.with_implied(step, endpoint.input, implied)
            result = self._result(endpoint, step, implied)
        except WastelandError as error:
            if self._request.skip_refused and isinstance(error, Refusal) and error.code not in _NEVER_SKIPPED:
                self.unused_dice += step.dice if endpoint.rolls else ()
                return StepRefusal(
                    code=error.code,
                    detail=error.detail,
                    rule=error.rule,
                    required=error.required,
                    available=error.available,
                    **error.facts,
                )
            self._blame(error, at, endpoint, step)
            raise
        if endpoint.rolls:
            self.seed = result.next_seed
            result = evolve(result, unused_dice=self.dice.settle(result.unused_dice))
            self.unused_dice += result.unused_dice
        return self.roster.take_in(result, implied, keep=not endpoint.query)

    def _result(self, endpoint: Endpoint, step: Any, implied: Implied | None) -> Any:
        request = self._input(endpoint, step)
        if not (implied and implied.company):
            return endpoint.function(request, self._budget)
        everyone = self.roster.sheets_for(endpoint.input, implied)
        present = [everyone[each.ref] for each in mentions(step, endpoint.input)]
        return play_in_company(
            endpoint.function, request, self._budget, implied.field, implied.company, present, everyone
        )

    def _input(self, endpoint: Endpoint, step: Any) -> Any:
        self._budget.spend_work(work.BATCH_STEP)
        given = {"rules_version": self._request.rules_version}
        for own, shared in rules_fields(endpoint.input).items():
            given[own] = getattr(step, own) or getattr(self._request, shared)
        if endpoint.rolls:
            left = self.dice.left
            self._budget.spend_work(sum(work.BATCH_DICE_ENTRY + len(dice.faces) for dice in left))
            given |= {
                "seed": self.seed,
                "dice": step.dice + left,
                "ask_for": step.ask_for + self._request.ask_for,
            }
        return self.roster.input(step, endpoint.input, **given)

    def _blame(self, error: WastelandError, at: int, endpoint: Endpoint, step: Any) -> None:
        """Make a step's error the batch's: say which step it was, and point into the batch."""
        if isinstance(error, InvalidInput):
            problems = tuple(
                Problem(pointer=self._moved(each.pointer, at, endpoint, step), message=each.message)
                for each in error.problems
            )
            error.args = InvalidInput(*problems).args
        else:
            problems = (Problem(pointer=_pointer(at, endpoint), message=str(error)),)
        if isinstance(error, DiceNeeded):
            error.seed = self._request.seed
        vars(error).update(step=at, problems=problems)

    def _moved(self, pointer: str, at: int, endpoint: Endpoint, step: Any) -> str:
        """Where a place in an operation's input is in the batch: in the step, a character or a shared die."""
        name, *within = pointer.removeprefix("/").split("/")
        if name == "dice" and len(within) == 3 and (entry := int(within[0]) - len(step.dice)) >= 0:
            return self.dice.pointer(entry, int(within[2]))
        for where, field, ref in mentions(step, endpoint.input):
            if pointer == f"{where}/ref":  # the step names someone twice
                return _pointer(at, endpoint) + where
            if pointer.startswith(f"{where}/") or (pointer == where and field.shape.item):
                return self.roster.pointers[ref] + pointer.removeprefix(where)
        return _pointer(at, endpoint) + pointer


def _pointer(at: int, endpoint: Endpoint) -> str:
    return f"/steps/{at}/{endpoint.name}"
