"""The workbook that a GM starts from: a sheet for each table, with notes, drop-down lists and an example."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from importlib.resources import files
from io import BytesIO
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_range_abs

from wasteland_engine.core.limits import DEFAULT_LIMITS, Budget
from wasteland_engine.core.model import Among, Notation, evolve
from wasteland_engine.core.packs import key_of
from wasteland_engine.core.text import Text, named, say
from wasteland_engine.fallout.tables.effects import CIRCUMSTANCES, TARGETS
from wasteland_schema.edition import BASE_EDITIONS
from wasteland_schema.packs.reading import read_pack
from wasteland_schema.packs.tables import BASED_ON, GROWING_TABLES
from wasteland_service.spreadsheets import ASIDE
from wasteland_service.spreadsheets.columns import Column, based_on, columns_of, is_worked_out
from wasteland_service.spreadsheets.words import Vocabulary
from wasteland_service.spreadsheets.writing import cell_of, is_given

_HELP, _LISTS = f"{ASIDE}help", f"{ASIDE}lists"
_MOST_LISTED_IN_A_NOTE = 25
_WIDEST = 60


@cache
def template(language: str) -> bytes:
    return BASE_EDITIONS[language].run(_Template().write)


class _Template:
    """Text is written with `write_string`, which makes no formula of anything."""

    def __init__(self) -> None:
        self._file = BytesIO()
        self._book = Workbook(self._file, {"in_memory": True})
        self._book.set_properties({"created": datetime(2000, 1, 1)})  # the same bytes from every server
        self._header = self._book.add_format({"bold": True, "bg_color": "#E4E4DC", "bottom": 1})
        self._needed = self._book.add_format({"bold": True, "bg_color": "#F5D77A", "bottom": 1})
        # In a cell of text, 1-6 does not become a date, nor +10 sneak a formula.
        self._text = self._book.add_format({"num_format": "@"})
        self._vocabulary = Vocabulary({})
        self._lists: dict[tuple[str, ...], int] = {}

    def write(self) -> bytes:
        self._write_help()
        examples = read_pack(files(__package__).joinpath("examples.json").read_text("utf-8"), Budget())
        for table in GROWING_TABLES:
            (row,) = examples.rows[table]
            key = columns_of(table)[0].field.name
            self._write_table(table, evolve(row, **{key: key_of(row).partition(":")[2]}))
        lists = self._book.add_worksheet(_LISTS)
        lists.hide()
        for values, place in self._lists.items():
            for number, value in enumerate(values):
                lists.write_string(number, place, value)
        self._book.close()
        return self._file.getvalue()

    def _write_table(self, table: str, example: Any) -> None:
        sheet = self._book.add_worksheet(table)
        sheet.freeze_panes(1, 2)
        for place, column in enumerate(_useful_first(table, example)):
            is_number = column.field.shape.base in (int, float)
            cell = _cell(column, example)
            width = min(max(len(column.header), len(str(cell or "")), 8) + 3, _WIDEST)
            sheet.set_column(place, place, width, None if is_number else self._text)
            sheet.write_string(0, place, column.header, self._needed if _is_needed(column) else self._header)
            note = self._note(table, column)
            height = 30 + 18 * sum(1 + len(line) // 48 for line in note.splitlines())
            sheet.write_comment(0, place, note, {"width": 340, "height": height, "font_size": 10})
            if isinstance(cell, str):
                sheet.write_string(1, place, cell, self._text)
            elif cell is not None:
                sheet.write_number(1, place, cell)
            if values := self._choices(column):
                at = self._lists.setdefault(values, len(self._lists))
                source = xl_range_abs(0, at, len(values) - 1, at)
                # Anything may be typed all the same: several values, or a row of this workbook.
                rule = {"validate": "list", "source": f"='{_LISTS}'!{source}", "show_error": False}
                sheet.data_validation(1, place, DEFAULT_LIMITS.pack_rows, place, rule)

    def _choices(self, column: Column) -> tuple[str, ...]:
        shape = column.field.shape.innermost
        if shape.base is bool:
            return ("yes", "no")
        if shape.is_choice:
            return tuple(each.label for each in shape.base)
        words = None if _is_key(column) else self._vocabulary.of(column.field)
        return tuple(words.keys) if words else ()

    def _note(self, table: str, column: Column) -> str:
        shape = column.field.shape
        if column.path == (BASED_ON,):
            return say("A row to start from, by its id or its name. Then fill in only what differs.").worded()
        if _is_key(column):
            return say("Its id, such as pipe-rifle. Left empty, it is made from the name.").worded()
        lines = [
            " ".join(named(None, each.description).worded() for each in column.fields if each.description)
        ]
        hints = [say("Needed, unless the row is based on another.")] if _is_needed(column) else []
        if shape.base in (int, float) and (bounds := shape.bounds(DEFAULT_LIMITS)):
            hints.append(say("From {least} to {most}.", least=f"{bounds[0]:,}", most=f"{bounds[1]:,}"))
        if shape.item and shape.item.is_model:
            hints.append(say("Put semicolons between entries. See the sheet {help}.", help=_HELP))
        elif shape.item:
            hints.append(say("Put commas between several."))
        if shape.item and 0 < len(values := self._choices(column)) <= _MOST_LISTED_IN_A_NOTE:
            hints.append(say("Any of: {values}.", values=", ".join(values)))
        if (default := column.field.default) and isinstance(default, int | float | str):
            hints.append(say("Left empty: {value}.", value=cell_of(default, column.field)))
        if sample := _sample(table, column):
            hints.append(say("Such as: {example}", example=sample))
        return "\n".join(lines + [hint.worded() for hint in hints]).replace("`", "").strip()

    def _write_help(self) -> None:
        sheet = self._book.add_worksheet(_HELP)
        wrapped = self._book.add_format({"text_wrap": True, "valign": "top"})
        sheet.set_column(0, 0, 52, wrapped)
        sheet.set_column(1, 1, 90, wrapped)
        row = 0
        for heading, entries in _help():
            sheet.write_string(row, 0, heading.worded(), self._header)
            sheet.write_blank(row, 1, None, self._header)
            for number, (subject, meaning) in enumerate(entries, row + 1):
                sheet.write_string(number, 0, subject if isinstance(subject, str) else subject.worded())
                sheet.write_string(number, 1, meaning.worded().replace("`", ""))
            row += len(entries) + 2


def _sample(table: str, column: Column) -> str | None:
    """The game's cell of middling length, in a column whose form a GM might not guess."""
    shape = column.field.shape.innermost
    if not shape.is_model and shape.marker(Notation) is None and shape.marker(Among) is None:
        return None
    cells = [str(cell) for row in GROWING_TABLES[table].base_rows.values() if (cell := _cell(column, row))]
    return sorted(cells, key=len)[len(cells) // 2] if cells else None


def _is_key(column: Column) -> bool:
    return any(column is columns_of(table)[0] for table in GROWING_TABLES)


def _is_needed(column: Column) -> bool:
    return all(field.required for field in column.fields) and not _is_key(column)


def _cell(column: Column, row: Any) -> str | float | None:
    value = column.value_in(row)
    return cell_of(value, column.field) if is_given(value, column.field) else None


def _useful_first(table: str, example: Any) -> list[Column]:
    """The key and the name, what a row needs, what the example has, and then the commonest in the game."""
    key, name, *rest = (each for each in columns_of(table) if not is_worked_out(table, each.fields))
    rows = GROWING_TABLES[table].base_rows.values()

    def rank(column: Column) -> tuple[int, int]:
        if _is_needed(column):
            return (0, 0)
        if _cell(column, example) is not None:
            return (1, len(column.path))
        return (2, -sum(_cell(column, row) is not None for row in rows))

    objects: dict[object, list[Column]] = {}  # whose columns stay together
    for column in rest:
        objects.setdefault(column.path[:-1] or column.path, []).append(column)
    ranked = sorted(objects.values(), key=lambda columns: min(map(rank, columns)))
    return [key, name, based_on(table), *(column for columns in ranked for column in columns)]


def _help() -> list[tuple[Text, Sequence[tuple[str | Text, Text]]]]:
    general: list[tuple[str | Text, Text]] = [
        (say("Rows"), say("Each sheet is a table. Write over its example row, or delete it.")),
        (say("Columns"), say("Point at a header for its note. Only the yellow ones are needed.")),
        (BASED_ON, say("Start from a row of the game or of your own, and fill in only what differs.")),
        ("(none)", say("Takes away what the row would have from the one that it is based on.")),
        (ASIDE, say("A sheet or a column whose name begins with this is yours, and is not read.")),
        ("wasteland pack import FILE", say("Makes the pack, or names each cell that needs mending.")),
    ]
    entries = [
        ("sneak 60; first aid 40", say("Skills and their figures.")),
        ("Bite, unarmed, hit chance 70, AP 3, damage 1d8", say("An attack. Add any more, such as `ranged`.")),
        ("radius 1, percent 100; radius 3, percent 50", say("The rings of a blast.")),
        ("levels.2.cost", say("A header for a field of a list's second entry.")),
    ]
    effects = [
        ("small guns +10; luck -1", say("Adds to figures.")),
        ("sequence = 10; agility at least 4; luck at most 8", say("Sets a figure, or bounds it.")),
        ("addiction rate x50%", say("Multiplies a figure.")),
        ("max hit points +200% of endurance", say("Adds a share of an attribute.")),
        ("attack roll +5 when aimed and dark", say("Holds only when all of these are so.")),
        ("damage bonus +2 with pistol or rifle", say("Holds only with these weapons.")),
        ("threshold +3 against fire", say("Holds only for this kind of damage.")),
        ("skill check +10 using doctor while stunned", say("Holds only for this skill, in this condition.")),
    ]
    return [
        (say("A homebrew pack"), general),
        (say("Lists in a cell"), entries),
        (say("Effects in a cell"), effects),
        (
            say("The circumstances of effects"),
            [_explained(each.circumstance, each.text) for each in CIRCUMSTANCES],
        ),
        (say("The figures that effects change"), [_explained(each.target, each.text) for each in TARGETS]),
    ]


def _explained(key: str, text: str) -> tuple[str, Text]:
    return key.replace("-", " "), named(key, text)
