"""A program that reads a workbook on its standard input, and writes its cells as JSON.

It has a process of its own, with little memory. calamine lays a sheet out whole, so a file of a few
kilobytes can ask for gigabytes, and Rust ends a process that is refused them.
"""

import json
import sys
from collections.abc import Sequence
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from python_calamine import CalamineWorkbook, CellError, SheetTypeEnum

from wasteland_service.spreadsheets import ASIDE
from wasteland_service.spreadsheets.workbook_xml import Marks, Place, marks_of

MOST_MEMORY = 128 * 2**20
MOST_UNPACKED = 32 * 2**20
MOST_AREA = 1_000_000  # of a sheet, from A1 to its last row and column
MOST_CELLS = 200_000  # that hold anything, in all
MOST_CHARACTERS = 2_000_000


def read(data: bytes) -> dict[str, Any]:
    """The `sheets`, or else the `fault`. A sheet has `cells`, or else the place that is too `far`."""
    with ZipFile(BytesIO(data)) as archive:
        if sum(each.file_size for each in archive.infolist()) > MOST_UNPACKED:
            return {"fault": "unpacked"}
        marks = marks_of(archive)
    far = {name: each for name, each in marks.items() if (each.last[0] + 1) * (each.last[1] + 1) > MOST_AREA}
    # All of an .ods is laid out as it is opened, so one such sheet stops the rest.
    if wanted := [{"name": name, "far": each.farthest} for name, each in far.items() if not _is_aside(name)]:
        return {"sheets": wanted}
    workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    sheets, count, characters = [], 0, 0
    for sheet in workbook.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet and not _is_aside(sheet.name):
            cells = _cells(workbook, sheet.name, marks[sheet.name])
            count += len(cells)
            characters += sum(len(cell) for cell in cells.values() if isinstance(cell, str))
            if count > MOST_CELLS or characters > MOST_CHARACTERS:
                return {"fault": "cells"}
            sheets.append({"name": sheet.name, "cells": [[*place, cells[place]] for place in sorted(cells)]})
    return {"sheets": sheets}


def _is_aside(name: str) -> bool:
    return name.lstrip().startswith(ASIDE)


def _cells(workbook: CalamineWorkbook, name: str, marks: Marks) -> dict[Place, Any]:
    sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
    rows: Sequence[Sequence[object]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    cells = {
        (row, column): _plain(cell, (row, column) in marks.percentages)
        for row, held in enumerate(rows)
        for column, cell in enumerate(held)
        if cell != ""
    }
    cells |= {place: {"error": shown} for place, shown in marks.errors.items()}
    cells |= {place: {"unsaved": ""} for place in marks.unsaved}
    for (row, column), height in marks.merged.items():
        if (row, column) in cells:
            below = range(row + 1, min(row + height, len(rows)))
            cells |= {(each, column): cells[row, column] for each in below}
    return cells


def _plain(cell: object, is_percentage: bool) -> object:
    """Text, a number, a truth value, or an object that says why it is none of these."""
    if isinstance(cell, str | bool):
        return cell
    if isinstance(cell, int | float):
        return f"{cell * 100:.12g}%" if is_percentage else cell
    return {"error": cell.value} if isinstance(cell, CellError) else {"date": str(cell)}


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    try:
        answer = json.dumps(read(sys.stdin.buffer.read()))
    except MemoryError:
        sys.exit(1)
    except BaseException:  # a panic of Rust's is no `Exception`
        answer = json.dumps({"fault": "unreadable"})
    print(answer)


if __name__ == "__main__":
    main()
