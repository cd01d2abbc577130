"""Spreadsheets made in memory, by libraries other than those that read them."""

import csv
import json
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from wasteland_engine import Budget, InvalidInput
from wasteland_service.spreadsheets.importing import import_pack, line_for

_OFFICE = "urn:oasis:names:tc:opendocument:xmlns"
_ODS_NAMESPACES = (
    f'xmlns:office="{_OFFICE}:office:1.0" xmlns:table="{_OFFICE}:table:1.0" xmlns:text="{_OFFICE}:text:1.0" '
    'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
)


def csv_file(*rows, delimiter=","):
    text = StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue().encode()


def xlsx_file(sheets, change=None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods_file(name, *rows):
    """A cell is its text, or its XML. A row is its cells, or its XML."""

    def cell(text):
        plain = f'<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>'
        return text if text.startswith("<") else plain

    lines = [
        row if isinstance(row, str) else f"<table:table-row>{''.join(map(cell, row))}</table:table-row>"
        for row in rows
    ]
    table = f'<table:table table:name="{name}">{"".join(lines)}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{_OFFICE}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {_ODS_NAMESPACES}>{body}</office:document-content>",
        }
    )


def imported(data, file, name=None):
    return json.loads(import_pack(data, file, name, Budget()).content)


def problems(data, file):
    with pytest.raises(InvalidInput) as error:
        import_pack(data, file, None, Budget())
    return [line_for(problem) for problem in error.value.problems]
