"""A new creature is one row and its case. This follows "Add a creature" in docs/architecture.md."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
CHECK = """
from wasteland_conformance.cases import CORPUS, read
from wasteland_conformance.in_process import ask
from wasteland_conformance.judging import judge, request_of

*old, new = read(CORPUS / "worked/fallout-bestiary.jsonl")
assert new.case == "bloatfly-barb"
cases = [new, *(case for case in old if case.cells or case.operation == "encounter")]
assert [fault for case in cases for fault in judge(case, ask(case.operation, request_of(case)))] == []
bitten = ask("attackOdds", {"attacker": {"creature": "bloatfly"}, "target": {}, "naturalAttack": "barb"})
assert not bitten.refused
assert ask("spawn", {"creature": "bloatfly", "count": 1}).body["characters"][0]["hitPoints"] == 15
"""


def test_the_documented_row_and_its_case_are_all_that_it_takes(tmp_path):
    steps = (ROOT / "docs/architecture.md").read_text().split("### Add a creature")[1].split("###")[0]
    row, case = re.findall(r"```jsonl?\n(.*?)```", steps, re.DOTALL)
    for package in ("engine/wasteland_engine", "conformance/wasteland_conformance"):
        shutil.copytree(ROOT / package, tmp_path / Path(package).name)
    creatures = tmp_path / "wasteland_engine/fallout/data/creatures.json"
    pack = json.loads(creatures.read_text())
    pack["creatures"].append(json.loads(row))
    creatures.write_text(json.dumps(pack))
    with (tmp_path / "wasteland_conformance/corpus/worked/fallout-bestiary.jsonl").open("a") as corpus:
        corpus.write(case)

    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    run = subprocess.run(
        [sys.executable, "-c", CHECK], env=environment, capture_output=True, text=True, check=False
    )
    assert run.returncode == 0, run.stderr
