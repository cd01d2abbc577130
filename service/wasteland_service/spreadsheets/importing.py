"""From a GM's file to a pack, or else to everything that is wrong with it."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import PureWindowsPath
from typing import Any

import orjson
from xlsxwriter.utility import xl_cell_to_rowcol

from wasteland_engine.core.errors import InvalidInput, Problem
from wasteland_engine.core.limits import Budget
from wasteland_engine.core.model import evolve
from wasteland_engine.core.packs import Homebrew
from wasteland_engine.core.text import say
from wasteland_schema.pack_import import ImportedPack, PackFileProblem, RowCount
from wasteland_schema.packs.reading import FORMAT, check_row_count, cut_short, read_pack
from wasteland_schema.packs.tables import GROWING_TABLES
from wasteland_service.spreadsheets import ASIDE
from wasteland_service.spreadsheets.cells import CellReader
from wasteland_service.spreadsheets.rows import Row
from wasteland_service.spreadsheets.sheets import Sheet, csv_sheet, problem_at, text_of, workbook_sheets
from wasteland_service.spreadsheets.tables import count_headers, table_in, table_named
from wasteland_service.spreadsheets.words import Vocabulary, slug

MOST_SHEETS = 50
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")
_CSV = (".csv", ".tsv", ".txt")
_ROW_POINTER = re.compile(rf"/({'|'.join(GROWING_TABLES)})/(\d+)")


def import_pack(data: bytes, file: str, name: str | None, budget: Budget) -> ImportedPack:
    """Raises `InvalidInput`. Those of its problems that have a place in a sheet are `PackFileProblem`s."""
    path = PureWindowsPath(file.strip())  # which knows both kinds of slash
    kind = path.suffix.lower()
    if kind == ".json":
        if name:
            raise InvalidInput.at("", say("a JSON pack has its name in `pack`, and takes no other"))
        content = text_of(data)
        return _imported(read_pack(content, budget), content)
    if kind in _WORKBOOKS:
        sheets = [sheet for sheet in workbook_sheets(data) if sheet.rows]
    elif kind not in _CSV:
        raise InvalidInput.at("", say("must be an .xlsx, .ods, .csv or .json file: save it as one of those"))
    elif table := table_named(path.stem):
        sheets = [csv_sheet(table, data, partial(count_headers, table))]
    else:
        why = say("name a CSV file after its table, which is one of {known}", known=", ".join(GROWING_TABLES))
        raise InvalidInput.at("", why)
    return pack_in_sheets(
        sheets, slug(name or path.stem) or name or "homebrew", budget, table_named(path.stem)
    )


def pack_in_sheets(
    sheets: list[Sheet], name: str, budget: Budget, only_table: str | None = None
) -> ImportedPack:
    """A lone sheet that is not named after a table is taken for the `only_table`."""
    problems: list[PackFileProblem] = []
    rows = _rows(sheets, name, only_table if len(sheets) == 1 else None, problems, budget)
    vocabulary = Vocabulary({table: {row.key: row.name for row in held} for table, held in rows.items()})
    tables: dict[str, list[dict[str, Any]]] = {table: [] for table in rows}
    for table, held in rows.items():
        for row in held:
            budget.spend_work(row.work)
            tables[table].append(row.read(CellReader(vocabulary, row.table.sheet.decimal_mark), problems))
    content = _json(name, tables)
    try:
        pack = read_pack(content, budget)
    except InvalidInput as error:
        error.restate(
            *_in_order([*problems, *filter(None, (_placed(each, rows) for each in error.problems))], sheets)
        )
        raise
    if problems:
        raise InvalidInput(*_in_order(problems, sheets))
    return _imported(pack, content)


def _rows(
    sheets: list[Sheet], pack: str, only_table: str | None, problems: list[PackFileProblem], budget: Budget
) -> dict[str, list[Row]]:
    if len(sheets) > MOST_SHEETS:
        raise InvalidInput.at("", say("a workbook has at most {most} sheets with tables", most=MOST_SHEETS))
    tables = []
    for sheet in sheets:
        if not (name := table_named(sheet.name) or only_table):
            why = say(
                "this sheet is no table: name it one of {known}, or begin its name with {mark} to skip it",
                known=", ".join(GROWING_TABLES),
                mark=ASIDE,
            )
            problems.append(problem_at(sheet.name, None, why))
        elif sheet.rows and (table := table_in(sheet, name, problems)):
            tables.append(table)
    count = sum(len(table.rows) for table in tables)
    check_row_count(count, budget)
    if not count and not problems:
        raise InvalidInput.at("", say("has no rows: write some below the headers"))
    rows = {
        name: [Row(table, number, pack) for table in tables if table.name == name for number in table.rows]
        for name in GROWING_TABLES
    }
    return {name: held for name, held in rows.items() if held}


def _json(name: str, tables: dict[str, list[dict[str, Any]]]) -> str:
    """A row to a line, which keeps it small and shows changes well."""
    members = [f'"pack": {orjson.dumps(name).decode()}', f'"format": {FORMAT}']
    for table, rows in tables.items():
        lines = ",\n".join(f"  {orjson.dumps(row).decode()}" for row in rows)
        members.append(f'"{table}": [\n{lines}\n ]')
    return "{\n " + ",\n ".join(members) + "\n}\n"


def _placed(problem: Problem, rows: dict[str, list[Row]]) -> PackFileProblem | None:
    def row_at(found: re.Match[str]) -> Row | None:
        held = rows.get(found[1], [])
        return held[int(found[2])] if int(found[2]) < len(held) else None

    # A message may point at another row.
    message = _ROW_POINTER.sub(lambda found: getattr(row_at(found), "address", found[0]), problem.message)
    if (found := _ROW_POINTER.match(problem.pointer)) and (row := row_at(found)):
        return row.placed(evolve(problem, message=message), problem.pointer.split("/")[3:])
    return problem_at(None, None, message, problem.pointer)


def _in_order(problems: list[PackFileProblem], sheets: list[Sheet]) -> Sequence[Problem]:
    order = {sheet.name: place for place, sheet in enumerate(sheets)}
    listed = sorted(
        problems, key=lambda each: (order.get(each.sheet or "", -1), xl_cell_to_rowcol(each.cell or "A1"))
    )
    return cut_short(listed)


def _imported(pack: Homebrew, content: str) -> ImportedPack:
    counts = tuple(RowCount(table=table, count=len(rows)) for table, rows in pack.rows.items())
    return ImportedPack(name=pack.name, hash=pack.hash, content=content, rows=counts)


def line_for(problem: Problem) -> str:
    """`weapons!D7: damage: ...`, or with a JSON Pointer in front."""
    place = problem.pointer
    if isinstance(problem, PackFileProblem) and problem.sheet:
        place = f"{problem.sheet}!{problem.cell}" if problem.cell else problem.sheet
    return f"{place}: {problem.message}" if place else problem.message
