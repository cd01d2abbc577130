"""What a cached pack of 500 rows adds to the attack, in process and through a server."""

import statistics
import time
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from timeit import Timer
from typing import Any

import orjson

from benchmarks.attack import BODIES, INPUT, QUERY
from benchmarks.report import Target, table
from benchmarks.servers import send, serving
from benchmarks.speed import load
from wasteland_schema.api import Api
from wasteland_schema.packs.reading import hash_of
from wasteland_schema.packs.tables import GROWING_TABLES

_ROWS = 500
_MOST = 1.1
_TURNS, _CALLS = 200, 20


def _pack() -> str:
    """Rows of every table in turn, each a renamed copy of one of the base game's."""
    tables = [(table, cycle(table.base_rows)) for table in GROWING_TABLES.values()]
    pack: dict[str, Any] = {"pack": "bench", "format": 1}
    for number, (each, keys) in enumerate(islice(cycle(tables), _ROWS)):
        pack.setdefault(each.name, []).append({each.key: f"row-{number}", "basedOn": next(keys)})
    return orjson.dumps(pack).decode()


def measure(seconds: int, runs: int) -> Iterator[Target]:
    content = _pack()
    first = INPUT | {"packs": [{"content": content}]}
    later = INPUT | {"packs": [{"hash": hash_of(content)}]}
    ratios = _in_process(first, later)
    for build in ("plain", "compiled"):
        with serving(build) as server:
            with server.connect() as connection:
                replies = [
                    send(connection, "/v1/attack", orjson.dumps(each)) for each in (first, later, INPUT)
                ]
            if len(set(replies)) > 1 or replies[0][0] != 200:
                raise RuntimeError(f"the pack changed the attack: {replies}")
            for name, path, body in (("REST", "/v1/attack", later), ("GraphQL", "/graphql", _graphql(later))):
                load(server, path, 1, body)  # to warm up
                ratios[f"{name}, {build}"] = statistics.median(
                    load(server, path, seconds, BODIES[path]).rate / load(server, path, seconds, body).rate
                    for _ in range(runs)
                )
    table(
        ("The attack", "Its cost with the pack, over its cost without"),
        ((way, f"{ratio:.2f}") for way, ratio in ratios.items()),
    )
    worst = max(ratios.values())
    yield Target(
        f"An attack with a pack of {_ROWS} rows", f"at most {_MOST} times", f"{worst:.2f}", worst <= _MOST
    )


def _graphql(data: dict[str, Any]) -> dict[str, Any]:
    return {"query": QUERY, "variables": {"input": data}}


def _in_process(first: dict[str, Any], later: dict[str, Any]) -> dict[str, float]:
    api = Api()
    reading = Timer(lambda: Api().run("attack", first), timer=time.process_time).repeat(repeat=3, number=1)
    print(f"The first request, which reads the pack, takes {min(reading) * 1e3:.0f} ms of CPU.\n")
    api.run("attack", first)
    bodies = orjson.dumps(INPUT), orjson.dumps(later)
    ways: dict[str, Callable[[bytes], object]] = {
        "REST, in process": lambda body: api.run("attack", orjson.loads(body)),
        "GraphQL, in process": lambda body: api.graphql(QUERY, {"input": orjson.loads(body)}),
    }
    return {name: _ratio(way, *bodies) for name, way in ways.items()}


def _ratio(way: Callable[[bytes], object], without: bytes, with_pack: bytes) -> float:
    def seconds(body: bytes) -> float:
        return Timer(lambda: way(body), timer=time.process_time).timeit(_CALLS)

    return statistics.median(seconds(with_pack) / seconds(without) for _ in range(_TURNS))
