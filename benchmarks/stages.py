"""Where the time of the attack goes, outside HTTP. Each stage is timed alone, with its caches warm."""

import time
from collections.abc import Callable
from timeit import Timer

import orjson

from benchmarks.attack import INPUT, QUERY
from benchmarks.report import table
from wasteland_engine.core.limits import Budget
from wasteland_schema.api import Api
from wasteland_schema.encoding import to_json
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.running import request_from


def show() -> None:
    api, endpoint, body = Api(), OPERATIONS["attack"], orjson.dumps(INPUT)
    request = request_from(endpoint.input, INPUT, Budget())
    result = endpoint.function(request, Budget())
    stages: dict[str, Callable[[], object]] = {
        "Parsing the JSON": lambda: orjson.loads(body),
        "Decoding the input": lambda: request_from(endpoint.input, INPUT, Budget()),
        "The rules": lambda: endpoint.function(request, Budget()),
        "Writing the result": lambda: to_json(result),
        "All four in turn, for REST": lambda: api.run("attack", orjson.loads(body)),
        "All four in turn, for GraphQL": lambda: api.graphql(QUERY, {"input": orjson.loads(body)}),
    }
    table(("Stage", "CPU µs"), ((name, f"{_microseconds(stage):.0f}") for name, stage in stages.items()))


def _microseconds(stage: Callable[[], object]) -> float:
    return min(Timer(stage, timer=time.process_time).repeat(repeat=50, number=20)) / 20 * 1e6
