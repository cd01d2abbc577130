"""Reads a pack's rows: writes its own ids in full, lays each row over its start, and checks it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import orjson

from wasteland_engine.core.errors import InvalidInput, Problem, unknown
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import Among, evolve
from wasteland_engine.core.text import say
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema.decoding import decoder_for
from wasteland_schema.edition import Edition, in_use
from wasteland_schema.encoding import to_json
from wasteland_schema.packs.tables import BASED_ON, GROWING_TABLES, GrowingTable
from wasteland_schema.shapes import Shape, fields_by_json_name


@dataclass(eq=False)
class Draft:
    """A row as it was written."""

    table: GrowingTable
    pointer: str
    id: str | None
    """None if its key is unusable. It is read all the same, for its other problems."""
    columns: dict[str, Any]


class RowReader:
    def __init__(self, pack: str, drafts: list[Draft], budget: Budget) -> None:
        self._pack = pack
        self._drafts = drafts
        self._budget = budget
        self._own: dict[str, dict[str, Draft]] = {name: {} for name in GROWING_TABLES}
        for draft in drafts:
            if draft.id:
                self._own[draft.table.name][draft.id] = draft
        self._rows: dict[Draft, Any] = {}
        """Each row that has been read, or None if it has problems."""
        self._problems: dict[Draft, list[Problem]] = {draft: [] for draft in drafts}

    def read(self, problems: list[Problem], most: int) -> dict[str, tuple[Any, ...]]:
        """The rows of each table. Their problems are added to these, until there are more than `most`."""
        # A pack stands on the base game alone, so that it reads the same beside any other.
        edition = Edition(in_use().language, added_keys={name: own.keys() for name, own in self._own.items()})
        for draft in self._drafts:
            if len(problems) > most:
                return {}
            for each in reversed(self._unread_ancestry(draft)):
                self._rows[each] = edition.run(self._read, each)
            problems += self._problems[draft]
        return {
            name: tuple(self._rows[each] for each in own.values()) for name, own in self._own.items() if own
        }

    def _unread_ancestry(self, draft: Draft) -> list[Draft]:
        """The row, the one that it starts from, and so on."""
        line: dict[Draft, None] = {}
        each: Draft | None = draft
        while each and each not in self._rows and each not in line:
            line[each] = None
            each = self._own_parent(each)
        return list(line)

    def _own_parent(self, draft: Draft) -> Draft | None:
        """A row that starts from its own key means the base game's row of that key."""
        key = draft.columns.get(BASED_ON)
        parent = self._own[draft.table.name].get(self._in_full(key)) if isinstance(key, str) else None
        return None if parent is draft else parent

    def _read(self, draft: Draft) -> Any:
        table = draft.table
        written = {name: cell for name, cell in draft.columns.items() if name != BASED_ON}
        written = self._with_ids_in_full(written, Shape(table.row_type)) | {table.key: draft.id or "row"}
        start = self._start_of(draft)
        try:
            row = decoder_for(self._budget.limits).decode(
                table.row_type, _laid_over(start or {}, written), self._budget
            )
        except InvalidInput as error:
            self._problems[draft] += _own_problems(draft, error, written, has_start=start is not None)
            return None
        return None if start is None else BASE_GAME.completed(row)

    def _start_of(self, draft: Draft) -> dict[str, Any] | None:
        """The columns of the row that this one starts from. None if that cannot be had."""
        key, table = draft.columns.get(BASED_ON), draft.table
        if key is None:
            return {}
        if not isinstance(key, str):
            why = say("must be the key of a row of {table}", table=table.name).worded()
        elif (parent := self._own_parent(draft)) and parent not in self._rows:
            why = say("{key} starts from this row in turn", key=repr(key)).worded()
        elif parent or key in table.base_rows:
            row = self._rows[parent] if parent else table.base_rows[key]
            return row and dict(orjson.loads(to_json(row)))
        else:
            own = [each.partition(":")[2] for each in self._own[table.name]]
            why = unknown(say("key of {table}", table=table.name), key, [*table.base_rows, *own])
        self._problems[draft].append(Problem(pointer=f"{draft.pointer}/{BASED_ON}", message=why))
        return None

    def _with_ids_in_full(self, value: Any, shape: Shape) -> Any:
        """Within its pack a row is named by its key alone, which then hides the base game's of that key."""
        if shape.item and isinstance(value, list):
            return [self._with_ids_in_full(item, shape.item) for item in value]
        if shape.is_model and isinstance(value, dict):
            fields = fields_by_json_name(shape.base)
            return {
                name: self._with_ids_in_full(held, fields[name].shape) if name in fields else held
                for name, held in value.items()
            }
        if isinstance(value, str) and (among := shape.marker(Among)):
            full = self._in_full(value)
            return full if any(full in self._own.get(table, ()) for table in among.tables) else value
        return value

    def _in_full(self, key: str) -> str:
        return key if ":" in key else f"{self._pack}:{key}"


def _laid_over(start: dict[str, Any], written: dict[str, Any]) -> dict[str, Any]:
    """Objects are merged field by field. A list replaces the whole list, and null takes a column away."""
    return start | {
        name: _laid_over(start[name], cell)
        if isinstance(cell, dict) and isinstance(start.get(name), dict)
        else cell
        for name, cell in written.items()
    }


def _own_problems(
    draft: Draft, error: InvalidInput, written: dict[str, Any], *, has_start: bool
) -> Iterator[Problem]:
    """A row is not blamed for lacking what it would have had from its start."""
    for problem in error.problems:
        column = problem.pointer.split("/")[1] if problem.pointer else None
        if (has_start or column in written) and column != draft.table.key:
            yield evolve(problem, pointer=draft.pointer + problem.pointer)
