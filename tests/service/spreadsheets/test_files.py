"""Files as people save them give the same pack as clean ones, or a message that names the cell."""

import json
from datetime import date
from hashlib import sha256

import pytest

from tests.support.spreadsheets import csv_file, imported, ods_file, problems, xlsx_file, zipped
from wasteland_engine import Budget, InvalidInput
from wasteland_schema import call
from wasteland_service.spreadsheets.importing import import_pack

HEADER = ["catalogId", "name", "basedOn", "damageType", "value", "burst.rounds", "armorPiercing", "gmNotes"]
ROW = ["pipe-rifle", "Pipe Rifle", "desert-eagle", "FIRE", 1200, 3, True, "10"]
CONTENT = """{
 "pack": "home",
 "format": 1,
 "weapons": [
  {"catalogId":"pipe-rifle","basedOn":"desert-eagle","name":"Pipe Rifle","damageType":"FIRE",\
"armorPiercing":true,"burst":{"rounds":3},"value":1200,"gmNotes":"10"}
 ]
}
"""
TYPED_HEADER = [
    "ID",
    " Name ",
    "Based On",
    "DAMAGE_TYPE",
    "Value",
    "Burst Rounds",
    "Armour-piercing",
    "Notes",
]
TYPED_ROW = ["Pipe Rifle", "Pipe\u00a0Rifle ", "Desert Eagle", " fire", "1,200", "\uff13", "x", 10]
CLEAN = csv_file(HEADER, ROW)
SAVED = {
    "clean": ("weapons.csv", CLEAN),
    "typed": ("My Table - Weapon (2).CSV", csv_file(TYPED_HEADER, TYPED_ROW)),
    "semicolons": (
        "weapons.csv",
        csv_file(["Guns, mine"], HEADER, [*ROW[:4], "1.200,00", *ROW[5:]], delimiter=";"),
    ),
    "tabs": ("weapons.tsv", csv_file(HEADER, ROW, delimiter="\t")),
    "Windows": ("C:\\gm\\weapons.csv", b"\xef\xbb\xbfsep=,\r\n" + CLEAN.replace(b"\n", b"\r\n")),
    "old Mac": ("weapons.csv", CLEAN.replace(b"\n", b"\r")),
    "gaps": (
        "weapons.csv",
        csv_file(["Guns"], [], ["", *HEADER, ""], [""] * 9, ["", *HEADER], ["", *ROW, "-"], ["# end"]),
    ),
    "headers again": ("weapons.csv", csv_file(HEADER, ROW, TYPED_HEADER)),
    "grouped headers": ("weapons.csv", csv_file(["Name", "", "", "Damage"], HEADER, ROW)),
    "totals": ("weapons.csv", csv_file(HEADER, ROW, ["Total:", "", "", "", "1,200", 3])),
    "other order": ("weapons.csv", csv_file(["# mine", *HEADER[:0:-1]], ["x", *ROW[:0:-1]])),
    "workbook": (
        "a.xlsx",
        xlsx_file({"# ideas": [["x"]], "WEAPONS ": [["Guns"], [], TYPED_HEADER, TYPED_ROW], "Sheet2": []}),
    ),
    "lone sheet": ("weapons.xlsx", xlsx_file({"Sheet1": [HEADER, ROW]})),
    "ods": ("a.ods", ods_file("Weapons", HEADER, list(map(str, ROW)))),
}


@pytest.mark.parametrize(("file", "data"), SAVED.values(), ids=SAVED)
def test_the_same_rows_give_the_same_bytes(file, data):
    pack = import_pack(data, file, "Home", Budget())
    assert (pack.content, pack.hash) == (CONTENT, sha256(CONTENT.encode()).hexdigest())


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("My Table (2) weapons.csv", "my-table-2-weapons"),
        ("废土 weapons.csv", "废土-weapons"),
        ("Zoë's weapons v1.2.csv", "zoës-weapons-v1.2"),
        (f"{'long ' * 30}weapons.csv", "-".join(["long"] * 12)),
    ],
)
def test_a_pack_is_named_after_its_file(file, name):
    assert imported(CLEAN, file)["pack"] == name


def test_rows_name_one_another_and_the_games_by_name():
    book = {
        "creatures": [["name", "perks", "weaponOptions"], ["辐射蟹", "Hard  Shell, TOUGHNESS", "my eagle"]],
        "perks": [["perk", "name", "effects"], ["shell", "Hard Shell", "DT +1"]],
        "ammo": [["name", "calibre", "damage"], ["Big Round", "12.7 MM", "1d12"]],
        "weapons": [
            ["id", "name", "basedOn", "caliber"],
            ["my-eagle", "Desert Eagle", "Desert Eagle", "12.7mm"],
        ],
    }
    pack = imported(xlsx_file(book), "!!!.xlsx")
    assert pack["pack"] == "homebrew"
    assert pack["creatures"] == [
        {
            "creature": "辐射蟹",
            "name": "辐射蟹",
            "perks": ["shell", "toughness"],
            "weaponOptions": [{"catalogId": "my-eagle"}],
        }
    ]
    assert pack["weapons"][0]["basedOn"] == "desert-eagle"
    assert pack["weapons"][0]["caliber"] == pack["ammunition"][0]["caliber"]


