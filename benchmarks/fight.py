"""A simulated fight of four against eight: its cost, how that grows, and what it does to a server."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any

import orjson

from benchmarks.attack import INPUT
from benchmarks.in_process import FIGHTS, fights_against
from benchmarks.report import Target, table
from benchmarks.servers import Server, environment_of, megabytes, pinned, send, serving
from wasteland_engine import Budget, Limits
from wasteland_schema import call

_ROUNDS = 5
_MOST_ATTACKS = {"plain": 200, "compiled": 100}
_LEVELS = (2, 5)  # of the eight, who last longer when they are tougher
_MOST_GROWTH = 12
_MOST_WAIT = 100  # milliseconds
_MOST_MEGABYTES = 5
_FULL_BOARD = 400  # runs, by when the paths and estimates that they share have reached their bound
_PATH = "/v1/simulate-fight"
_LIGHT = {"/healthz": None, "/v1/attack": orjson.dumps(INPUT)}
_AMPLE = Limits(work=2**31 - 1)


def measure() -> Iterator[Target]:
    yield from _cost()
    yield from _meanwhile()
    yield from _growth()
    yield from _memory()


def _cost() -> Iterator[Target]:
    """The builds take turns, so that all meet the same noise."""
    attack: tuple[str, ...] = ("release", "attack")
    fights: dict[tuple[str, ...], tuple[str, int]] = {
        (build, "fight", str(level)): (build, level) for level in _LEVELS for build in _MOST_ATTACKS
    }
    rounds = [{what: _microseconds(*what) for what in (attack, *fights)} for _ in range(_ROUNDS)]
    names = {attack: "One attack, release"} | {
        what: f"One fight against level {level}, {build}" for what, (build, level) in fights.items()
    }
    table(
        ("Engine", "CPU µs"),
        [(name, f"{statistics.median(each[what] for each in rounds):,.0f}") for what, name in names.items()],
    )
    table(("The eight are of", "Rounds", "CPU µs a fight", "Work charged"), map(_against, _LEVELS))
    for what, (build, _) in fights.items():
        ratio, most = statistics.median(each[what] / each[attack] for each in rounds), _MOST_ATTACKS[build]
        name = f"{names[what]}, in the first release's attacks"
        yield Target(name, f"at most {most}", f"{ratio:.0f}", ratio <= most)


def _against(level: int) -> tuple[str, ...]:
    budget, start = Budget(_AMPLE), time.process_time()
    result = call("simulateFight", fights_against(level), budget)
    totals = (time.process_time() - start) * 1e6, _AMPLE.work - budget.work_left
    each = [f"{total / result['runs']:,.0f}" for total in totals]
    return f"Level {level}", f"{result['rounds']['mean']:.1f}", *each


def _microseconds(build: str, *what: str) -> float:
    command = [*pinned("server"), sys.executable, "-m", "benchmarks.in_process", *what]
    return float(subprocess.check_output(command, env=environment_of(build)))


def _meanwhile() -> Iterator[Target]:
    for build in _MOST_ATTACKS:
        waits: dict[str, list[float]] = {path: [] for path in _LIGHT}
        with serving(build) as server, server.connect() as connection, ThreadPoolExecutor(1) as thread:
            _warm_up(server)
            heavy = thread.submit(_simulate, server, FIGHTS)
            while not heavy.done():
                for path, body in _LIGHT.items():
                    start = time.perf_counter()
                    if (status := send(connection, path, body)[0]) != 200:
                        raise RuntimeError(f"{path} answered {status}")
                    waits[path].append((time.perf_counter() - start) * 1e3)
                time.sleep(0.01)
        table(
            (f"During 100 runs, {build}", "Requests", "p50 ms", "Longest ms"),
            (
                (f"`{path}`", str(len(each)), f"{statistics.median(each):.1f}", f"{max(each):.1f}")
                for path, each in waits.items()
            ),
        )
        status, longest = heavy.result(), max(map(max, waits.values()))
        yield Target(f"100 runs on the default budget, {build}", "status 200", str(status), status == 200)
        name = f"The longest light request meanwhile, {build}"
        yield Target(name, f"under {_MOST_WAIT} ms", f"{longest:.0f} ms", longest < _MOST_WAIT)


def _warm_up(server: Server) -> None:
    """Wait out what a worker builds in its first seconds, which is no part of a simulation's cost."""
    with server.connect() as connection:
        send(connection, "/v1/attack", _LIGHT["/v1/attack"])
    used = 0.0
    while server.processor_seconds() > used:
        used = server.processor_seconds()
        time.sleep(1)


def _simulate(server: Server, data: dict[str, Any]) -> int:
    with server.connect() as connection:
        connection.timeout = None  # thousands of runs take minutes
        return send(connection, _PATH, orjson.dumps(data))[0]


def _among_ruins(walls: int) -> dict[str, Any]:
    """The same fight, with more walls strewn over the 200 m round it."""
    random, strewn = Random(0), list(FIGHTS["map"]["walls"])
    while len(strewn) < walls:
        x, y = random.randint(-100, 100) + 0.5, random.randint(-100, 100) + 0.5
        end = random.choice([{"x": x + 2, "y": y}, {"x": x, "y": y + 2}])
        strewn.append({"from": {"x": x, "y": y}, "to": end, "kind": random.choice(["SOLID", "HALF_COVER"])})
    return FIGHTS | {"runs": 30, "map": {"walls": strewn}}


def _growth() -> Iterator[Target]:
    cases = {
        "runs": (30, [FIGHTS | {"runs": runs} for runs in (30, 300)]),
        "walls": (200, [_among_ruins(walls) for walls in (200, 2_000)]),
    }
    times = {}
    for what, (_, pair) in cases.items():
        rounds = [[_milliseconds(data) for data in pair] for _ in range(3)]
        times[what] = [statistics.median(each) for each in zip(*rounds, strict=True)]
    table(
        ("Growth of a simulation", "CPU ms", "CPU ms for ten times as many"),
        ((f"{cases[what][0]} {what}", f"{few:,.0f}", f"{many:,.0f}") for what, (few, many) in times.items()),
    )
    for what, (few, many) in times.items():
        name, ratio = f"Cost of ten times the {what} of a simulation", many / few
        yield Target(name, f"at most {_MOST_GROWTH}", f"{ratio:.1f}", ratio <= _MOST_GROWTH)


def _milliseconds(data: dict[str, Any]) -> float:
    start = time.process_time()
    call("simulateFight", data, Budget(_AMPLE))
    return (time.process_time() - start) * 1e3


def _memory() -> Iterator[Target]:
    peaks = {}
    with serving("plain", WASTELAND_MAX_WORK=str(_AMPLE.work)) as server:
        _warm_up(server)
        for runs in (1, _FULL_BOARD, 10 * _FULL_BOARD):
            if (status := _simulate(server, FIGHTS | {"runs": runs})) != 200:
                raise RuntimeError(f"{runs} runs were answered with {status}")
            peaks[runs] = megabytes(server, "VmHWM")
    table(("Runs", *(f"{runs:,}" for runs in peaks)), [("Peak MB", *(f"{mb:.1f}" for mb in peaks.values()))])
    _, few, many = peaks.values()
    name = "Memory gained by ten times the runs"
    yield Target(name, f"under {_MOST_MEGABYTES} MB", f"{many - few:.1f} MB", many - few < _MOST_MEGABYTES)
