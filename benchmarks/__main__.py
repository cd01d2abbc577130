"""The benchmark: `make bench`. It prints Markdown, and fails if a target is missed."""

import argparse
import os
import platform
import shutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks import fight, growth, memory, odds, packs, speed, startup, tactics
from benchmarks.report import Target, table


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "parts",
        nargs="*",
        help="any of speed, packs, startup, memory, growth, odds, fight and tactics (default: all)",
    )
    parser.add_argument("--seconds", type=int, default=2, help="the length of each run of wrk")
    parser.add_argument(
        "--runs", type=int, default=11, help="runs of wrk for each server; the median is shown"
    )
    parser.add_argument("--requests", type=int, default=200_000, help="requests for the memory figures")
    options = parser.parse_args()
    parts: dict[str, Callable[[], Iterator[Target]]] = {
        "speed": lambda: speed.measure(options.seconds, options.runs),
        "packs": lambda: packs.measure(options.seconds, options.runs),
        "startup": startup.measure,
        "memory": lambda: memory.measure(options.requests),
        "growth": growth.measure,
        "odds": odds.measure,
        "fight": fight.measure,
        "tactics": tactics.measure,
    }
    chosen = options.parts or list(parts)
    if unknown := set(chosen) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
        parser.error("the benchmark needs Linux and two cores")
    if {"speed", "packs"} & set(chosen) and not shutil.which("wrk"):
        parser.error("wrk is missing: sudo apt-get install wrk")

    print(f"{_processor()}, Python {platform.python_version()}, one worker.\n")
    targets = [target for name in chosen for target in parts[name]()]
    rows = [(each.name, each.wanted, each.reached, "yes" if each.met else "**no**") for each in targets]
    table(("Target", "Must reach", "Reached", "Met"), rows)
    return int(not all(target.met for target in targets))


def _processor() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())


if __name__ == "__main__":
    sys.exit(main())
