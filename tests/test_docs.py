"""The README and the docs stay true: their examples run, and their links lead somewhere.

An example that rolls a die without a seed fails every time, and not only when the die is unlucky.
"""

import json
import re
import subprocess
from itertools import pairwise
from pathlib import Path

import pytest

from tests.support.programs import require
from tests.support.server import Server
from tests.support.unseeded import COMMAND, NEEDS_A_SEED, forbid_unseeded_dice
from wasteland_schema.registry import OPERATIONS

ROOT = Path(__file__).parent.parent
PAGES = [
    page
    for pages in ("README*.md", "docs/*.md", "integrations/*/README.md")
    for page in sorted(ROOT.glob(pages))
]
ADDRESS = "http://127.0.0.1:8000"
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def examples(language, opening, answer_language):
    """Each block of this kind that is followed by a block with its answer."""
    for page in PAGES:
        text = page.read_text()
        blocks = list(BLOCK.finditer(text))
        for block, following in pairwise(blocks):
            if (
                block[1] == language
                and re.search(f"^{opening}", block[2], re.MULTILINE)
                and following[1] == answer_language
            ):
                line = text.count("\n", 0, block.start()) + 1
                yield pytest.param(block[2], following[2], id=f"{page.relative_to(ROOT)}:{line}")


def trimmed(actual, shown):
    """The part of a real answer that a page shows: some of its keys, and some of its items, in order."""
    if isinstance(shown, dict) and isinstance(actual, dict):
        return {key: trimmed(actual[key], shown[key]) for key in shown if key in actual}
    if isinstance(shown, list) and isinstance(actual, list) and shown:
        remaining = iter(actual)
        found = [item for item in shown if any(trimmed(candidate, item) == item for candidate in remaining)]
        return shown if found == shown else actual
    return actual


@pytest.fixture(scope="module")
def strict_server():
    with Server(command=COMMAND) as running:
        yield running


@pytest.mark.parametrize(("command", "answer"), list(examples("sh", "curl", "json")))
def test_a_request_gets_the_answer_shown(strict_server, command, answer):
    require("curl")
    assert ADDRESS in command
    command = command.replace(ADDRESS, strict_server.url)
    run = subprocess.run(["bash", "-c", command], capture_output=True, text=True, check=False)
    assert NEEDS_A_SEED not in run.stdout
    shown = json.loads(answer)
    assert trimmed(json.loads(run.stdout), shown) == shown


@pytest.mark.parametrize(("program", "printed"), list(examples("python", "from wasteland", "text")))
def test_a_program_prints_what_is_shown(capsys, monkeypatch, program, printed):
    forbid_unseeded_dice(monkeypatch.setattr)
    exec(program, {})
    assert capsys.readouterr().out == printed


def test_only_a_die_that_follows_from_no_given_seed_is_caught(strict_server):
    def post(operation, **fields):
        return strict_server.http.post(f"/v1/{operation}", json=fields).json()

    punch = {"attacker": {}, "target": {}}
    assert post("attack", **punch, seed=post("attack", **punch, seed="vault-13")["nextSeed"])["rolls"]
    missed = post("attack", **punch, dice=[{"purpose": "hit", "faces": [30]}])
    assert missed["outcome"] == "MISS"
    for caught in (
        post("attack", **punch),
        post("attack", **punch, seed=missed["nextSeed"]),
        post("roll-dice", expression="2d6", dice=[{"purpose": "roll", "faces": [4]}]),
        post("simulate-fight", characters=[{"ref": "ian"}, {"ref": "scab"}], runs=1),
    ):
        assert NEEDS_A_SEED in caught["detail"]


def test_the_api_page_lists_each_of_fallouts_operations_once():
    page = (ROOT / "docs/api.md").read_text()
    lead, others = page.split("## The descriptions")[0].split("## The other operations")
    core = re.findall(r"^\| \[`(\w+)`\]", lead, re.MULTILINE)
    fight = re.findall(r'call\("(\w+)"', lead)
    assert core == ["attack", "burst", "throw", "poisonTick", "levelUp"]
    listed = [*core, *fight, *re.findall(r"`(?!astate)(\w+)`", others)]
    assert sorted(listed) == sorted(name for name, row in OPERATIONS.items() if row.game != "astate")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", BLOCK.sub("", page.read_text())):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []
