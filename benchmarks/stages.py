"""Where the time of the attack goes, outside HTTP. Each stage is timed alone.

The caches are warm for all but the last.
"""

import time
from collections.abc import Callable
from timeit import Timer
from typing import Any

import orjson

from benchmarks.attack import IAN, INPUT, QUERY, RAIDER
from benchmarks.report import table
from wasteland_engine.core.limits import Budget
from wasteland_schema.api import Api
from wasteland_schema.encoding import to_json
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.running import request_from

_RUNS, _CALLS = 50, 20


def show() -> None:
    api, endpoint, body = Api(), OPERATIONS["attack"], orjson.dumps(INPUT)
    request = request_from(endpoint.input, INPUT, Budget())
    result = endpoint.function(request, Budget())
    unseen = [orjson.dumps(_between_strangers(number)) for number in range(_RUNS * _CALLS)]
    stages: dict[str, Callable[[], object]] = {
        "Parsing the JSON": lambda: orjson.loads(body),
        "Decoding the input": lambda: request_from(endpoint.input, INPUT, Budget()),
        "The rules": lambda: endpoint.function(request, Budget()),
        "Writing the result": lambda: to_json(result),
        "All four in turn, for REST": lambda: api.run("attack", orjson.loads(body)),
        "All four in turn, for GraphQL": lambda: api.graphql(QUERY, {"input": orjson.loads(body)}),
        "REST, with sheets never seen before": lambda: api.run("attack", orjson.loads(unseen.pop())),
    }
    table(("Stage", "CPU µs"), ((name, f"{_microseconds(stage):.0f}") for name, stage in stages.items()))


def _between_strangers(number: int) -> dict[str, Any]:
    """The same attack, but each weapon and suit of armour has a new name, and so each sheet is new too."""

    def stranger(character: dict[str, Any]) -> dict[str, Any]:
        name = {"name": f"{character['name']}'s number {number}"}
        return character | {"weapon": character["weapon"] | name, "armor": character["armor"] | name}

    return INPUT | {"attacker": stranger(IAN), "target": stranger(RAIDER)}


def _microseconds(stage: Callable[[], object]) -> float:
    return min(Timer(stage, timer=time.process_time).repeat(repeat=_RUNS, number=_CALLS)) / _CALLS * 1e6
