"""Turns pydantic's errors into our own: a JSON Pointer and a plain message for each."""

from collections.abc import Collection, Iterator, Sequence

from pydantic_core import ErrorDetails, ValidationError

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput, Problem, needs_pack, no_such
from wasteland_engine.core.limits import Budget, Limits
from wasteland_engine.core.model import Among, Limited, Seed, evolve
from wasteland_engine.core.text import Text, either, say, verbatim
from wasteland_schema.edition import in_use
from wasteland_schema.envelope import input_fields
from wasteland_schema.names import kebab, pointer
from wasteland_schema.registry import keys_among
from wasteland_schema.shapes import Shape, fields_by_json_name

MAX_SAFE_INTEGER = 2**53 - 1

_MOST_PROBLEMS = 100
_MOST_SUGGESTIONS = 20
_LONGEST_QUOTED = 60
_LONGEST_ID = 200
_TOO_BIG = ("less_than_equal", "too_long", "string_too_long")


class FieldPastLimit(InvalidInput):
    """Malformed input, where a field is past a limit that the operator sets."""

    def __init__(self, *problems: Problem, limit: str, maximum: int) -> None:
        super().__init__(*problems)
        self.limit = limit
        self.maximum = maximum


def invalid_input(error: ValidationError, model: type, budget: Budget) -> InvalidInput:
    reader = _Reader(model, budget)
    details = [detail for detail in error.errors(include_url=False) if not _is_echo(detail)]
    problems = [problem for detail in details[:_MOST_PROBLEMS] for problem in reader.problems(detail)]
    if len(details) > _MOST_PROBLEMS:
        problems.append(Problem.at("", say("only the first {most} problems are listed", most=_MOST_PROBLEMS)))
    if reader.limit:
        return FieldPastLimit(*problems, limit=reader.limit, maximum=getattr(budget.limits, reader.limit))
    return InvalidInput(*problems)


def _is_echo(detail: ErrorDetails) -> bool:
    """Pydantic also calls a list too short when it is long enough, but its items were wrong."""
    return detail["type"] == "too_short" and len(detail["input"]) >= detail["ctx"]["min_length"]


def _lacks_its_pack(key: object) -> bool:
    return isinstance(key, str) and len(key) <= _LONGEST_ID and in_use().content.lacks_pack_of(key)


def unknown_among(what: Text, value: str, known: Collection[str], budget: Budget) -> Text:
    """It suggests the nearest only while the budget can well afford to, lest a problem go unsaid."""
    if budget.work_left - len(known) * work.INPUT_SUGGESTION < budget.limits.work // 2:
        known = ()
    budget.spend_work(len(known) * work.INPUT_SUGGESTION)
    why = no_such(what, value, known)
    if "meant" not in why.facts() and 0 < len(known) <= 12:
        return say("{why}; expected one of {choices}", why=why, choices=", ".join(known))
    return why


class _Reader:
    """Reads the errors of one input, and remembers the first limit that it passed."""

    def __init__(self, model: type, budget: Budget) -> None:
        self.limit: str | None = None
        self._root = Shape(model)
        self._budget = budget
        self._suggestions_left = _MOST_SUGGESTIONS

    def problems(self, detail: ErrorDetails) -> Iterator[Problem]:
        place = pointer(_shortened(step) if isinstance(step, str) else step for step in detail["loc"])
        cause = detail.get("ctx", {}).get("error")
        if isinstance(cause, InvalidInput):
            if isinstance(cause, FieldPastLimit):
                self.limit = self.limit or cause.limit
            for problem in cause.problems:
                yield evolve(problem, pointer=place + problem.pointer)
        elif detail["type"] == "literal_error" and _lacks_its_pack(detail["input"]):
            yield needs_pack(place, detail["input"])
        else:
            yield Problem.at(place, str(cause) if cause else self._message(detail))

    def _message(self, detail: ErrorDetails) -> Text:
        kind, path, given = detail["type"], detail["loc"], detail["input"]
        if kind in ("extra_forbidden", "invalid_key"):
            known = [field.json_name for field in input_fields(self._shape(path[:-1]).base)]
            return self._unknown(say("field"), str(path[-1]), known)
        if kind == "missing":
            return say("is required")
        if kind == "string_unicode":
            return say("is not valid Unicode: it holds half of a surrogate pair")
        shape = self._shape(path)
        if isinstance(given, str):
            if shape.is_choice:
                values = [member.value for member in shape.base]
                return self._unknown(verbatim(shape.base.__name__), given, values)
            if among := shape.marker(Among):
                what = say("key of {table}", table=either([verbatim(table) for table in among.tables]))
                return self._unknown(what, given, keys_among(among))
        expected = _expected(shape, self._budget.limits)
        why = say("must be {expected}, not {given}", expected=expected, given=_described(given))
        if kind in _TOO_BIG and (limited := shape.marker(Limited)):
            self.limit = self.limit or limited.limit
            return say("{why} (the limit {limit!r})", why=why, limit=kebab(limited.limit))
        return why

    def _shape(self, path: Sequence[str | int]) -> Shape:
        shape = self._root
        for step in path:
            shape = shape.item or fields_by_json_name(shape.base)[str(step)].shape
        return shape

    def _unknown(self, what: Text, value: str, known: Collection[str]) -> Text:
        self._suggestions_left -= 1
        return unknown_among(what, value, known if self._suggestions_left >= 0 else (), self._budget)


def _expected(shape: Shape, limits: Limits) -> Text:
    if shape.is_model:
        return say("an object")
    if shape.is_choice:
        return say("one of {choices}", choices=", ".join(shape.base))
    if shape.base is bool:
        return say("true or false")
    if shape.marker(Seed):
        return say("a string, or an integer below 2^53")
    if bounds := shape.bounds(limits):
        return _within(shape, *bounds)
    if shape.item:
        return say("a list")
    if shape.base is str:
        return say("a string")
    return say("a whole number") if shape.base is int else say("a number")


def _within(shape: Shape, least: float, most: float) -> Text:
    if shape.item:
        return say("a list of {least:,} to {most:,} items", least=least, most=most)
    if shape.base is str:
        return say("a string of {least:,} to {most:,} characters", least=least, most=most)
    if shape.base is int:
        return say("a whole number from {least:,} to {most:,}", least=least, most=most)
    return say("a number from {least:,} to {most:,}", least=least, most=most)


def _described(given: object) -> Text | str:
    """A value as JSON has it or, if that would be long, in words."""
    if given is None or isinstance(given, bool):
        return {None: "null", True: "true", False: "false"}[given]
    if isinstance(given, str):
        is_short = len(given) <= _LONGEST_QUOTED
        return repr(given) if is_short else say("a string of {length:,} characters", length=len(given))
    if isinstance(given, int) and abs(given) > MAX_SAFE_INTEGER:
        return say("so large a number")
    if isinstance(given, int | float):
        return str(given)
    return (
        say("a list of {length:,}", length=len(given))
        if isinstance(given, list | tuple)
        else say("an object")
    )


def _shortened(key: str) -> str:
    return key if len(key) <= 200 else key[:200] + "..."