def test_the_games_words_may_be_chinese():
    (row,) = imported(
        csv_file(["name", "basedOn", "skill", "blade"], ["枪", "沙漠之鹰", "小型枪械", "否"]), "weapons.csv"
    )["weapons"]
    assert (row["basedOn"], row["skill"], row["blade"]) == ("desert-eagle", "SMALL_GUNS", False)


def test_percentages_and_merged_cells_are_read_as_they_show():
    def change(book):
        book["creatures"]["B2"].number_format = "0%"
        book["creatures"]["B3"].number_format = "0.0 %"
        book["creatures"].merge_cells("C2:C3")

    rows = [["name", "PR", "race"], ["A", 1, "ghoul"], ["B", 0.07]]
    percent = '<table:table-cell office:value-type="percentage" office:value="{}"/>'.format
    tall = (
        '<table:table-cell table:number-rows-spanned="2" office:value-type="string">'
        "<text:p>ghoul</text:p></table:table-cell>"
    )
    ods = ods_file(
        "creatures", rows[0], ["A", percent(1), tall], ["B", percent(0.07), "<table:covered-table-cell/>"]
    )
    for pack in (imported(xlsx_file({"creatures": rows}, change), "a.xlsx"), imported(ods, "a.ods")):
        assert [(row["poisonResistance"], row["race"]) for row in pack["creatures"]] == [
            (100, "GHOUL"),
            (7, "GHOUL"),
        ]


def assert_problems(found, expected):
    assert [line.partition(": ")[0] for line in found] == [place for place, _ in expected], found
    for line, (_, why) in zip(found, expected, strict=True):
        assert why in line


def test_every_problem_comes_at_once_with_its_cell():
    book = {
        "weapons": [
            ["My guns"],
            ["name", "kind", "damage", "range", "Damge Type", "RANGE", None, "blade"],
            ["Zip", "pistl", date(2026, 1, 6), "#DIV/0!"],
            ["Zap", None, "1-6", "=1+1", "fire", None, "stray", "maybe"],
            ["Zip", "pistol", "1d6", -4],
            [None, "pistol", "1d6", "far"],
        ],
        "Loot ideas": [["gold"]],
        "perks": [["name", "effects", "basedOn"], ["Odd", "luck +1 when happy"], ["Even", None, "Tuffness"]],
        "armor": [["What", "Who"], ["x", "y"]],
    }
    expected = [
        ("weapons!E2", "unknown column 'Damge Type'; did you mean 'damageType'?"),
        ("weapons!F2", "'RANGE' is a second range column"),
        ("weapons!B3", "did you mean 'PISTOL'?"),
        ("weapons!C3", "holds the date or time 2026-01-06"),
        ("weapons!D3", "holds the error #DIV/0!"),
        ("weapons!B4", "kind: is required"),
        ("weapons!C4", "'1-6' would be a subtraction"),
        ("weapons!D4", "a formula with no saved value"),
        ("weapons!G4", "has no header above it"),
        ("weapons!H4", "must be yes or no, not 'maybe'"),
        ("weapons!A5", "'zip' is also the key of weapons!A3"),
        ("weapons!D5", "not -4"),
        ("weapons!A6", "name: is required"),
        ("weapons!D6", "must be a number, not 'far'"),
        ("Loot ideas", "this sheet is no table"),
        ("perks!B2", "unknown circumstance 'happy'"),
        ("perks!C3", "did you mean 'toughness'?"),
        ("armor!A1", "has no row of headers"),
    ]
    assert_problems(problems(xlsx_file(book), "a.xlsx"), expected)


@pytest.mark.parametrize(
    "second", [(["name", "text", "level"], ["Zap", "Loud", 2]), (["text", "name"], ["Loud", "Zap"])]
)
def test_a_second_table_in_a_sheet_is_neither_dropped_nor_misread(second):
    found = problems(csv_file(["name", "text"], ["Zip", "Quick"], [], *second), "perks.csv")
    assert_problems(found, [("perks!A4", "a second row of headers")])


def test_a_field_without_its_value_is_not_called_unknown():
    found = problems(csv_file(["name", "basedOn", "burst"], ["Zip", "10mm SMG", "rounds"]), "weapons.csv")
    assert_problems(found, [("weapons!C2", "burst: gives no value for rounds")])


