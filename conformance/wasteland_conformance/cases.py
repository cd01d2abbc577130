"""What a case is, and where the corpus keeps them. The published JSON Schema is derived from this."""

from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic.alias_generators import to_snake

from wasteland_engine.core.errors import unknown

CORPUS = Path(__file__).with_name("corpus")
CASE_SCHEMA = CORPUS / "case.schema.json"
# The tables that may have rows which the book lacks, and the case that lists the book's.
OPEN_TABLES = {
    "perks": ("fallout-tables.jsonl", "table-perks-ranks"),
    "creatures": ("fallout-bestiary.jsonl", "table-creatures-figures"),
}
CHANGES = CORPUS / "recorded" / "changes.json"

# Keys whose values are for people and may be reworded, so that no case compares them.
DISPLAY_TEXT = frozenset(("summary", "label", "text", "detail", "message", "title"))

# The `operation` of a case that reads a table, named after the GraphQL field and the REST route.
REFERENCE = "reference"

Json = dict[str, Any]

_STRICT = ConfigDict(extra="forbid", frozen=True, strict=True, use_attribute_docstrings=True)


class CannotRun(Exception):
    """The cases cannot be run. Its message is one line."""


class CorpusError(CannotRun):
    """A line of the corpus is not a case."""


class SuppliedDice(BaseModel):
    """Dice of one purpose, as the API's `dice` takes them."""

    model_config = _STRICT

    purpose: str
    """What they are rolled for."""
    faces: list[int]
    """What they show, in order."""


class Cells(BaseModel):
    """What some columns of a reference table hold, in every row."""

    model_config = _STRICT

    columns: Annotated[list[str], Field(min_length=1)]
    """The table's key, and then the columns to compare. A dot leads into an object, as in `burst.rounds`;
    such a cell is null if the object is."""
    rows: Annotated[list[list[Any]], Field(min_length=1)]
    """Rows that the table must have once each, in any order: a key, then a pattern for each other column."""
    others: list[Any] | None = None
    """The patterns for every row that is not listed, with no key. Left out, there may be no such row."""

    @model_validator(mode="after")
    def _is_a_grid(self) -> Self:
        if any(len(row) != len(self.columns) for row in self.rows):
            raise ValueError(f"each of `rows` has {len(self.columns)} cells, one for each of `columns`")
        if self.others is not None and len(self.others) != len(self.columns) - 1:
            raise ValueError("`others` has a cell for each of `columns` but the key")
        if len({repr(row[0]) for row in self.rows}) != len(self.rows):
            raise ValueError("two of `rows` have the same key")
        return self


class Case(BaseModel):
    """One request, and what its reply must hold. A line of a `.jsonl` file of the corpus."""

    model_config = _STRICT | ConfigDict(
        json_schema_extra={"oneOf": [{"required": [field]} for field in ("expect", "refusal", "cells")]}
    )

    case: Annotated[str, Field(min_length=1)]
    """Its name, unique in the corpus."""
    why: str = ""
    """The working from the book, in a line. A recorded case has none."""
    rules: list[str] = []
    """The ids of the rules that it tests. The reply cites each."""
    rows: list[Annotated[str, Field(pattern="^[^/]+/.+$")]] = []
    """The rows of reference tables that it tests, each as `<table>/<key>`."""
    operation: Annotated[str, Field(pattern="^[a-z][A-Za-z0-9]*$")]
    """The operation's GraphQL field. Its REST route is the same name in kebab-case. With `cells` it is
    `reference`, and `input` is `{"table": <name>}`."""
    input: Json
    """The operation's input. If the operation rolls and this has no `seed`, send any seed with
    `askFor: ["all"]`, so that the server rolls nothing."""
    dice: list[SuppliedDice] = []
    """Sent as the input's `dice`. A die left unused fails the case."""
    expect: Json = {}
    """A pattern for the result. An object matches on the keys given; null matches null or an absent key;
    an array matches in length and order; `{"includes": [...], "excludes": [...]}` matches an array that has
    a member for each pattern of the first list, and none for any of the second; numbers match to within
    one part in a billion. An array of the `perks` of `levelUpOptions` passes over perks that it does
    not name."""
    refusal: Json = {}
    """In place of `expect`: a pattern for the error, with its `code`."""
    cells: Cells | None = None
    """In place of `expect`: what the table holds. In the table `perks`, it passes over any perk that
    neither it nor the case `table-perks-ranks` lists."""

    @model_validator(mode="after")
    def _expects_one_thing(self) -> Self:
        if sum(map(bool, (self.expect, self.refusal, self.cells))) != 1:
            raise ValueError("a case has either `expect` or `refusal`, or else `cells`")
        if (self.operation == REFERENCE) != bool(self.cells):
            raise ValueError(f"`cells` and the operation `{REFERENCE}` go together")
        if self.cells and (self.input.keys() != {"table"} or not isinstance(self.input["table"], str)):
            raise ValueError("with `cells`, `input` holds only the name of a `table`")
        if self.refusal and "code" not in self.refusal:
            raise ValueError("a `refusal` has a `code`")
        return self


