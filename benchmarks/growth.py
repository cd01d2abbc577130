"""What ten times the bystanders, batch steps or ticks costs, from parsed JSON to the bytes of the reply."""

import time
from collections.abc import Callable, Iterator
from timeit import Timer
from typing import Any

from benchmarks.attack import IAN, INPUT, RAIDER
from benchmarks.report import Target, table
from wasteland_schema.api import Api

_MOST = 12
_TOUGH = {"hitPoints": 1_000_000, "stats": {"maxHitPoints": 1_000_000}}


def _burst(bystanders: int) -> tuple[str, dict[str, Any]]:
    crowd = [
        RAIDER | {"ref": f"r{n}", "position": {"x": 6 + n % 10, "y": 5 + n // 10}} for n in range(bystanders)
    ]
    return "burst", INPUT | {"bystanders": crowd}


def _batch(steps: int) -> tuple[str, dict[str, Any]]:
    # A shot may fumble or cripple. These dice make each an ordinary hit, so that all turns are alike.
    shot = {"attacker": "ian", "target": "raider", "dice": [{"purpose": "hit", "faces": [80]}]}
    turn = [{"attack": shot}, {"startTurn": {"character": "ian"}}]
    ian = IAN | {"weapon": IAN["weapon"] | {"loaded": None}}
    return "batch", {"characters": [ian, RAIDER | _TOUGH], "steps": turn * (steps // 2), "seed": 1}


def _poison(rounds: int) -> tuple[str, dict[str, Any]]:
    return "poisonTick", {"character": _TOUGH | {"poison": {"points": 20}}, "rounds": rounds, "seed": 1}


_CASES: dict[str, tuple[Callable[[int], tuple[str, dict[str, Any]]], int]] = {
    "bystanders of a burst": (_burst, 10),
    "steps of a batch": (_batch, 10),
    "rounds of poison": (_poison, 10),
}


def measure() -> Iterator[Target]:
    api = Api()

    def milliseconds(name: str, data: dict[str, Any]) -> float:
        timer = Timer(lambda: api.run(name, data), timer=time.process_time)
        return min(timer.repeat(repeat=15, number=5)) / 5 * 1e3

    times = {what: [milliseconds(*make(n)) for n in (few, 10 * few)] for what, (make, few) in _CASES.items()}
    table(
        ("Growth", "CPU ms", "CPU ms for ten times as many"),
        ((f"{_CASES[what][1]} {what}", f"{few:.2f}", f"{many:.2f}") for what, (few, many) in times.items()),
    )
    for what, (few, many) in times.items():
        yield Target(
            f"Cost of ten times the {what}", f"at most {_MOST}", f"{many / few:.1f}", many / few <= _MOST
        )
