from io import BytesIO
from zipfile import ZipFile

import openpyxl
import pytest

from tests.support.spreadsheets import imported
from wasteland_schema.packs.tables import GROWING_TABLES
from wasteland_service.spreadsheets.cells import CellReader
from wasteland_service.spreadsheets.columns import column_for, columns_of
from wasteland_service.spreadsheets.template import template
from wasteland_service.spreadsheets.words import Vocabulary


@pytest.fixture(scope="module")
def book():
    return openpyxl.load_workbook(BytesIO(template("en")))


def headers(sheet):
    return [cell.value for cell in sheet[1]]


def test_untouched_it_is_a_pack_with_a_row_in_each_table():
    pack = imported(template("en"), "My Table (2).xlsx")
    assert pack["pack"] == "my-table-2"
    assert {table: len(pack[table]) for table in GROWING_TABLES} == dict.fromkeys(GROWING_TABLES, 1)
    assert pack["traps"][0]["blast"] == [{"radius": 1, "percent": 100}, {"radius": 3, "percent": 50}]


def test_no_cell_is_a_formula():
    with ZipFile(BytesIO(template("en"))) as archive:
        sheets = [archive.read(name) for name in archive.namelist() if "worksheets/sheet" in name]
    assert len(sheets) > len(GROWING_TABLES)
    assert not any(b"<f>" in sheet or b"<f " in sheet for sheet in sheets)


@pytest.mark.parametrize("table", GROWING_TABLES)
def test_each_column_has_a_note_under_a_frozen_header(book, table):
    sheet = book[table]
    assert sheet.freeze_panes == "C2"
    assert all(cell.comment.text for cell in sheet[1])
    assert headers(sheet)[0] == GROWING_TABLES[table].key


def test_the_useful_columns_come_first_and_those_worked_out_are_left_out(book):
    weapons = headers(book["weapons"])
    assert weapons[:4] == ["catalogId", "name", "basedOn", "kind"]
    assert weapons.index("magazine") < weapons.index("burst.rounds") < weapons.index("reloadsFromSunlight")
    assert {each.header for each in columns_of("weapons")} < set(weapons)
    assert {"statBonuses", "raises", "thresholds.fire"}.isdisjoint(headers(book["perks"]))
    assert {"levels.1.cost", "levels.1.effects"} < set(headers(book["traits"]))


def test_a_column_offers_its_values_and_keeps_dice_from_becoming_dates(book):
    sheet = book["weapons"]
    letters = {cell.value: cell.column_letter for cell in sheet[1]}

    def offered(header):
        (rule,) = (each for each in sheet.data_validations.dataValidation if f"{letters[header]}9" in each)
        return [cell.value for (cell,) in book["#lists"][rule.formula1.partition("!")[2].replace("$", "")]]

    assert offered("blade") == ["yes", "no"]
    assert "assault rifle" in offered("kind")
    assert "desert-eagle" in offered("basedOn")
    assert sheet.column_dimensions[letters["damage"]].number_format == "@"


def test_what_the_help_shows_can_be_read(book):
    shown = [cell.value for cell in book["#help"]["A"]]
    effects = shown[shown.index("Effects in a cell") + 1 : shown.index("The circumstances of effects") - 1]
    lists = shown[shown.index("Lists in a cell") + 1 :]
    reader = CellReader(Vocabulary({}))
    assert len(reader.read("\n".join(effects), column_for("effects", "perks").field)) == 11
    columns = [("skills", "creatures"), ("attacks", "creatures"), ("blast", "traps")]
    read = [
        reader.read(text, column_for(*column).field) for text, column in zip(lists, columns, strict=False)
    ]
    assert list(map(len, read)) == [2, 1, 2]
