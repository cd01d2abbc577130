"""One row of a sheet as a row of a pack, which remembers the cell that each field came from."""

from contextlib import suppress
from typing import Any

from xlsxwriter.utility import xl_rowcol_to_cell

from wasteland_engine.core.errors import Problem
from wasteland_engine.core.model import evolve
from wasteland_engine.core.text import say
from wasteland_schema.pack_import import PackFileProblem
from wasteland_schema.packs.tables import BASED_ON, GROWING_TABLES
from wasteland_schema.shapes import Shape, fields_of
from wasteland_service.spreadsheets.cells import CellReader, key_from_name
from wasteland_service.spreadsheets.columns import Path
from wasteland_service.spreadsheets.sheets import problem_at
from wasteland_service.spreadsheets.tables import Table
from wasteland_service.spreadsheets.values import text_in
from wasteland_service.spreadsheets.words import Unreadable, slug

_WORK_OF_A_CELL = 15
_WORK_OF_A_CHARACTER = 4  # of a list or an object


class Row:
    def __init__(self, table: Table, number: int, pack: str) -> None:
        self.table = table
        self.cells = table.rows[number]
        self._number = number
        self._kind = GROWING_TABLES[table.name]
        self._fields: dict[Any, Any] = {}
        """A list that is spread over columns is a dictionary here, by the numbers in their headers."""
        self._unread: set[int] = set()
        self.name = self._text_under("name") or self._text_under("state")
        written = self._text_under(self._kind.key).removeprefix(f"{pack}:") or self.name
        self.key = slug(written) or written

    @property
    def address(self) -> str:
        return f"{self.table.sheet.name}!{xl_rowcol_to_cell(self._number, min(self.cells))}"

    @property
    def work(self) -> int:
        """What reading it costs, in the units of a budget."""
        columns = self.table.columns
        lists = (cell for place, cell in self.cells.items() if _is_compound(columns[place].field.shape))
        return _WORK_OF_A_CELL * len(self.cells) + _WORK_OF_A_CHARACTER * sum(
            len(str(cell)) for cell in lists
        )

    def read(self, reader: CellReader, problems: list[PackFileProblem]) -> dict[str, Any]:
        """Its JSON, less the cells that cannot be read. The order of the columns makes no difference."""
        for place in sorted(self.cells, key=lambda each: len(self.table.columns[each].path)):
            column, cell = self.table.columns[place], self.cells[place]
            try:
                if type(cell) in (int, float) and column.field.shape.base in (int, float):
                    value = reader.read(f"{cell:.12e}", column.field)
                else:
                    value = reader.read(text_in(cell), column.field)
                self._put(column.path, value)
            except Unreadable as error:
                self._unread.add(place)
                problems.append(self._problem(place, f"{self.table.headers[place]}: {error}"))
        fields: dict[str, Any] = _ordered(
            self._fields | {self._kind.key: self.key}, Shape(self._kind.row_type)
        )
        start = {BASED_ON: self._fields[BASED_ON]} if self._fields.get(BASED_ON) else {}
        return {self._kind.key: self.key} | start | fields

    def placed(self, problem: Problem, steps: list[str]) -> PackFileProblem | None:
        """A problem of the pack, at its cell. None if it only follows from a cell that was not read."""
        path = self._as_headers(steps)
        related = {
            place: column
            for place, column in self.table.columns.items()
            if path and column.path[: len(path)] == path[: len(column.path)]
        }
        if self._unread & (related or self.cells).keys():
            return None
        nearest = sorted(related, key=lambda each: (each not in self.cells, -len(related[each].path)))
        if path == (self._kind.key,) and not self.key:
            problem = evolve(problem, message=say("is required, unless the row has a name").worded())
        message = f"{self._called(path, nearest)}: {problem.message}" if path else problem.message
        found = self._problem(nearest[0] if nearest else min(self.cells), message)
        return evolve(found, pointer=problem.pointer, cause=problem.cause)

    def _called(self, path: Path, nearest: list[int]) -> str:
        """A field by the header that the user typed, if it has a column. What is within a cell follows."""
        for place in nearest:
            if (depth := len(self.table.columns[place].path)) <= len(path):
                return ".".join((self.table.headers[place], *map(str, path[depth:])))
        return ".".join(map(str, path))

    def _problem(self, place: int, message: str) -> PackFileProblem:
        return problem_at(self.table.sheet.name, (self._number, place), message)

    def _text_under(self, name: str) -> str:
        for place, cell in self.cells.items():
            if self.table.columns[place].path == (name,):
                with suppress(Unreadable):
                    return text_in(cell)
        return ""

    def _put(self, path: Path, value: Any) -> None:
        holder: Any = self._fields
        for step in path[:-1]:
            holder = holder.setdefault(step, {}) if isinstance(holder, dict) else None
        if not isinstance(holder, dict) or path[-1] in holder:
            raise Unreadable(say("another cell of this row gives it too: keep one of them"))
        holder[path[-1]] = value.copy() if isinstance(value, dict) else value

    def _as_headers(self, steps: list[str]) -> Path:
        """The steps of a JSON Pointer, with each item of a list numbered as the sheet has it."""
        path: list[str | int] = []
        held: Any = self._fields
        for step in steps:
            if not step.isdecimal():
                path.append(step)
            elif isinstance(held, dict) and int(step) < len(held):
                path.append(sorted(held)[int(step)])
            else:
                path.append(int(step) + 1)
            held = held.get(path[-1]) if isinstance(held, dict) else None
        return tuple(path)


def _is_compound(shape: Shape) -> bool:
    return shape.is_model or shape.item is not None


def _ordered(value: Any, shape: Shape) -> Any:
    if value is None:
        return None
    if shape.item:
        items = [value[number] for number in sorted(value)] if isinstance(value, dict) else value
        return [_ordered(item, shape.item) for item in items]
    if not shape.is_model:
        return value
    if (key := key_from_name(shape.base)) and value.get("name"):
        value = {key.json_name: slug(value["name"])} | value
    given = [field for field in fields_of(shape.base) if field.json_name in value]
    return {field.json_name: _ordered(value[field.json_name], field.shape) for field in given}
