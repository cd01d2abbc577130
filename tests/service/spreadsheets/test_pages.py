"""The pages on packs and spreadsheets, followed as a GM would follow them."""

import re
import shlex
from pathlib import Path

import openpyxl
import pytest

from tests.support.spreadsheets import csv_file, imported
from tests.test_docs import ADDRESS, BLOCK, ROOT
from wasteland_engine import Budget
from wasteland_engine.fallout.tables.effects import Effect
from wasteland_schema.packs.reading import read_pack
from wasteland_schema.packs.tables import GROWING_TABLES
from wasteland_schema.shapes import fields_by_json_name
from wasteland_service.cli import main

PACKS = (ROOT / "docs/packs.md").read_text("utf-8")
SPREADSHEETS = (ROOT / "docs/spreadsheets.md").read_text("utf-8")
BLOCKS = [block[2] for block in BLOCK.finditer(PACKS)]


def cells(line):
    return [cell.strip(" `") for cell in line.strip("|").split("|")]


def rows_under(header):
    return [cells(line) for line in SPREADSHEETS.partition(header)[2].partition("\n\n")[0].splitlines()[2:]]


def test_from_an_empty_sheet_to_a_roll(server, tmp_path, monkeypatch, capsys):
    make, read, program, printed = BLOCKS[:4]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert main(shlex.split(make)[1:]) == 0

    book = openpyxl.load_workbook("home.xlsx")
    for table in GROWING_TABLES:
        book[table].delete_rows(2)
    for table, header, row in re.findall(r"\*\*(\w+)\*\*\n\n(.*)\n.*\n(.*)", PACKS):
        columns = {cell.value: cell.column for cell in book[table][1]}
        for name, text in zip(cells(header), cells(row), strict=True):
            book[table].cell(2, columns[name], int(text) if text.isdecimal() else text)
    book.save("home.xlsx")

    *command, _, output = shlex.split(read)
    assert main(command[1:]) == 0
    Path(output).write_text(capsys.readouterr().out, "utf-8")
    exec(program.replace(ADDRESS, server.url), {})
    assert capsys.readouterr().out == printed


def test_the_json_is_a_pack():
    assert read_pack(BLOCKS[4], Budget()).rows["creatures"][0].perks == ("home:steady-hands",)


@pytest.mark.parametrize(("table", "column", "cell"), rows_under("| Table | Column | Cell |"))
def test_each_list_has_two_entries(table, column, cell):
    start = next(iter(GROWING_TABLES[table].base_rows))
    pack = imported(csv_file(["name", "basedOn", column], ["A", start, cell]), f"{table}.csv")
    assert len(pack[table][0][column]) == 2


def test_each_effect_gives_its_field_and_every_field_is_shown():
    rows = rows_under("| Cell | [Field]")
    file = csv_file(["name", "effects"], *([f"P{place}", row[0]] for place, row in enumerate(rows)))
    shown = [set(re.findall(r"\w+", row[1])) for row in rows]
    for perk, fields in zip(imported(file, "perks.csv")["perks"], shown, strict=True):
        assert all(fields <= effect.keys() for effect in perk["effects"])
    assert set().union(*shown) == fields_by_json_name(Effect).keys()
