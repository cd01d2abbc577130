"""The worked cases claim every rule and every row of both games, and nothing that does not exist."""

from dataclasses import fields

import pytest

from wasteland_conformance.cases import files, load, read
from wasteland_engine.core.glossary import Rule
from wasteland_schema.areas import AREAS


def rule_ids(area):
    constants = (value for glossary in area.glossaries for value in vars(glossary).values())
    return {constant.rule for constant in constants if isinstance(constant, Rule)}


def row_ids(table):
    return {f"{table.name}/{getattr(row, fields(row)[0].name)}" for row in table.rows}


TABLES = [table for area in AREAS for table in area.tables]


@pytest.fixture(scope="module")
def cases():
    return load("worked")


@pytest.mark.parametrize(
    "area", AREAS, ids=lambda area: f"{area.game}-{area.title}".lower().replace(" ", "-")
)
def test_every_rule_has_a_case(area, cases):
    unclaimed = rule_ids(area) - {rule for case in cases for rule in case.rules}
    assert not unclaimed, f"no case tests: {' '.join(sorted(unclaimed))}"


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.name)
def test_every_row_has_a_case(table, cases):
    unclaimed = row_ids(table) - {row for case in cases for row in case.rows}
    assert not unclaimed, f"no case tests: {' '.join(sorted(unclaimed))}"


@pytest.mark.parametrize("path", files("worked"), ids=lambda path: path.stem)
def test_every_claim_is_real(path):
    real = set().union(*map(rule_ids, AREAS), *map(row_ids, TABLES))
    unreal = {claim for case in read(path) for claim in (*case.rules, *case.rows)} - real
    assert not unreal, f"no such rule or row: {' '.join(sorted(unreal))}"
