"""The example programs run against a real server."""

import subprocess
import sys
from pathlib import Path

from tests.support.server import free_port

FIGHT = Path(__file__).parent.parent / "examples" / "fight.py"


def run_fight(*arguments):
    # -S leaves out site-packages: the example must need nothing but the standard library.
    command = [sys.executable, "-S", FIGHT, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, env={"no_proxy": "*"})


def test_the_fight_is_judged_played_by_both_sides_and_looted(server):
    run = run_fight(server.url)
    assert (run.returncode, run.stderr) == (0, "")
    lines = run.stdout.splitlines()
    assert [line.split(":")[0] for line in lines if line[0] not in " >"] == ["Odds", "Start", "End", "Loot"]
    assert {">", " "} <= {line[0] for line in lines}
    assert "The winner is party." in lines[-2]
    assert run_fight(server.url).stdout == run.stdout


def test_with_no_server_it_says_how_to_start_one():
    run = run_fight(f"http://127.0.0.1:{free_port()}")
    assert run.returncode == 1
    assert "make serve" in run.stderr
    assert "Traceback" not in run.stderr