class Changes(BaseModel):
    """How today's replies differ from the recorded ones, which are never rewritten."""

    refused: dict[str, str] = {}
    """The cases that can no longer be replayed, each with the correction that bears on it."""
    fields: list[str] = []
    """The fields that results have gained, each as `<its parent's key>.<key>`."""

    def applied_to(self, case: Case) -> Case:
        if case.case not in self.refused:
            return case
        refusal = {"code": "UNSUPPORTED_RULES_VERSION", "correction": self.refused[case.case]}
        return case.model_copy(update={"rules": [], "expect": {}, "refusal": refusal})


def files(part: str) -> list[Path]:
    """The files of one part of the corpus: `worked` or `recorded`."""
    return sorted((CORPUS / part).glob("*.jsonl"))


def read(path: Path) -> Iterator[Case]:
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                yield Case.model_validate_json(line)
            except ValidationError as error:
                faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
                raise CorpusError(f"{path.name}, line {number}: {'; '.join(faults)}") from None


def load(part: str) -> list[Case]:
    """Every case of one part of the corpus."""
    changes = Changes.model_validate_json(CHANGES.read_bytes())
    return [changes.applied_to(case) for path in files(part) for case in read(path)]


@cache
def book_keys(table: str) -> frozenset[str]:
    """The keys of the rulebook's rows in one of the `OPEN_TABLES`, which its cases were copied for."""
    file, name = OPEN_TABLES[table]
    cells = next(case.cells for case in read(CORPUS / "worked" / file) if case.case == name and case.cells)
    return frozenset(row[0] for row in cells.rows)


def choose(
    parts: Sequence[str], *, rules: Sequence[str], operations: Sequence[str], names: Sequence[str]
) -> dict[str, list[Case]]:
    """The cases of each part that pass all three filters. A filter is a list of names with wildcards."""
    chosen = {part: load(part) for part in parts}
    filters: tuple[tuple[str, Sequence[str], Callable[[Case], list[str]]], ...] = (
        ("rule", rules, lambda case: case.rules),
        ("operation", operations, lambda case: [case.operation, _route(case.operation)]),
        ("case", names, lambda case: [case.case]),
    )
    everything = [case for cases in chosen.values() for case in cases]
    for what, patterns, values_of in filters:
        known = {value for case in everything for value in values_of(case)}
        wanted: set[str] = set()
        for pattern in patterns:
            matched = {value for value in known if fnmatchcase(value.lower(), pattern.strip().lower())}
            if not matched:
                raise CannotRun(unknown(what, pattern, sorted(known)))
            wanted |= matched
        if wanted:
            chosen = {part: [c for c in chosen[part] if wanted.intersection(values_of(c))] for part in parts}
    if not any(chosen.values()):
        raise CannotRun("no case passes all of the filters")
    return chosen


@cache
def _route(operation: str) -> str:
    return to_snake(operation).replace("_", "-")
