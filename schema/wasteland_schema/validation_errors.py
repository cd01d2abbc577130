"""Turns pydantic's errors into our own: a JSON Pointer and a plain message for each."""

from collections.abc import Collection, Iterator, Sequence

from pydantic_core import ErrorDetails, ValidationError

from wasteland_engine.core import work
from wasteland_engine.core.errors import InvalidInput, Problem, unknown
from wasteland_engine.core.limits import Budget, Limits
from wasteland_engine.core.model import Among, Limited, Seed, evolve
from wasteland_engine.core.packs import pack_of
from wasteland_engine.core.text import say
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
        problems.append(Problem(pointer="", message=f"only the first {_MOST_PROBLEMS} problems are listed"))
    if reader.limit:
        return FieldPastLimit(*problems, limit=reader.limit, maximum=getattr(budget.limits, reader.limit))
    return InvalidInput(*problems)


def _is_echo(detail: ErrorDetails) -> bool:
    """Pydantic also calls a list too short when it is long enough, but its items were wrong."""
    return detail["type"] == "too_short" and len(detail["input"]) >= detail["ctx"]["min_length"]


def _missing_pack(key: object) -> str | None:
    """The pack that an id belongs to, unless the edition in use has it."""
    pack = pack_of(key) if isinstance(key, str) and len(key) <= _LONGEST_ID else None
    added = in_use().added_keys.values()
    return None if pack is None or any(pack_of(each) == pack for keys in added for each in keys) else pack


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
        elif detail["type"] == "literal_error" and (pack := _missing_pack(detail["input"])):
            why = say(
                "{key} needs the pack {pack}: send that in `packs`",
                key=repr(detail["input"]),
                pack=repr(pack),
            )
            yield Problem(pointer=place, message=why.worded(), cause="missing-pack")
        else:
            yield Problem(pointer=place, message=str(cause) if cause else self._message(detail))

    def _message(self, detail: ErrorDetails) -> str:
        kind, path, given = detail["type"], detail["loc"], detail["input"]
        if kind in ("extra_forbidden", "invalid_key"):
            known = [field.json_name for field in input_fields(self._shape(path[:-1]).base)]
            return self._unknown("field", str(path[-1]), known)
        if kind == "missing":
            return "is required"
        if kind == "string_unicode":
            return "is not valid Unicode: it holds half of a surrogate pair"
        shape = self._shape(path)
        if isinstance(given, str):
            if shape.is_choice:
                return self._unknown(shape.base.__name__, given, [member.value for member in shape.base])
            if among := shape.marker(Among):
                return self._unknown(f"key of {' or '.join(among.tables)}", given, keys_among(among))
        message = f"must be {_expected(shape, self._budget.limits)}, not {_described(given)}"
        if kind in _TOO_BIG and (limited := shape.marker(Limited)):
            self.limit = self.limit or limited.limit
            message += f" (the limit {kebab(limited.limit)!r})"
        return message

    def _shape(self, path: Sequence[str | int]) -> Shape:
        shape = self._root
        for step in path:
            shape = shape.item or fields_by_json_name(shape.base)[str(step)].shape
        return shape

    def _unknown(self, what: str, value: str, known: Collection[str]) -> str:
        self._suggestions_left -= 1
        if self._suggestions_left < 0:
            known = ()
        self._budget.spend_work(len(known) * work.INPUT_SUGGESTION)
        message = unknown(what, value, known)
        if "did you mean" not in message and 0 < len(known) <= 12:
            message += f"; expected one of {', '.join(known)}"
        return message


def _expected(shape: Shape, limits: Limits) -> str:
    bounds = shape.bounds(limits)
    span = f"{bounds[0]:,} to {bounds[1]:,}" if bounds else ""
    if shape.is_model:
        return "an object"
    if shape.is_choice:
        return f"one of {', '.join(shape.base)}"
    if shape.base is bool:
        return "true or false"
    if shape.marker(Seed):
        return "a string, or an integer below 2^53"
    if shape.item:
        return "a list" + (span and f" of {span} items")
    if shape.base is str:
        return "a string" + (span and f" of {span} characters")
    return ("a whole number" if shape.base is int else "a number") + (span and f" from {span}")


def _described(given: object) -> str:
    if given is None or isinstance(given, bool):
        return {None: "null", True: "true", False: "false"}[given]
    if isinstance(given, str):
        return repr(given) if len(given) <= _LONGEST_QUOTED else f"a string of {len(given):,} characters"
    if isinstance(given, int) and abs(given) > MAX_SAFE_INTEGER:
        return "so large a number"
    if isinstance(given, int | float):
        return str(given)
    return f"a list of {len(given):,}" if isinstance(given, list | tuple) else "an object"


def _shortened(key: str) -> str:
    return key if len(key) <= 200 else key[:200] + "..."
