"""What a workbook's XML says of its cells, and calamine does not tell."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from xlsxwriter.utility import xl_cell_to_rowcol

Place = tuple[int, int]
"""A row and a column, from 0."""

_BUILT_IN_PERCENT_FORMATS = ("9", "10")
_LITERAL = re.compile(r'"[^"]*"|\\.')
_MOST_REPEATS = 2_000  # a sheet may format its cells down to the last of a million rows


@dataclass
class Marks:
    """Of one sheet."""

    last: Place = (0, 0)
    """The last row and the last column that hold anything."""
    farthest: Place = (0, 0)
    percentages: set[Place] = field(default_factory=set)
    """A cell that shows 30% holds 0.3."""
    unsaved: set[Place] = field(default_factory=set)
    """Formulas whose values the file lacks, which would read as empty."""
    errors: dict[Place, str] = field(default_factory=dict)
    merged: dict[Place, int] = field(default_factory=dict)
    """How many rows a cell spans."""

    def reach(self, row: int, column: int) -> None:
        self.last = (max(self.last[0], row), max(self.last[1], column))
        if (row + 1) * (column + 1) > (self.farthest[0] + 1) * (self.farthest[1] + 1):
            self.farthest = (row, column)


def marks_of(archive: ZipFile) -> dict[str, Marks]:
    """By the name of the sheet."""
    return dict(_ods_sheets(archive) if "content.xml" in archive.namelist() else _xlsx_sheets(archive))


def _xlsx_sheets(archive: ZipFile) -> Iterator[tuple[str, Marks]]:
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {link.get("Id"): link.attrib["Target"].removeprefix("/").removeprefix("xl/") for link in links}
    percent_styles = _percent_styles(archive)
    for sheet in fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/{*}sheet"):
        marks, row = Marks(), -1
        with archive.open(f"xl/{parts[_attributes(sheet)['id']]}") as part:
            for _, element in iterparse(part):
                if _name(element) == "row":
                    row = int(element.get("r", row + 2)) - 1
                    _mark_xlsx_row(marks, row, element, percent_styles)
                    element.clear()
                elif _name(element) == "mergeCell":
                    first, _, last = element.attrib["ref"].partition(":")
                    top = xl_cell_to_rowcol(first)
                    marks.merged[top] = xl_cell_to_rowcol(last or first)[0] - top[0] + 1
        yield sheet.attrib["name"], marks


def _percent_styles(archive: ZipFile) -> set[str]:
    if "xl/styles.xml" not in archive.namelist():
        return set()
    styles = fromstring(archive.read("xl/styles.xml"))
    formats = {
        each.get("numFmtId")
        for each in styles.iterfind("{*}numFmts/{*}numFmt")
        if "%" in _LITERAL.sub("", each.get("formatCode", ""))
    }.union(_BUILT_IN_PERCENT_FORMATS)
    used = [each.get("numFmtId") for each in styles.iterfind("{*}cellXfs/{*}xf")]
    return {str(place) for place, each in enumerate(used) if each in formats}


def _mark_xlsx_row(marks: Marks, row: int, cells: Element, percent_styles: set[str]) -> None:
    column = -1
    for cell in cells:
        column = xl_cell_to_rowcol(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
        if held := {_name(each): each.text for each in cell}:
            marks.reach(row, column)
            if cell.get("s") in percent_styles:
                marks.percentages.add((row, column))
            if "f" in held and not (
                held.get("v") or "is" in held or ("v" in held and cell.get("t") == "str")
            ):
                marks.unsaved.add((row, column))


def _ods_sheets(archive: ZipFile) -> Iterator[tuple[str, Marks]]:
    marks, row = Marks(), 0
    with archive.open("content.xml") as part:
        for _, element in iterparse(part):
            if _name(element) == "table-row":
                repeats = int(_attributes(element).get("number-rows-repeated", 1))
                _mark_ods_rows(marks, range(row, row + repeats), element)
                row += repeats
                element.clear()
            elif _name(element) == "table":
                yield _attributes(element).get("name", ""), marks
                marks, row = Marks(), 0


def _mark_ods_rows(marks: Marks, rows: range, cells: Element) -> None:
    columns = range(0)
    for cell in cells:
        said = _attributes(cell)
        columns = range(columns.stop, columns.stop + int(said.get("number-columns-repeated", 1)))
        if not ("value-type" in said or "formula" in said):
            continue
        marks.reach(rows[-1], columns[-1])
        places = ((row, column) for row in rows[:_MOST_REPEATS] for column in columns[:_MOST_REPEATS])
        if "number-rows-spanned" in said:
            marks.merged[rows[0], columns[0]] = int(said["number-rows-spanned"])
        if said.get("value-type") == "percentage":
            marks.percentages.update(places)
        elif "error" in (held for name, held in cell.items() if name.endswith("}value-type")):
            marks.errors.update(dict.fromkeys(places, cell.findtext("{*}p", "")))
        elif "value-type" not in said and cell.find("{*}p") is None:
            marks.unsaved.update(places)


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attributes(element: Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: held for name, held in element.items()}
