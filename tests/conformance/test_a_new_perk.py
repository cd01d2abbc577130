"""A new perk is one row and its case. This follows "Add a perk" in docs/architecture.md, on a copy."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from wasteland_conformance.cases import load
from wasteland_conformance.in_process import ask
from wasteland_conformance.judging import Reply, judge

ROOT = Path(__file__).parents[2]
# The tests that a row in `perks.json` bears on most: those that list, count or change every perk.
CHECKS = [
    "conformance/test_worked.py::test_every_case_passes[fallout-effects]",
    "conformance/test_worked.py::test_a_file_is_well_formed[fallout-effects]",
    "conformance/test_a_new_perk.py::test_every_case_that_lists_the_perks_passes",
    "conformance/test_coverage.py",
    "conformance/test_changed_cells.py::test_a_case_notices_any_change_to_a_cell[perks]",
    "conformance/test_changed_effects.py::test_an_operation_notices_any_change_to_an_effect[perks]",
    "conformance/test_perk_effects.py::test_a_case_fails_without_the_perk[night-owl]",
    "engine/fallout/progression/test_levelling.py",
]


@pytest.fixture(scope="module")
def listing_cases():
    cases = load("worked") + load("recorded")
    return [case for case in cases if case.operation == "levelUpOptions" or case.input == {"table": "perks"}]


def test_the_documented_row_and_its_case_are_all_that_it_takes(tmp_path):
    steps = (ROOT / "docs/architecture.md").read_text().split("### Add a perk")[1].split("###")[0]
    row, cases = re.findall(r"```jsonl?\n(.*?)```", steps, re.DOTALL)
    for package in ("engine/wasteland_engine", "conformance/wasteland_conformance"):
        shutil.copytree(ROOT / package, tmp_path / Path(package).name)
    perks = tmp_path / "wasteland_engine/fallout/data/perks.json"
    pack = json.loads(perks.read_text())
    pack["perks"].insert(20, json.loads(row))
    perks.write_text(json.dumps(pack))
    with (tmp_path / "wasteland_conformance/corpus/worked/fallout-effects.jsonl").open("a") as corpus:
        corpus.write(cases)

    path = os.pathsep.join([str(tmp_path), *sys.path])
    command = [sys.executable, "-m", "pytest", "-q", *(f"tests/{check}" for check in CHECKS)]
    run = subprocess.run(
        command, cwd=ROOT, env=os.environ | {"PYTHONPATH": path}, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stdout + run.stderr


def test_every_case_that_lists_the_perks_passes(listing_cases):
    assert {case.operation for case in listing_cases} == {"levelUpOptions", "reference"}
    assert [fault for case in listing_cases for fault in judge(case, ask(case.operation, case.input))] == []


@pytest.mark.parametrize(
    ("change", "passes"),
    [
        # The first row has requirements and a bonus, which the cases deny to any perk that they do not list.
        pytest.param(lambda rows: [*rows, rows[0] | {"perk": "new"}], True, id="added"),
        pytest.param(lambda rows: [rows[0] | {"perk": "new"}, *rows[1:]], False, id="renamed"),
        pytest.param(lambda rows: rows[1:], False, id="removed"),
        pytest.param(lambda rows: [rows[0] | {"choice": "SKILL"}, *rows[1:]], False, id="changed"),
        pytest.param(lambda rows: [rows[0], *rows], False, id="repeated"),
        pytest.param(lambda rows: [{}, *rows], False, id="malformed"),
    ],
)
def test_the_table_of_perks_may_only_grow(change, passes, listing_cases):
    reply = Reply({"rows": change(ask("reference", {"table": "perks"}).body["rows"])})
    assert all(judge(case, reply) == [] for case in listing_cases if case.cells) == passes
