"""Whichever cell of whichever table is changed, a worked case fails. So a new row or column needs a case.

The exception is a perk or a creature that is not the book's.
"""

from collections import defaultdict
from functools import cache

import orjson
import pytest

from tests.conformance.cell_changes import GAME_TABLES, changes_to
from tests.conformance.planting import first_to_fail, passes, row_of
from wasteland_conformance.cases import OPEN_TABLES, Case, Cells, book_keys, load
from wasteland_conformance.judging import Reply, judge
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema.encoding import to_json
from wasteland_schema.registry import TABLES

# Trade and load rest on these, so it is not enough that the reference shows them: an operation must use them.
GEAR_TABLES = ("weapons", "ammunition", "armor", "chems", "traps", "items")
USED_COLUMNS = ("value", "weight", "minStrength", "packSize")


@cache
def worked():
    return load("worked")


def cut_to_row(case, key):
    """What a table's case asks of one row. If the row fails this, the table fails the whole case."""
    rows = [row for row in case.cells.rows if str(row[0]) == key]
    return case.model_copy(update={"cells": case.cells.model_copy(update={"rows": rows})})


def row_passes(row, cases):
    reply = Reply({"rows": [orjson.loads(to_json(row))]})
    return not any(judge(case, reply) for case in cases)


def as_served(change):
    """The changed row. Its derived columns follow, unless one of them is what was changed."""
    row = row_of(change.table, change.key)
    changed = change.made_to(row)
    completed = BASE_GAME.completed(changed)
    return changed if completed == row else completed


def unnoticed(name):
    """The changes to a table that every case of that table lets pass."""
    cases = [case for case in worked() if case.cells and case.input["table"] == name]
    by_row, by_cell = {}, defaultdict(list)
    for key, row in zip(TABLES[name].keys, TABLES[name].rows, strict=True):
        by_row[key] = [cut_to_row(case, key) for case in cases]
        assert row_passes(row, by_row[key]), f"{name}/{key} has no case, or fails one with nothing changed"
        for case in by_row[key]:
            for column in {column.split(".")[0] for column in case.cells.columns}:
                by_cell[key, column].append(case)
    for change in changes_to(TABLES[name]):
        if name in OPEN_TABLES and change.key not in book_keys(name):
            continue  # no book has its cells. Its own cases hold what it does
        likeliest_first = by_cell[change.key, change.column.json_name] + by_row[change.key]
        if row_passes(as_served(change), likeliest_first):
            yield str(change)


def has_an_effect(change):
    """A pack's size only divides a price or a weight, and one that is 0 or not given counts as 1."""
    if change.column.json_name != "packSize":
        return True
    row = row_of(change.table, change.key)
    return bool(row.value or row.weight) and (row.pack_size or 1) != (change.value or 1)


@pytest.mark.parametrize("name", GAME_TABLES)
def test_a_case_notices_any_change_to_a_cell(name):
    assert any(changes_to(TABLES[name]))
    assert list(unnoticed(name)) == [], "add these columns to the table's cases, in worked/*-tables.jsonl"


@pytest.mark.parametrize("name", GEAR_TABLES)
def test_an_operation_notices_any_change_to_a_price_a_weight_or_a_strength(name):
    by_row = defaultdict(list)
    for case in worked():
        for row in case.rows:
            if row.startswith(f"{name}/"):
                by_row[row].append(case)
                assert passes(case), f"{case.case} fails with nothing changed"
    changes = [change for change in changes_to(TABLES[name]) if change.column.json_name in USED_COLUMNS]
    missed = []
    for change in filter(has_an_effect, changes):
        changed = {change.key: change.made_to(row_of(name, change.key))}
        if not first_to_fail(by_row[f"{name}/{change.key}"], name, changed):
            missed.append(str(change))
    assert changes
    assert missed == [], "add a case of an operation that uses each figure, and names the row in `rows`"


def only_case(monkeypatch, **cells):
    case = Case(case="few", operation="reference", input={"table": "injuries"}, cells=Cells(**cells))
    monkeypatch.setattr(f"{__name__}.worked", lambda: [case])


def test_a_column_with_no_case_is_found(monkeypatch):
    only_case(monkeypatch, columns=["injury"], rows=[[key] for key in TABLES["injuries"].keys])
    missed = list(unnoticed("injuries"))
    assert len(missed) == 2 * len(TABLES["injuries"].rows)
    assert missed[-2:] == ["injuries/blinded: dc from 150 to 151", "injuries/blinded: dc from 150 to 149"]


def test_a_row_with_no_case_is_found(monkeypatch):
    only_case(monkeypatch, columns=["injury", "dc"], rows=[["crippled-left-leg", 120]])
    with pytest.raises(AssertionError, match="injuries/crippled-right-leg has no case"):
        list(unnoticed("injuries"))


def test_nested_cells_are_changed_too():
    changes = {str(change) for change in changes_to(TABLES["weapons"]) if change.key == "frag-grenade"}
    assert {change.removeprefix("weapons/frag-grenade: ") for change in changes} >= {
        "blast.0.percent from 50 to 49",
        "blast.1.damage from 2d6 to 3d6",
        "blast.1.damage from 2d6 to 2d7",
        "blast.1.damage from 2d6 to 2d6+1",
        "blast.2 removed",
        "blast lengthened",
        "burst filled in",
        "grenade from True to False",
        "kind from THROWN to UNARMED",
        "value emptied",
    }
