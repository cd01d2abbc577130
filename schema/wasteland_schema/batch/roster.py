"""The characters and vehicles of a batch, as they stand between steps."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from wasteland_engine.core import work
from wasteland_engine.core.envelope import RULES_VERSION, Request
from wasteland_engine.core.errors import InvalidInput, Problem, no_such
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import say
from wasteland_engine.core.trace import Trace
from wasteland_schema.batch.types import CARRIED, OF_A_FIGHT, character_fields, nesting_fields
from wasteland_schema.encoding import to_json
from wasteland_schema.names import camel
from wasteland_schema.rows import Implied
from wasteland_schema.shapes import Field


class Mention(NamedTuple):
    """A place where a step names someone."""

    pointer: str
    """Within the step."""
    field: Field
    ref: str


def mentions(step: Any, model: type, pointer: str = "") -> Iterator[Mention]:
    """Each ref in a step that stands for a part of this input type."""
    for field in character_fields(model):
        for place, ref in enumerate(_listed(getattr(step, field.name))):
            yield Mention(
                f"{pointer}/{field.json_name}" + (f"/{place}" if field.shape.item else ""), field, ref
            )
    for field in nesting_fields(model):
        if (part := getattr(step, field.name)) is not None:
            yield from mentions(part, field.shape.base, f"{pointer}/{field.json_name}")


class Roster:
    def __init__(self, request: Any, budget: Budget, root: str = "") -> None:
        self._request = request
        self._budget = budget
        self._current: dict[type, dict[str, Any]] = {model: {} for model in CARRIED}
        """What the next step gets, by type and ref."""
        self.pointers: dict[str, str] = {}
        """Where each ref's owner is in the request."""
        self._newcomers: list[Any] = []
        """Those whom steps have made. They take no part, but their refs and names are taken."""
        if problems := list(self._enter_all(root)):
            raise InvalidInput(*problems)
        # A result gives hit points and the like even for someone whom no step touched.
        trace = Trace(Request(), budget)
        self._at_start = {model: dict(sheets) for model, sheets in self._current.items()}
        self._latest = {
            sheet.ref: sheet
            for model, sheets in self._current.items()
            for sheet in CARRIED[model].fill_in(trace, list(sheets.values()))
        }
        self._filled_in = dict(self._latest)

    def _enter_all(self, root: str) -> Iterator[Problem]:
        """Give everyone a ref. One that is used twice is a problem, since events name their subject by it."""
        for model, kind in CARRIED.items():
            for place, sheet in enumerate(getattr(self._request, kind.field)):
                ref, pointer = sheet.ref or f"{kind.stand_in}-{place}", f"{root}/{camel(kind.field)}/{place}"
                if (first := self.pointers.setdefault(ref, pointer)) != pointer:
                    yield Problem.at(
                        f"{pointer}/ref", say("{ref!r} is also the ref of {pointer}", ref=ref, pointer=first)
                    )
                self._current[model][ref] = evolve(sheet, ref=ref)

    def result_fields(self) -> dict[str, tuple[Any, ...]]:
        """Everyone after the last step, with the ref that they were sent with."""
        if self._request.rules_version not in (None, RULES_VERSION):
            self._hold_untouched_to_version()
        return {
            kind.field: tuple(
                evolve(self._latest[ref], ref=sent.ref)
                for ref, sent in zip(self._current[model], getattr(self._request, kind.field), strict=True)
            )
            for model, kind in CARRIED.items()
            if self._current[model] or kind.always_returned
        }

    def _hold_untouched_to_version(self) -> None:
        """Refuse a pinned request if a correction moves what was filled in for someone whom no step wrote."""
        trace = Trace(Request(rules_version=self._request.rules_version), self._budget)
        for model, sheets in self._at_start.items():
            untouched = {ref for ref, sheet in sheets.items() if self._current[model][ref] is sheet}
            if untouched:
                cast = [sheet if ref in untouched else self._filled_in[ref] for ref, sheet in sheets.items()]
                CARRIED[model].fill_in(trace, cast)

    def strangers(self, step: Any, model: type, pointer: str) -> Iterator[Problem]:
        """Each ref in a step that names nobody, or something of the wrong kind."""
        for where, field, ref in mentions(step, model, pointer):
            kind = field.shape.innermost.base
            if ref in (known := self._current[kind]):
                continue
            if ref in self.pointers:
                message = say(
                    "{ref!r} is {pointer}, not one of `{field}`",
                    ref=ref,
                    pointer=self.pointers[ref],
                    field=camel(CARRIED[kind].field),
                )
            else:
                self._budget.spend_work(work.INPUT_SUGGESTION * len(known))
                message = no_such(say("ref"), ref, known)
            yield Problem.at(where, message)

    def sheets(self, model: type) -> dict[str, Any]:
        """Everyone of one kind, by ref."""
        return self._current[model]

    def replace(self, sheets: Iterable[Any]) -> None:
        """Keep these, which something other than a step has changed."""
        for sheet in sheets:
            self._current[type(sheet)][sheet.ref] = self._latest[sheet.ref] = sheet

    def sheets_for(self, model: type, implied: Implied) -> dict[str, Any]:
        """Everyone, by ref, of the kind that an implied list holds."""
        field = next(each for each in character_fields(model) if each.name == implied.field)
        return self._current[field.shape.innermost.base]

    def with_implied(self, step: Any, model: type, implied: Implied) -> Any:
        """The step, with the refs of the list that it left out."""
        everyone = self.sheets_for(model, implied)
        self._budget.spend_work(work.BATCH_IMPLIED * len(everyone))
        named = [everyone[each.ref] for each in mentions(step, model) if each.ref in everyone]
        picked = implied.pick(named, list(everyone.values()))
        return evolve(step, **{implied.field: tuple(sheet.ref for sheet in picked)})

    def with_newcomers(self, request: Any, implied: Implied) -> Any:
        """An operation's input, with those whom earlier steps have made added to its list."""
        self._budget.spend_work(work.BATCH_IMPLIED * len(self._newcomers))
        return evolve(request, **{implied.field: (*getattr(request, implied.field), *self._newcomers)})

    def input(self, step: Any, model: type, **more: Any) -> Any:
        """The operation's input that a step stands for, or a part of that."""
        given = vars(step) | more
        for field in character_fields(model):
            if (refs := given[field.name]) is not None:
                sheets = self._current[field.shape.innermost.base]
                given[field.name] = tuple(map(sheets.get, refs)) if field.shape.item else sheets[refs]
        for field in nesting_fields(model):
            if (part := given[field.name]) is not None:
                try:
                    given[field.name] = self.input(part, field.shape.base)
                except InvalidInput as error:
                    within = (
                        evolve(each, pointer=f"/{field.json_name}{each.pointer}") for each in error.problems
                    )
                    raise InvalidInput(*within) from None
        for name in OF_A_FIGHT:
            if name in given and given[name] is None:
                raise InvalidInput.at(f"/{name}", say("is required, unless the step is one of `act`"))
        return model(**{name: held for name, held in given.items() if held is not None})

    def take_in(self, result: Any, implied: Implied | None, *, keep: bool) -> Any:
        """Keep the characters of a step's result, and return it without those implied but unchanged."""
        model: type = type(result)
        for field in character_fields(model):
            sheets = written = _listed(getattr(result, field.name))
            if implied and field.name == implied.field and sheets:
                written = tuple(sheet for sheet in sheets if vars(sheet) != vars(self._latest[sheet.ref]))
                result = evolve(result, **{field.name: written})
            # Measured each time, as wounds and loot can make a sheet many times the size that it was sent.
            self._budget.spend_work(
                sum(len(to_json(sheet)) for sheet in written) // work.BATCH_SHEET_BYTES_PER_UNIT
            )
            current = self._current[field.shape.innermost.base]
            for sheet in sheets if keep else ():
                if sheet.ref in current:
                    current[sheet.ref] = self._latest[sheet.ref] = sheet
                else:
                    self._newcomers.append(sheet)
        return result


def _listed(held: Any) -> tuple[Any, ...]:
    return held if isinstance(held, tuple) else () if held is None else (held,)
