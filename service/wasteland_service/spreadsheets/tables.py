"""Finds the table in a sheet: which one it is, its header, and its rows."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from wasteland_engine.core.errors import unknown
from wasteland_engine.core.text import one_line, say
from wasteland_schema.pack_import import PackFileProblem
from wasteland_schema.packs.tables import BASED_ON, GROWING_TABLES
from wasteland_service.spreadsheets import ASIDE
from wasteland_service.spreadsheets.columns import Column, column_for, columns_of
from wasteland_service.spreadsheets.sheets import ROWS_FOR_HEADER, Cell, Sheet, problem_at
from wasteland_service.spreadsheets.values import plain, quoted, text_in
from wasteland_service.spreadsheets.words import Unreadable, Words

MOST_COLUMNS = 500
_TABLES = Words(GROWING_TABLES)
_MOST_CELLS_OF_A_TITLE = 3
_TOTAL = Words(["total", "sum", "合计", "总计"])
_BLANKS = ("-", "--", "n/a")


@dataclass(frozen=True)
class Table:
    name: str
    sheet: Sheet
    columns: dict[int, Column]
    rows: dict[int, dict[int, Cell]]
    """The cells that are under a known header."""
    headers: dict[int, str]
    """Each column's, as the user typed it."""


def table_named(name: str) -> str | None:
    """Its last word that is a table's, since a sheet is exported as `My Table - Weapons (2).csv`."""
    return next(filter(None, map(_TABLES.find, reversed(re.findall(r"[^\W\d_]+", name)))), None)


def count_headers(table: str, cells: Iterable[Cell]) -> int:
    texts = (cell for cell in islice(cells, MOST_COLUMNS) if isinstance(cell, str))
    return len({column.path for text in texts if (column := _known(text[:200], table))})


@lru_cache(maxsize=1024)
def _known(header: str, table: str) -> Column | None:
    return None if _is_aside(header) else column_for(header, table)


def table_in(sheet: Sheet, name: str, problems: list[PackFileProblem]) -> Table | None:
    """What cannot be placed is added to the problems, so that nothing is dropped unsaid."""
    counts = {
        row: count_headers(name, sheet.rows[row].values()) for row in islice(sheet.rows, ROWS_FOR_HEADER)
    }
    top = max(counts, key=counts.__getitem__)
    header = sheet.rows[top]
    if not counts[top]:
        such = ", ".join(column.header for column in columns_of(name)[:3])
        problems.append(
            problem_at(
                sheet.name, (top, min(header)), say("has no row of headers, such as {such}", such=such)
            )
        )
        return None
    if len(header) > MOST_COLUMNS:
        why = say("a table has at most {most} columns", most=MOST_COLUMNS)
        problems.append(problem_at(sheet.name, (top, max(header)), why))
        return None
    columns = _columns(sheet, name, top, problems)
    # Headers just above the headers may only group them. Any others have rows of their own.
    above = [row for row in sheet.rows if row < top]
    if any(_headers_in(sheet.rows[row], name) for row in above[:-1]):
        problems.append(_second_header(sheet, top))
    rows, headless = {}, dict[int, int]()
    for row, cells in sheet.rows.items():
        if row < top and len(cells) > _MOST_CELLS_OF_A_TITLE and not _is_aside(next(iter(cells.values()))):
            why = say("this row is above the headers: move it below, or begin it with {mark}", mark=ASIDE)
            problems.append(problem_at(sheet.name, (row, min(cells)), why))
        if row <= top or cells.items() <= header.items() or (len(cells) == 1 and _is_aside(*cells.values())):
            continue
        if others := _headers_in(cells, name):
            if not others.items() <= columns.items():
                problems.append(_second_header(sheet, row))
                break  # what follows would be read under the wrong headers
            continue
        filled = {place: cell for place, cell in cells.items() if not _is_blank(cell)}
        for place in filled.keys() - header.keys():
            headless.setdefault(place, row)
        if known := {place: cell for place, cell in filled.items() if place in columns}:
            rows[row] = known
    if rows and _is_total(rows[max(rows)]):
        del rows[max(rows)]
    why = say("has no header above it: give it one, which begins with {mark} for your own notes", mark=ASIDE)
    problems += [problem_at(sheet.name, (row, place), why) for place, row in headless.items()]
    headers = {place: one_line(text_in(header[place])[:200]) for place in columns}
    return Table(name, sheet, columns, rows, headers)


def _columns(sheet: Sheet, table: str, row: int, problems: list[PackFileProblem]) -> dict[int, Column]:
    columns: dict[int, Column] = {}
    for place, cell in sheet.rows[row].items():
        if _is_aside(cell):
            continue
        try:
            header = text_in(cell)
            if (column := _known(header[:200], table)) is None:
                known = [BASED_ON, *(each.header for each in columns_of(table))]
                why = unknown(say("column"), header, known if len(problems) < MOST_COLUMNS else ())
                raise Unreadable(say("{why} (begin a column of your own with {mark})", why=why, mark=ASIDE))
            if column in columns.values():
                raise Unreadable(
                    say("{header} is a second {column} column", header=quoted(header), column=column.header)
                )
            columns[place] = column
        except Unreadable as error:
            problems.append(problem_at(sheet.name, (row, place), str(error)))
    return columns


def _headers_in(cells: dict[int, Cell], table: str) -> dict[int, Column]:
    """Its columns, if a row is nothing but headers, with the key's or the name's among them."""
    columns = {}
    for place, cell in cells.items():
        if isinstance(cell, str) and (column := _known(cell[:200], table)):
            columns[place] = column
        elif not _is_aside(cell):
            return {}
    is_header = len(columns) > 1 and any(each in columns.values() for each in columns_of(table)[:2])
    return columns if is_header else {}


def _second_header(sheet: Sheet, row: int) -> PackFileProblem:
    why = say("this is a second row of headers: put all the rows under one, or give each its own sheet")
    return problem_at(sheet.name, (row, min(sheet.rows[row])), why)


def _is_aside(cell: Cell) -> bool:
    return isinstance(cell, str) and plain(cell[:1]) == ASIDE


def _is_total(cells: dict[int, Cell]) -> bool:
    label, *sums = (str(cell) for cell in cells.values())
    return _TOTAL.find(label) is not None and not any(letter.isalpha() for each in sums for letter in each)


def _is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and len(cell) <= 3 and plain(cell).lower() in _BLANKS
