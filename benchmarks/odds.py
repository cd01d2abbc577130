"""What exact odds cost beside one `attack`, in the engine alone."""

import time
from collections.abc import Iterator
from timeit import Timer
from typing import Any

from benchmarks.attack import IAN, INPUT, RAIDER
from benchmarks.report import Target, table
from wasteland_engine.core.limits import Budget
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.running import request_from

_SHOT = {field: value for field, value in INPUT.items() if field not in ("seed", "dice")}
_MINIGUN = {
    "attacker": IAN
    | {
        "attributes": {"strength": 8, "perception": 8},
        "skills": [{"skill": "BIG_GUNS", "value": 35}],
        "weapon": {"catalogId": "avenger-minigun", "loaded": 120},
    },
    "target": RAIDER | {"position": None},
    "distance": 10,
    # Someone in the cone, so that every count of stray 12s is weighed too.
    "bystanders": [{"position": {"x": 12, "y": 1}}],
}
_ODDS = {"a single shot": ("attackOdds", _SHOT, 20), "a 30-round minigun burst": ("burstOdds", _MINIGUN, 300)}


def _microseconds(name: str, inputs: list[dict[str, Any]]) -> float:
    endpoint = OPERATIONS[name]
    requests = [request_from(endpoint.input, data, Budget()) for data in inputs]
    timer = Timer(lambda: [endpoint.function(request) for request in requests], timer=time.process_time)
    return min(timer.repeat(repeat=25, number=1)) / len(requests) * 1e6


def measure() -> Iterator[Target]:
    attack = _microseconds("attack", [_SHOT | {"seed": seed} for seed in range(100)])
    times = {what: _microseconds(name, [data] * 3) for what, (name, data, _) in _ODDS.items()}
    rows = [(f"The odds of {what}", f"{spent:,.0f}") for what, spent in times.items()]
    table(("Engine", "CPU µs"), [("One attack, the mean of 100 seeds", f"{attack:,.0f}"), *rows])
    for what, (_, _, most) in _ODDS.items():
        ratio = times[what] / attack
        yield Target(f"The odds of {what}, in attacks", f"at most {most}", f"{ratio:.1f}", ratio <= most)
