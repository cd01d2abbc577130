"""The arguments of `wasteland conform`. The work is imported late, so that other commands do not load it."""

import argparse
import os
import sys
from pathlib import Path

KEY_VARIABLE = "WASTELAND_CONFORM_KEY"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exits with 0 if every case passes, 1 if any fails, and 2 if the cases could not be run."
    parser.add_argument("url", metavar="URL", help="the server, such as http://127.0.0.1:8000")
    parser.add_argument(
        "--transport",
        type=str.lower,
        choices=("rest", "graphql", "both"),
        default="both",
        help="(default: both)",
    )
    parser.add_argument(
        "--part",
        type=str.lower,
        choices=("worked", "recorded", "both"),
        default="both",
        help="(default: both)",
    )
    for name, which in (
        ("rule", "that test this rule"),
        ("operation", "of this operation"),
        ("case", "so named"),
    ):
        parser.add_argument(
            f"--{name}",
            action="append",
            default=[],
            metavar="NAME",
            help=f"only cases {which}; it may hold * and be repeated",
        )
    parser.add_argument(
        "--concurrency", type=_count, default=8, metavar="N", help="requests at once (default: %(default)s)"
    )
    parser.add_argument(
        "--timeout",
        type=_count,
        default=30,
        metavar="SECONDS",
        help="for each request (default: %(default)s)",
    )
    parser.add_argument("--junit", type=Path, metavar="FILE", help="also write the outcome as JUnit XML")
    parser.add_argument("--api-key", metavar="KEY", help=f"sent as a bearer token (default: ${KEY_VARIABLE})")


def run(arguments: argparse.Namespace) -> int:
    from wasteland_conformance.cases import CannotRun, choose
    from wasteland_conformance.reporting import print_report, write_junit
    from wasteland_conformance.runner import run_cases
    from wasteland_conformance.transports import Target

    parts = ("worked", "recorded") if arguments.part == "both" else (arguments.part,)
    transports = ("rest", "graphql") if arguments.transport == "both" else (arguments.transport,)
    try:
        target = Target(arguments.url, arguments.api_key or os.environ.get(KEY_VARIABLE), arguments.timeout)
        cases = choose(parts, rules=arguments.rule, operations=arguments.operation, names=arguments.case)
        outcomes = run_cases(target, transports, cases, arguments.concurrency)
        print_report(outcomes)
        if arguments.junit:
            write_junit(outcomes, arguments.junit)
    except CannotRun as error:
        print(f"wasteland conform: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return int(any(outcome.faults for outcome in outcomes))


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 1_000:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 1000")
    return int(text)
