"""The example programs run against a real server."""

import re
import subprocess
import sys
from pathlib import Path

from tests.support.server import free_port

FIGHT = Path(__file__).parent.parent / "examples" / "fight.py"


def run_fight(*arguments):
    # -S leaves out site-packages: the example must need nothing but the standard library.
    command = [sys.executable, "-S", FIGHT, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, env={"no_proxy": "*"})


def test_the_fight_is_won_looted_and_brings_a_level(server):
    run = run_fight(server.url)
    assert (run.returncode, run.stderr) == (0, "")
    headings = [line for line in run.stdout.splitlines() if not line.startswith(" ")]
    assert headings[:2] == ["Initiative", "Round 1"]
    assert headings[-3:] == ["First aid", "Loot", "Experience"]
    assert re.search(r"Loot\n.*Desert Eagle", run.stdout)
    assert re.search(r"Ian .*level 4", run.stdout)
    assert run_fight(server.url).stdout == run.stdout


def test_with_no_server_it_says_how_to_start_one():
    run = run_fight(f"http://127.0.0.1:{free_port()}")
    assert run.returncode == 1
    assert "make serve" in run.stderr
    assert "Traceback" not in run.stderr
