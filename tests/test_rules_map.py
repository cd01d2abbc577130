"""The map from the book to the API names every Fallout operation, and nothing that does not exist."""

import re
from pathlib import Path

from wasteland_schema.registry import OPERATIONS, TABLES

PAGE = Path(__file__).parent.parent / "docs" / "rules-map.md"
ROWS = [
    line.split("|")[1:-1] for line in PAGE.read_text().splitlines() if re.match(r"\| (?!Section|---)", line)
]


def names(cell):
    return set(re.findall(r"`([^`]+)`", cell))


def test_it_names_every_operation_and_no_other():
    named = set().union(*(names(operations) for _, operations, _, _ in ROWS))
    assert named == {name for name, operation in OPERATIONS.items() if operation.game != "astate"}


def test_every_section_has_an_operation():
    assert [section for section, operations, _, _ in ROWS if not names(operations)] == []


def test_the_tables_that_it_names_exist():
    assert set().union(*(names(tables) for _, _, tables, _ in ROWS)) - set(TABLES) == set()
