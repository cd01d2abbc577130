"""Requests a second under wrk, for us and for each baseline, taking turns so that all meet the same noise."""

import os
import statistics
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import orjson

from benchmarks import stages
from benchmarks.attack import BODIES
from benchmarks.report import Target, table
from benchmarks.servers import Server, pinned, send, serving

_CONNECTIONS = 16
_WAYS = {
    "REST floor": ("floor", "/v1/attack"),
    "REST, compiled": ("compiled", "/v1/attack"),
    "REST, plain": ("plain", "/v1/attack"),
    "REST, first release": ("release", "/v1/attack"),
    "FastAPI": ("fastapi", "/v1/attack"),
    "GraphQL floor": ("floor", "/graphql"),
    "GraphQL, compiled": ("compiled", "/graphql"),
    "GraphQL, plain": ("plain", "/graphql"),
    "GraphQL, first release": ("release", "/graphql"),
    "stock Strawberry": ("strawberry", "/graphql"),
}
_TARGETS = (
    ("REST, compiled", "REST floor", 0.30),
    ("GraphQL, compiled", "GraphQL floor", 0.25),
    ("REST, plain", "REST, first release", 1),
    ("GraphQL, plain", "GraphQL, first release", 1),
    ("REST, plain", "FastAPI", 1.3),
    ("GraphQL, plain", "stock Strawberry", 20),
)


class Run(NamedTuple):
    rate: float
    p50: float
    p99: float
    processor: float
    """The server's microseconds of CPU for each request, which a busy machine disturbs least."""


def measure(seconds: int, runs: int) -> Iterator[Target]:
    with ExitStack() as stack:
        servers = {name: stack.enter_context(serving(name)) for name in dict(_WAYS.values())}
        ways = {way: (servers[name], path) for way, (name, path) in _WAYS.items()}
        _check_that_all_agree(ways)
        for server, path in ways.values():
            load(server, path, 1)  # to warm up
        rounds = [{way: load(*ways[way], seconds) for way in ways} for _ in range(runs)]
    median = {way: sorted(each[way] for each in rounds)[runs // 2] for way in ways}
    table(
        ("Server", "Requests/s", "p50 ms", "p99 ms", "CPU µs a request"),
        (
            (way, f"{run.rate:,.0f}", f"{run.p50:.1f}", f"{run.p99:.1f}", f"{run.processor:,.0f}")
            for way, run in median.items()
        ),
    )
    stages.show()
    for ours, baseline, least in _TARGETS:
        ratio = statistics.median(each[ours].rate / each[baseline].rate for each in rounds)
        yield Target(f"{ours} over {baseline}", f"{least:g}", f"{ratio:.2f}", ratio >= least)


def _check_that_all_agree(ways: dict[str, tuple[Server, str]]) -> None:
    """A server that answered with an error, or with a miss, would be fast for the wrong reason."""
    verdicts = {}
    for way, (server, path) in ways.items():
        with server.connect() as connection:
            reply = orjson.loads(send(connection, path, orjson.dumps(BODIES[path]))[1])
        result = (reply.get("data") or {}).get("attack", reply)
        if result.get("outcome") != "HIT":
            raise RuntimeError(f"{way} did not answer with a hit: {reply}")
        verdicts[way] = (result["summary"], result["target"]["hitPoints"], len(result["modifiers"]))
    if len(set(verdicts.values())) > 1:
        raise RuntimeError(f"the servers disagree: {verdicts}")


def load(server: Server, path: str, seconds: int, body: object = None) -> Run:
    script = Path(__file__).with_name("post.lua")
    options = ["-t1", f"-c{_CONNECTIONS}", f"-d{seconds}s", "--timeout=30s", f"--script={script}"]
    before = server.processor_seconds()
    output = subprocess.check_output(
        [*pinned("load"), "wrk", *options, f"http://127.0.0.1:{server.port}{path}"],
        env=os.environ | {"BODY": orjson.dumps(body or BODIES[path]).decode()},
        text=True,
    )
    used = server.processor_seconds() - before
    requests, microseconds, p50, p99, errors = map(int, output.splitlines()[-1].split())
    if errors or not requests:
        raise RuntimeError(f"requests to {path} failed:\n{output}")
    with server.connect() as connection:  # so that no work of this run is left to slow the next
        send(connection, path, orjson.dumps(BODIES[path]))
    return Run(requests / microseconds * 1e6, p50 / 1e3, p99 / 1e3, used / requests * 1e6)