def test_a_column_that_shows_effects_counts_as_them():
    header = ["name", "basedOn", "radiationResistance"]
    suit = imported(csv_file(header, ["Lead Suit", "Leather Jacket", "40%"]), "armor.csv")
    perk = imported(csv_file(["name", "statBonuses"], ["Hardy", "radiation resistance 7"]), "perks.csv")

    def resistance(armor, perks):
        packs = [{"content": json.dumps(each)} for each in (suit, perk)]
        character = {"armor": {"catalogId": armor}, "perks": perks}
        stats = call("characterSheet", {"character": character, "packs": packs})["stats"]
        return next(each["value"] for each in stats if each["stat"] == "RADIATION_RESISTANCE")

    assert resistance("armor:lead-suit", [{"perk": "perks:hardy"}]) == resistance("leather-jacket", []) + 47


def test_an_ods_names_its_errors_and_unsaved_formulas():
    error = (
        '<table:table-cell table:formula="of:=1/0" office:value-type="string" office:string-value="" '
        'calcext:value-type="error"><text:p>#DIV/0!</text:p></table:table-cell>'
    )
    gap = '<table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row>'
    data = ods_file(
        "items",
        ["name", "weight", "value"],
        gap,
        ["Rope", error, '<table:table-cell table:formula="of:=1"/>'],
    )
    assert_problems(problems(data, "a.ods"), [("items!B5", "#DIV/0!"), ("items!C5", "no saved value")])


@pytest.mark.parametrize(
    ("file", "data", "why"),
    [
        ("guns.csv", CLEAN, "name a CSV file after its table"),
        ("weapons.numbers", CLEAN, "must be an .xlsx, .ods, .csv or .json file"),
        ("weapons.xlsx", CLEAN, "is not a workbook that can be read"),
        ("weapons.ods", zipped({"content.xml": "<a>"}), "is not a workbook that can be read"),
        ("weapons.csv", b"", "has no rows"),
        ("items.csv", "name\nZoë".encode("cp1252"), "is not UTF-8 (see line 2)"),
        ("items.csv", b'name\nRope\n"Net\nHook', "items!A3: this row is not CSV"),
        ("items.csv", b"name;value\nRope;1,200", "items!B2: value: 1,200 can be read two ways"),
        ("items.csv", b"name,value\nRope,1.200", "items!B2: value: 1.200 can be read two ways"),
        (
            "items.csv",
            b"Net,1,2,3\nname,value,weight,uses\nRope,1,2,3",
            "items!A1: this row is above the headers",
        ),
        ("items.csv", b"name\n" + b"Rope\n" * 2001, "at most 2,000 rows, not 2,001"),
        (
            "weapons.csv",
            b"name,basedOn,burst,burst.rounds\nA,knife,none,3",
            "weapons!D2: burst.rounds: another cell",
        ),
        (
            "chems.csv",
            b"name,afterEffects.normalThreshold\nA,3",
            "chems!A2: afterDuration: is required",
        ),
        (
            "creatures.csv",
            b"name,level,experience\nCrab,1,999",
            "creatures!C2: experience: must be 200 for each",
        ),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_read_says_why(file, data, why):
    (problem,) = problems(data, file)
    assert why in problem


def test_a_cell_far_away_is_named():
    data = xlsx_file({"weapons": [HEADER, ROW]}, lambda book: book["weapons"].cell(90_000, 1_000, "x"))
    assert_problems(problems(data, "a.xlsx"), [("weapons!ALL90000", "is too far from A1")])


def test_a_file_that_unpacks_to_too_much_is_not_unpacked():
    assert problems(zipped({"content.xml": b" " * 33 * 2**20}), "a.ods") == [
        "a workbook unpacks to at most 32 MiB"
    ]


def test_a_file_that_would_take_the_memory_takes_only_its_readers():
    text = f"<text:p>{'x' * 10_000}</text:p>"
    wide = 'table:number-columns-repeated="900" office:value-type="string"'
    cell = f"<table:table-cell {wide}>{text}</table:table-cell>"
    row = f'<table:table-row table:number-rows-repeated="900">{cell}</table:table-row>'
    (problem,) = problems(ods_file("items", row), "a.ods")
    assert problem.startswith("takes more than 128 MiB")


@pytest.mark.parametrize("cell", ["lots", 10**9])
def test_a_problem_names_its_column_as_it_was_typed(cell):
    data = csv_file(["Name", "Based On", " Damage Bonus"], ["Pipe Rifle", "desert-eagle", cell])
    with pytest.raises(InvalidInput) as caught:
        import_pack(data, "weapons.csv", "home", Budget())
    [problem] = caught.value.problems
    assert (problem.cell, problem.message.partition(":")[0]) == ("C2", "Damage Bonus")
