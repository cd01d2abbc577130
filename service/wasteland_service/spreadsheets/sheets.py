"""From the bytes of a workbook or a CSV file to sheets of cells."""

import csv
import json
import subprocess
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from io import StringIO
from itertools import islice

from xlsxwriter.utility import xl_rowcol_to_cell

from wasteland_engine.core.errors import InvalidInput
from wasteland_engine.core.text import Text, say
from wasteland_schema.pack_import import PackFileProblem
from wasteland_service.spreadsheets import workbook

Cell = str | float | bool | dict[str, str]
"""An object says why a cell has no value: it is a `date`, an `error` or `unsaved`."""

MOST_SECONDS = 20
ROWS_FOR_HEADER = 30
"""The header is among this many rows, not counting empty ones."""


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: dict[int, dict[int, Cell]]
    """The cells that hold anything, by row and column from 0."""
    decimal_mark: str = "."


def problem_at(
    sheet: str | None, place: tuple[int, int] | None, why: str | Text, pointer: str = ""
) -> PackFileProblem:
    message = why if isinstance(why, str) else why.worded()
    cell = xl_rowcol_to_cell(*place) if place else None
    return PackFileProblem(pointer=pointer, message=message, sheet=sheet, cell=cell)


def text_of(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        why = say(
            "is not UTF-8 (see line {line}): save it as UTF-8, which Excel calls CSV UTF-8",
            line=error.object.count(b"\n", 0, error.start) + 1,
        )
        raise InvalidInput.at("", why) from None


def csv_sheet(name: str, data: bytes, count_headers: Callable[[Iterable[Cell]], int]) -> Sheet:
    """Its separator is the one that gives the table's headers, since its cells are full of the others."""
    text = text_of(data)

    def headers_with(separator: str) -> int:
        lines = islice((line for line in text.splitlines() if line.strip(",;\t ")), ROWS_FOR_HEADER)
        rows = (
            next(csv.reader([line[:20_000]], delimiter=separator, skipinitialspace=True)) for line in lines
        )
        return max(map(count_headers, rows), default=0)

    separator = max(",;\t", key=headers_with)
    reader = csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True)
    rows, count, row = {}, 0, -1
    try:
        for row, cells in enumerate(reader):
            if filled := _filled(enumerate(cells)):
                rows[row] = filled
                count += len(filled)
            if count > workbook.MOST_CELLS:
                raise InvalidInput.at("", _why_not("cells"))
    except csv.Error as error:
        why = say("this row is not CSV ({why}): see that its quotes are in pairs", why=str(error))
        raise InvalidInput(problem_at(name, (row + 1, 0), why)) from None
    return Sheet(name, rows, "," if separator == ";" else ".")


def workbook_sheets(data: bytes) -> list[Sheet]:
    command = [sys.executable, "-P", "-m", workbook.__name__]
    try:
        run = subprocess.run(command, input=data, capture_output=True, timeout=MOST_SECONDS, check=True)
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired):
        raise InvalidInput.at("", _why_not("stopped")) from None
    answer = json.loads(run.stdout)
    if "fault" in answer:
        raise InvalidInput.at("", _why_not(answer["fault"]))
    if far := [each for each in answer["sheets"] if "far" in each]:
        why = say(
            "is too far from A1, as a sheet spans at most {most} cells: delete it, or move it nearer",
            most=f"{workbook.MOST_AREA:,}",
        )
        raise InvalidInput(*(problem_at(each["name"], each["far"], why) for each in far))
    sheets = []
    for each in answer["sheets"]:
        rows: dict[int, list[tuple[int, Cell]]] = {}
        for row, column, cell in each["cells"]:
            rows.setdefault(row, []).append((column, cell))
        sheets.append(Sheet(each["name"], {row: held for row in rows if (held := _filled(rows[row]))}))
    return sheets


def _filled(cells: Iterable[tuple[int, Cell]]) -> dict[int, Cell]:
    trimmed = ((column, _trimmed(cell) if isinstance(cell, str) else cell) for column, cell in cells)
    return {column: cell for column, cell in trimmed if cell != ""}


def _trimmed(text: str) -> str:
    """Text that is pasted from a page has spaces that do not break, and some that cannot be seen."""
    return text.replace("\r\n", "\n").replace("\u00a0", " ").strip().strip("\0\u200b\ufeff").strip()


def _why_not(fault: str) -> Text:
    if fault == "unpacked":
        return say("a workbook unpacks to at most {most} MiB", most=workbook.MOST_UNPACKED // 2**20)
    if fault == "cells":
        return say(
            "a spreadsheet has at most {cells} filled cells, and {characters} characters in them",
            cells=f"{workbook.MOST_CELLS:,}",
            characters=f"{workbook.MOST_CHARACTERS:,}",
        )
    if fault == "stopped":
        return say(
            "takes more than {memory} MiB or {seconds} seconds to read: copy its tables to a new workbook",
            memory=workbook.MOST_MEMORY // 2**20,
            seconds=MOST_SECONDS,
        )
    return say("is not a workbook that can be read: save it again as .xlsx or .ods, with no password")
