"""Plays the steps of a batch."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import Any

from wasteland_engine.core import work
from wasteland_engine.core.envelope import SuppliedDice
from wasteland_engine.core.errors import DiceNeeded, InvalidInput, Problem, Refusal, WastelandError
from wasteland_engine.core.glossary import DICE_NEEDED, UNSUPPORTED_RULES_VERSION
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.streams import next_seed
from wasteland_engine.core.text import paragraph, say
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
    table = Table(types, request, budget)
    table.refuse_strangers(request.steps)
    steps = [
        types.step_result(**outcome_fields(types, step, table.play(at, step)))
        for at, step in enumerate(request.steps)
    ]
    return types.result(**table.common_fields(), steps=tuple(steps), **table.roster.result_fields())


def operation_of(step: Any) -> tuple[str, Any]:
    """The one field that a step has, and what is in it."""
    return next((name, held) for name, held in vars(step).items() if held is not None)


def outcome_fields(types: BatchTypes, step: Any, outcome: Any) -> dict[str, Any]:
    name, _ = operation_of(step)
    return {
        "operation": types.endpoints[name].name,
        "refusal" if isinstance(outcome, StepRefusal) else name: outcome,
    }


class Table:
    """What passes from step to step: the characters, the seed and the dice."""

    def __init__(self, types: BatchTypes, request: Any, budget: Budget, root: str = "") -> None:
        """`root` points at whatever holds the characters in the request."""
        self._trace = Trace(request, budget)
        self.seed = self._trace.seed
        self.types = types
        self.request = request
        self.budget = budget
        self.roster = Roster(request, budget, root)
        self.dice = SharedDice(request.dice)
        self.results: list[Any] = []
        self._unused_dice: list[SuppliedDice] = []
        """What is left of the steps' own dice."""

    def refuse_strangers(self, steps: Sequence[Any]) -> None:
        """Before any step is played, name every ref that is nobody's."""
        named = [(self.types.endpoints[name], step) for name, step in map(operation_of, steps)]
        strangers = chain.from_iterable(
            self.roster.strangers(step, endpoint.input, _pointer(at, endpoint))
            for at, (endpoint, step) in enumerate(named)
        )
        if problems := tuple(islice(strangers, _MOST_UNKNOWN_REFS)):
            raise InvalidInput(*problems)

    def play(self, at: int, whole_step: Any) -> Any:
        """The step's result, or why it was skipped."""
        name, step = operation_of(whole_step)
        endpoint = self.types.endpoints[name]
        try:
            step, implied = self.complete(endpoint, step)
            if implied:
                step = self.roster.with_implied(step, endpoint.input, implied)
            result = self.result_of(endpoint, step, implied)
        except WastelandError as error:
            if self.request.skip_refused and isinstance(error, Refusal) and error.code not in _NEVER_SKIPPED:
                self._unused_dice += step.dice if endpoint.rolls else ()
                return StepRefusal(
                    code=error.code,
                    detail=error.detail,
                    rule=error.rule,
                    required=error.required,
                    available=error.available,
                    errors=self._moved_problems(error, at, endpoint, step) or None,
                    **error.facts,
                )
            self._blame(error, at, endpoint, step)
            raise
        if endpoint.rolls:
            self.seed = result.next_seed
            result = evolve(result, unused_dice=self.dice.settle(result.unused_dice))
            self._unused_dice += result.unused_dice
        self.results.append(self.roster.take_in(result, implied, keep=not endpoint.query))
        return self.results[-1]

    def common_fields(self) -> dict[str, Any]:
        """The fields of a `RolledResult`, for all that has been played."""
        results, first = self.results, self._trace.seed
        for result in results:
            self.budget.spend_work(len(result.rolls) + len(result.modifiers) + len(result.events))
        summaries = [result.summary for result in results]
        return {
            **self._trace.close_rolled(paragraph(summaries) if summaries else say("Nothing happens.")),
            **{name: tuple(chain.from_iterable(getattr(each, name) for each in results)) for name in _JOINED},
            "unused_dice": (*self._unused_dice, *self.dice.left),
            "next_seed": next_seed(first) if self.seed == first else self.seed,
        }

    def complete(self, endpoint: Endpoint, step: Any) -> tuple[Any, Implied | None]:
        """The step to play, and the list that it leaves to the table, if any."""
        implied = IMPLIED.get(endpoint.function)
        return step, implied if implied and getattr(step, implied.field) is None else None

    def result_of(self, endpoint: Endpoint, step: Any, implied: Implied | None) -> Any:
        request = self.input_of(endpoint, step)
        if (row := IMPLIED.get(endpoint.function)) and row.with_newcomers:
            request = self.roster.with_newcomers(request, row)
        if not (implied and implied.company):
            return endpoint.answer(request, self.budget)
        everyone = self.roster.sheets_for(endpoint.input, implied)
        present = [everyone[each.ref] for each in mentions(step, endpoint.input)]
        return play_in_company(
            endpoint.answer, request, self.budget, implied.field, implied.company, present, everyone
        )

    def input_of(self, endpoint: Endpoint, step: Any) -> Any:
        self.budget.spend_work(work.BATCH_STEP)
        given = {"rules_version": self.request.rules_version}
        for own, shared in rules_fields(endpoint.input).items():
            given[own] = getattr(step, own) or getattr(self.request, shared)
        if endpoint.rolls:
            left = self.dice.left
            self.budget.spend_work(sum(work.BATCH_DICE_ENTRY + len(dice.faces) for dice in left))
            given |= {
                "seed": self.seed,
                "dice": step.dice + left,
                "ask_for": step.ask_for + self.request.ask_for,
            }
        return self.roster.input(step, endpoint.input, **given)

    def _blame(self, error: WastelandError, at: int, endpoint: Endpoint, step: Any) -> None:
        """Make a step's error the batch's: say which step it was, and point into the batch."""
        problems = self._moved_problems(error, at, endpoint, step)
        if isinstance(error, InvalidInput):
            error.restate(*problems)
        elif not problems:
            problems = (Problem.at(_pointer(at, endpoint), str(error)),)
        if isinstance(error, DiceNeeded):
            error.seed = self.request.seed
        vars(error).update(step=at, problems=problems)

    def _moved_problems(
        self, error: WastelandError, at: int, endpoint: Endpoint, step: Any
    ) -> tuple[Problem, ...]:
        problems: tuple[Problem, ...] = getattr(error, "problems", ())
        return tuple(evolve(each, pointer=self._moved(each.pointer, at, endpoint, step)) for each in problems)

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
