"""The example programs run against a real server."""

import subprocess
import sys
from pathlib import Path

from tests.support.server import free_port

EXAMPLES = Path(__file__).parent.parent / "examples"


def run_example(name, *arguments):
    # -S leaves out site-packages: the example must need nothing but the standard library.
    command = [sys.executable, "-S", EXAMPLES / name, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, env={"no_proxy": "*"})


def test_the_fight_is_judged_played_by_both_sides_and_looted(server):
    run = run_example("fight.py", server.url)
    assert (run.returncode, run.stderr) == (0, "")
    lines = run.stdout.splitlines()
    assert [line.split(":")[0] for line in lines if line[0] not in " >"] == ["Odds", "Start", "End", "Loot"]
    assert {">", " "} <= {line[0] for line in lines}
    assert "The winner is party." in lines[-2]
    assert run_example("fight.py", server.url).stdout == run.stdout


def test_the_campaign_goes_from_nothing_to_a_second_level(server):
    run = run_example("campaign.py", server.url)
    assert (run.returncode, run.stderr) == (0, "")
    lines = run.stdout.splitlines()
    stages = list(dict.fromkeys(line.split(":")[0] for line in lines))
    assert stages == ["Make", "Shop", "Load", "Meet", "Fight", "Loot", "Repair", "Level"]
    assert "Meet: Easy:" in run.stdout
    assert run.stdout.count("Make:") == run.stdout.count("reaches level 2") == 5
    assert not any(setback in run.stdout for setback in ("cannot be paid", "in vain"))


def test_with_no_server_it_says_how_to_start_one():
    run = run_example("fight.py", f"http://127.0.0.1:{free_port()}")
    assert run.returncode == 1
    assert "make serve" in run.stderr
    assert "Traceback" not in run.stderr
