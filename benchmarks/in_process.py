"""Prints the CPU microseconds of an `attack` or a `fight LEVEL`, in whichever build is imported."""

import json
import sys
import time
from pathlib import Path
from timeit import Timer
from typing import Any

from benchmarks.attack import INPUT
from wasteland_engine import fallout
from wasteland_engine.core.limits import Budget
from wasteland_schema.running import request_from

AMBUSH = json.loads((Path(__file__).parent.parent / "examples" / "ambush.json").read_text())
FIGHTS = AMBUSH | {"seed": "ambush", "runs": 100}
_ATTACKS = 5_000


def fights_against(level: int) -> dict[str, Any]:
    characters = [
        each if each["team"] == "party" else each | {"level": level} for each in FIGHTS["characters"]
    ]
    return {**FIGHTS, "characters": characters}


def _attack() -> float:
    request = request_from(fallout.AttackInput, INPUT, Budget())
    return _seconds(Timer(lambda: fallout.attack(request), timer=time.process_time), _ATTACKS)


def _fight(level: int) -> float:
    request = request_from(fallout.SimulateFightInput, fights_against(level), Budget())
    # A fight leaves cycles behind, so collecting them is a part of its cost.
    timer = Timer(lambda: fallout.simulate_fight(request), "gc.enable()", time.process_time)
    return _seconds(timer, 1) / request.runs


def _seconds(timer: Timer, number: int) -> float:
    return min(timer.repeat(2, number)) / number


if __name__ == "__main__":
    print((_fight(int(sys.argv[2])) if sys.argv[1] == "fight" else _attack()) * 1e6)
